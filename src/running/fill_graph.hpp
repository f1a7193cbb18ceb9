#pragma once

#include <cstdint>
#include <vector>

#include "running/base_at_level.hpp"

namespace bastion {

/// A tile on which a filler may act, by its number in a `FillGraph`.
using Stop = std::int16_t;

/// The tiles from which a filler works, and the ticks of a loaded one between them.
class FillGraph {
 public:
  FillGraph(const BaseAtLevel& base, const Bitboard& targets);

  /// The stops at which the filler takes energy, and the stops beside a target it can get to.
  const std::vector<Stop>& loadingTiles() const { return loadingTiles_; }
  std::vector<Stop> stopsBy(Tile target) const;
  Tile tileOf(Stop stop) const { return tiles_[stop]; }
  int ticksOnto(Tile tile) const;

  /// The ticks from one action to the next, which are at least 1 even on the same tile.
  int ticks(Stop from, Stop to) const { return rowOf(from)[to]; }
  const std::uint16_t* rowOf(Stop from) const { return &ticks_[from * tiles_.size()]; }
  /// The tiles of the quickest way, without its first.
  std::vector<Tile> wayBetween(Stop from, Stop to) const;

 private:
  void number(const Bitboard& tiles);
  void measureWays();

  const BaseAtLevel& base_;
  Bitboard stops_;
  Bitboard ground_;
  /// All tiles of `ground_`, the stops first, and the number of each.
  std::vector<Tile> tiles_;
  std::vector<Stop> numbers_;
  std::vector<Stop> loadingTiles_;
  /// For each stop, a row with the ticks to each of `tiles_`.
  std::vector<std::uint16_t> ticks_;
};

}  // namespace bastion
