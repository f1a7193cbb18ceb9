#include "search/flood.hpp"

#include <gtest/gtest.h>

#include <ranges>

#include "support/random.hpp"

namespace bastion {
namespace {

constexpr int kUnreached = 1 << 20;

bool areNeighbors(Position a, Position b, Neighbors neighbors) {
  return range(a, b) == 1 && (neighbors == Neighbors::kEight || a.x == b.x || a.y == b.y);
}

/// Relaxes every pair of tiles until nothing changes.
template <class Select>
std::vector<int> plainDistances(Size size, Position origin, Neighbors neighbors, Select select) {
  std::vector<int> steps(size.tileCount(), kUnreached);
  steps[size.indexOf(origin)] = 0;
  for (std::vector<int> before; before != steps;) {
    before = steps;
    for (int to = 0; to < size.tileCount(); ++to) {
      for (int from = 0; from < size.tileCount(); ++from) {
        const Position cell = size.positionOf(to);
        const Position parent = size.positionOf(from);
        if (!areNeighbors(cell, parent, neighbors) || !select(cell, parent)) continue;
        steps[to] = std::min(steps[to], steps[from] + 1);
      }
    }
  }
  return steps;
}

TEST(Flood, YieldsThePlainDistancesInOrder) {
  testing::Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Size size{random.between(1, 9), random.between(1, 9)};
    const Neighbors neighbors = round % 2 == 0 ? Neighbors::kFour : Neighbors::kEight;
    const Mask heights = random.bytes(size, 0, 5);
    const auto canClimb = [&](Position cell, Position parent) {
      return heights[size.indexOf(cell)] <= heights[size.indexOf(parent)] + 1;
    };
    const Position origin = random.position(size);
    const std::array origins{origin, origin, Position{-1, 0}};
    std::vector<int> steps(size.tileCount(), kUnreached);
    int last = 0;
    for (const auto [cell, parent, distance] : Flood(size, origins, canClimb, neighbors)) {
      ASSERT_EQ(std::exchange(steps[size.indexOf(cell)], distance), kUnreached);
      ASSERT_LE(std::exchange(last, distance), distance);
      ASSERT_EQ(steps[size.indexOf(parent)], std::max(distance - 1, 0));
    }
    ASSERT_EQ(steps, plainDistances(size, origin, neighbors, canClimb)) << round;
  }
}

TEST(Flood, AsksOnlyAboutWhatItReaches) {
  int asked = 0;
  Flood flood({kMaxSide, kMaxSide}, std::array{Position{500, 500}},
              [&](Position /*cell*/, Position /*parent*/) { return ++asked > 0; });
  static_assert(std::ranges::input_range<decltype(flood)>);
  for (const FloodStep step : flood) {
    if (step.distance == 2) break;
  }
  EXPECT_EQ(asked, 5 * 5 - 1);
}

}  // namespace
}  // namespace bastion
