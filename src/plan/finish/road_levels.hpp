#pragma once

#include <array>
#include <cstdint>

#include "grid/bitboard.hpp"

namespace bastion {

/// Gives each road the level of the first thing that it serves.
class RoadLevels {
 public:
  /// The steps to a tile that no road leads to.
  static constexpr int kFar = 255;

  /// Ways start on the roads beside `storage`. They cross `blocked` only where there is no other,
  /// and `lateTunnels` only where there is none even then.
  RoadLevels(const Bitboard& roads, Tile storage, const Bitboard& blocked,
             const Bitboard& lateTunnels);

  /// The steps to a road from the roads beside the storage.
  int stepsTo(Tile road) const { return steps_[road]; }
  /// The road within `radius` of `tile` with the fewest steps, or `kNoTile`.
  Tile nearest(Tile tile, int radius) const;
  /// The shortest way to `road`, which may be `kNoTile`.
  Bitboard wayTo(Tile road) const;
  /// Has `wayTo(road)` built by `level`. A way through a late tunnel waits for `kTunnelLevel`.
  void pave(Tile road, int level);
  /// The roads that have a level.
  const Bitboard& paved() const { return paved_; }
  /// Gives each stretch that is left the level at which all its ends exist, or `leastLevel`.
  void paveRest(int leastLevel);
  int levelOf(Tile road) const { return levels_[road]; }

 private:
  static constexpr int kNoLevel = 255;

  /// Orders roads by steps, then by level, so that ways share what is built.
  int costOf(Tile road) const { return steps_[road] * (kNoLevel + 1) + levels_[road]; }

  Bitboard roads_;
  Bitboard lateTunnels_;
  Bitboard paved_;
  std::array<std::uint8_t, kTileLimit> steps_;
  std::array<std::uint8_t, kTileLimit> levels_;
};

}  // namespace bastion
