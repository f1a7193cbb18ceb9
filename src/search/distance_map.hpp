#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "grid/board.hpp"
#include "grid/result.hpp"

namespace bastion {

using Distance = std::uint32_t;
inline constexpr Distance kUnreached = std::numeric_limits<Distance>::max();
/// The cost of a tile that cannot be entered.
inline constexpr std::uint8_t kImpassable = 255;

/// For each tile, the least cost of a walk to it from a member of `origins`, which may lie on
/// walls. A step costs the byte in `costs` of the tile that it enters, or 1 if `costs` is empty.
Result<std::vector<Distance>> distanceMap(const Board& board, MaskView origins,
                                          MaskView costs = {});

/// In place of a direction: the tile is an origin, or was not reached.
inline constexpr std::uint8_t kNoDirection = kDirectionCount;

struct Walks {
  std::vector<Distance> distances;
  /// For each tile, the direction of the first step back on a cheapest walk from an origin.
  Mask directions;
};

/// `distanceMap`, with the walks that have those costs.
Result<Walks> cheapestWalks(const Board& board, MaskView origins, MaskView costs = {});

/// A cheapest path with both of its ends, from an origin to a tile within `range` of a member of
/// `targets`. It is empty where there is none. The search stops at the first such tile.
Result<std::vector<Position>> findPath(const Board& board, MaskView origins, MaskView targets,
                                       int range = 0, MaskView costs = {});

}  // namespace bastion
