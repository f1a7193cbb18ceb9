#pragma once

#include <cstdint>
#include <vector>

#include "running/premises.hpp"

namespace bastion {

/// A tile on which a filler may act, by its number in a `FillGround`.
using Stand = std::int16_t;

/// The tiles from which a filler works, and the ticks of a loaded one between them.
class FillGround {
 public:
  FillGround(const Premises& base, const Bitboard& targets);

  /// The stands beside the depot, and those beside a target. None where there is no way.
  const std::vector<Stand>& doors() const { return doors_; }
  std::vector<Stand> standsBy(Tile target) const;
  Tile tileOf(Stand stand) const { return tiles_[stand]; }
  int ticksOnto(Tile tile) const;

  /// From one action to the next, which is a tick later even on the same tile.
  int ticks(Stand from, Stand to) const { return rowOf(from)[to]; }
  const std::uint16_t* rowOf(Stand from) const { return &ticks_[from * tiles_.size()]; }
  /// The tiles of the quickest way, without its first.
  std::vector<Tile> wayBetween(Stand from, Stand to) const;

 private:
  void number(const Bitboard& tiles);
  void measureWays();

  const Premises& base_;
  Bitboard stands_;
  Bitboard ground_;
  /// All tiles of `ground_`, the stands first, and the number of each.
  std::vector<Tile> tiles_;
  std::vector<Stand> numbers_;
  std::vector<Stand> doors_;
  /// For each stand, a row with the ticks to each of `tiles_`.
  std::vector<std::uint16_t> ticks_;
};

}  // namespace bastion
