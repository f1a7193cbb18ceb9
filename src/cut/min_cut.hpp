#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/board.hpp"
#include "grid/geometry.hpp"
#include "grid/result.hpp"

namespace bastion {

/// The weight of a tile on which no wall can be built. A weight of 0 is a free wall.
inline constexpr std::uint8_t kUnbuildable = 255;

/// `worth` is earned when attackers can reach none of `tiles`, which are indices.
struct Reward {
  std::span<const int> tiles;
  int worth = 0;
};

enum class ClosestTo : std::uint8_t { kCenter, kExits };

/// Both engines give the same walls. `kGeneral` keeps the bit-parallel one out, to compare them.
enum class CutEngine : std::uint8_t { kFastest, kGeneral };

struct CutOptions {
  /// The cost of a wall on each tile. Empty for 1 everywhere.
  MaskView weights = {};
  std::span<const Reward> rewards = {};
  /// If above 0: no wall within this range of a center tile, and no attacker within one more.
  int padding = 0;
  ClosestTo closestTo = ClosestTo::kCenter;
  /// The tiles that attackers come from. Empty for the open border tiles.
  MaskView exits = {};
  /// Lets a wall stand on a center tile. Ignored with padding.
  bool wallsOnCenter = false;
  CutEngine engine = CutEngine::kFastest;
};

struct CutExplanation {
  std::vector<Position> walls;
  /// The total weight of the walls.
  int cost = 0;
  /// The maximum flow, which equals `cost` plus the worth of the rewards in reach that are forgone.
  int flow = 0;
  /// The open tiles without a wall that attackers cannot reach, and those that they can.
  std::vector<Position> inside;
  std::vector<Position> outside;
  /// The flow's routes, each from an exit to the center or its padding, or to a reward's tile.
  std::vector<std::vector<Position>> paths;
};

/// The cheapest walls that keep attackers from the members of `center`, sorted by y, then x.
Result<std::vector<Position>> minCutWall(const Board& board, MaskView center,
                                         const CutOptions& options = {});

/// The cut of `minCutWall`, with the routes that prove it least.
[[gnu::noinline]] Result<CutExplanation> explainCut(const Board& board, MaskView center,
                                                    const CutOptions& options = {});

template <std::predicate<Position> IsWall, std::predicate<Position> IsCenter>
Result<std::vector<Position>> minCutWall(IsWall isWall, IsCenter isCenter,
                                         const CutOptions& options = {}, Size size = {},
                                         Neighbors neighbors = Neighbors::kEight) {
  if (auto error = checkSize(size)) return *error;
  const Mask walls = sampleMask(size, isWall);
  return minCutWall(Board{size, walls, neighbors}, sampleMask(size, isCenter), options);
}

}  // namespace bastion
