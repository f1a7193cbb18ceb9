#pragma once

#include <cstdint>
#include <vector>

#include "grid/board.hpp"
#include "grid/result.hpp"

namespace bastion {

enum class Metric : std::uint8_t { kChebyshev, kManhattan };

/// A grid's distances fit bytes if neither side is longer than this.
inline constexpr int kLongestSideForBytes = 254;

/// For each tile, its distance to the nearest wall. A wall is 0, and a tile on the border or at a
/// thin wall is 1. `Value` is `uint16_t` or, at twice the speed where it fits, `uint8_t`.
template <class Value = std::uint16_t>
Result<std::vector<Value>> distanceTransform(const Board& board,
                                             Metric metric = Metric::kChebyshev);

}  // namespace bastion
