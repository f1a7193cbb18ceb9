#include "search/distance_transform.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "support/scene.hpp"

namespace bastion::testing {
namespace {

int measure(Metric metric, Position a, Position b) {
  return metric == Metric::kChebyshev ? range(a, b) : std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

std::vector<int> byDefinition(const Board& board, Metric metric) {
  const Size size = board.size;
  const auto links = metric == Metric::kChebyshev ? Neighbors::kEight : Neighbors::kFour;
  std::vector<int> distances;
  for (int tile = 0; tile < size.tileCount(); ++tile) {
    const Position at = size.positionOf(tile);
    int least = std::min({at.x + 1, at.y + 1, size.width - at.x, size.height - at.y});
    for (int other = 0; other < size.tileCount(); ++other) {
      const bool isAtThinWall =
          !board.brokenLinks.empty() && (board.brokenLinks[other] & static_cast<int>(links)) != 0;
      if (!board.isWall(other) && !isAtThinWall) continue;
      const int beyond = board.isWall(other) ? 0 : 1;
      least = std::min(least, measure(metric, at, size.positionOf(other)) + beyond);
    }
    distances.push_back(least);
  }
  return distances;
}

void expectRight(const Board& board, Metric metric) {
  const std::vector<int> expected = byDefinition(board, metric);
  const auto words = distanceTransform<std::uint16_t>(board, metric);
  const auto bytes = distanceTransform<std::uint8_t>(board, metric);
  ASSERT_TRUE(words.ok() && bytes.ok());
  EXPECT_EQ(std::vector<int>(words->begin(), words->end()), expected);
  EXPECT_EQ(std::vector<int>(bytes->begin(), bytes->end()), expected);
}

class DistanceTransform : public ::testing::TestWithParam<Metric> {};

TEST_P(DistanceTransform, MatchesTheDefinitionAtEveryWidth) {
  Random random(1);
  for (int width = 1; width <= 70; ++width) {
    SCOPED_TRACE(width);
    const Size size{width, random.between(1, 24)};
    Mask terrain = random.mask(size, random.between(0, 8));
    for (auto& tile : terrain) tile |= random.chance(30) ? 2 : 0;
    expectRight({size, terrain}, GetParam());
  }
}

TEST_P(DistanceTransform, CountsOneAtAThinWall) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    SCOPED_TRACE(round);
    const Size size{random.between(3, 24), random.between(3, 24)};
    const Mask walls = random.mask(size, 1);
    Mask broken(size.tileCount());
    for (int link = 0; link < 3; ++link) {
      const Position at = random.position(size, 1);
      const int direction = random.between(0, kDirectionCount - 1);
      broken[size.indexOf(at)] |= 1 << direction;
      broken[size.indexOf(at + kSteps[direction])] |= 1 << opposite(direction);
    }
    expectRight({size, walls, Neighbors::kEight, broken}, GetParam());
  }
}

TEST_P(DistanceTransform, ReachesTheMiddleOfTheLargestGrids) {
  const auto middleOf = [&](auto value, int side) {
    const Size size{side, side};
    const Mask open(size.tileCount());
    const auto distances = distanceTransform<decltype(value)>({size, open}, GetParam());
    return distances ? int{(*distances)[size.indexOf({side / 2, side / 2})]} : -1;
  };
  EXPECT_EQ(middleOf(std::uint8_t{}, kLongestSideForBytes), kLongestSideForBytes / 2);
  EXPECT_EQ(middleOf(std::uint16_t{}, kMaxSide), kMaxSide / 2);
}

TEST_P(DistanceTransform, RefusesAMaskOfAnotherSize) {
  const Mask walls(8);
  const auto result = distanceTransform({{3, 3}, walls}, GetParam());
  ASSERT_FALSE(result.ok());
  EXPECT_EQ(result.error().code, ErrorCode::kInvalidInput);
}

INSTANTIATE_TEST_SUITE_P(Metrics, DistanceTransform,
                         ::testing::Values(Metric::kChebyshev, Metric::kManhattan));

}  // namespace
}  // namespace bastion::testing
