#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/bitboard.hpp"

namespace bastion {

/// What a creep that stands still shuts off, for every tile at once. One depth-first walk finds,
/// for each tile, the last one that every way to it passes.
class Chokes {
 public:
  /// Walks start on `loadingTiles` and keep to `passable`. They reach `served` from beside it.
  Chokes(const Bitboard& loadingTiles, const Bitboard& passable, const Bitboard& served);

  /// How many of `served` a creep on `tile` shuts off.
  int shutOffBy(Tile tile) const { return nodes_[numbers_[tile]].shutOff; }
  /// The one of `lanes` that shuts off the most, or `kNoTile` if none shuts off any.
  Tile worstOf(const Bitboard& lanes) const;

 private:
  /// A tile, under its number in the order of the walk. Number 0 is the storage.
  struct Node {
    Tile tile = kNoTile;
    int parent = 0;
    /// The lowest number that the node or one of its descendants touches.
    int lowest = 0;
    /// The last node that every way to it passes.
    int dominator = 0;
    int shutOff = 0;
  };

  void walkFrom(Tile loadingTile, Bitboard& left);
  /// The last node that every way to either of two passes, or is.
  int commonDominator(int one, int other) const;

  std::vector<Node> nodes_;
  std::array<std::int16_t, kTileLimit> numbers_{};
};

}  // namespace bastion
