#pragma once

#include <array>
#include <vector>

#include "plan/stamp.hpp"

namespace bastion {

/// Where a stamp that is most of a base fits. A cut made by chance would seldom hold it.
class Bunker {
 public:
  Bunker() = default;
  /// The stamp must have a storage. Its obstacles go on `plots`, and its roads on `lanes`. So that
  /// its storage can stand on one of `wanted`, it does without some roads on its rim, and at last
  /// even without the only one of a structure.
  Bunker(const Stamp& stamp, const Bitboard& plots, const Bitboard& lanes, const Bitboard& wanted);

  bool exists() const { return !offsets_.empty(); }
  bool fits(Tile storage, int orientation) const { return fits_[orientation].has(storage); }
  /// Where the bunker's storage can stand, in some orientation.
  Bitboard storageTiles() const;
  /// The tiles of the bunker's obstacles, where it `fits`.
  Bitboard footprint(Tile storage, int orientation) const;

 private:
  /// The offset from the storage to each obstacle.
  std::vector<Position> offsets_;
  std::array<Bitboard, kOrientations> fits_;
};

}  // namespace bastion
