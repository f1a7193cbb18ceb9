#include "search/distance_map.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "support/scene.hpp"

namespace bastion::testing {
namespace {

/// A search's arguments, and its answers by their definitions.
struct Search {
  Size size;
  Neighbors neighbors;
  Mask walls;
  Mask origins;
  Mask costs = {};
  Mask broken = {};

  Board board() const { return {size, walls, neighbors, broken}; }

  /// The cost of a step, or `kUnreached` where it cannot be taken.
  Distance stepCost(Position from, Position to) const {
    const auto direction = std::find(kSteps.begin(), kSteps.end(), to - from) - kSteps.begin();
    const int open =
        static_cast<int>(neighbors) & ~(broken.empty() ? 0 : broken[size.indexOf(from)]);
    if ((open >> direction & 1) == 0 || !size.contains(to)) return kUnreached;
    const int cost = costs.empty() ? 1 : costs[size.indexOf(to)];
    return board().isWall(size.indexOf(to)) || cost == kImpassable ? kUnreached : cost;
  }

  std::vector<Distance> leastCosts() const {
    std::vector<Distance> distances(size.tileCount(), kUnreached);
    std::vector<Position> improved = membersOf(size, origins);
    for (const Position origin : improved) distances[size.indexOf(origin)] = 0;
    for (size_t next = 0; next < improved.size(); ++next) {
      const Position from = improved[next];
      for (const Position step : kSteps) {
        const Distance cost = stepCost(from, from + step);
        if (cost == kUnreached) continue;
        const Distance offered = distances[size.indexOf(from)] + cost;
        if (offered >= distances[size.indexOf(from + step)]) continue;
        distances[size.indexOf(from + step)] = offered;
        improved.push_back(from + step);
      }
    }
    return distances;
  }

  void expectWalk(const std::vector<Position>& path, Distance cost) const {
    ASSERT_FALSE(path.empty());
    EXPECT_NE(origins[size.indexOf(path.front())], 0);
    std::uint64_t total = 0;
    for (size_t step = 1; step < path.size(); ++step) total += stepCost(path[step - 1], path[step]);
    EXPECT_EQ(total, cost);
  }
};

/// Every third search is on a room, for which there may be an engine of its own.
Search randomSearch(Random& random, int round, Neighbors neighbors) {
  const Size size = round % 3 == 0 ? Size{} : Size{random.between(3, 70), random.between(3, 12)};
  Search search{size, neighbors, random.mask(size, random.between(0, 45)), Mask(size.tileCount())};
  for (int left = random.between(1, 3); left > 0; --left) {
    search.origins[size.indexOf(random.position(size))] = random.between(1, 255);
  }
  if (random.chance(60)) {
    search.costs = random.chance(50) ? random.bytes(size, 0, 2) : random.bytes(size, 0, 255);
  }
  if (random.chance(70)) return search;
  search.broken.resize(size.tileCount());
  for (int link = 0; link < size.tileCount(); ++link) {
    const Position at = random.position(size, 1);
    const int direction = random.between(0, kDirectionCount - 1);
    search.broken[size.indexOf(at)] |= 1 << direction;
    search.broken[size.indexOf(at + kSteps[direction])] |= 1 << opposite(direction);
  }
  return search;
}

constexpr int kRounds = 150;

class DistanceMap : public ::testing::TestWithParam<Neighbors> {};

TEST_P(DistanceMap, MatchesTheDefinition) {
  Random random(1);
  for (int round = 0; round < kRounds; ++round) {
    const Search search = randomSearch(random, round, GetParam());
    const auto distances = distanceMap(search.board(), search.origins, search.costs);
    ASSERT_TRUE(distances.ok());
    ASSERT_EQ(*distances, search.leastCosts()) << "round " << round;
  }
}

TEST_P(DistanceMap, DirectionsLeadBackAlongACheapestWalk) {
  Random random(2);
  for (int round = 0; round < kRounds; ++round) {
    SCOPED_TRACE(round);
    const Search search = randomSearch(random, round, GetParam());
    const auto walks = cheapestWalks(search.board(), search.origins, search.costs);
    ASSERT_TRUE(walks.ok());
    const auto directionAt = [&](Position at) {
      return walks->directions[search.size.indexOf(at)];
    };
    const Position end = random.position(search.size);
    std::vector<Position> path{end};
    while (directionAt(path.back()) != kNoDirection && path.size() <= search.walls.size()) {
      path.push_back(path.back() + kSteps[directionAt(path.back())]);
    }
    std::reverse(path.begin(), path.end());
    const Distance cost = search.leastCosts()[search.size.indexOf(end)];
    if (cost == kUnreached) {
      EXPECT_EQ(path.size(), 1U);
    } else {
      search.expectWalk(path, cost);
    }
  }
}

TEST_P(DistanceMap, FindPathTakesACheapestWalkIntoRange) {
  Random random(3);
  int found = 0;
  for (int round = 0; round < kRounds; ++round) {
    SCOPED_TRACE(round);
    const Search search = randomSearch(random, round, GetParam());
    const Position target = random.position(search.size);
    const int reach = random.between(0, 3);
    const std::vector<Distance> distances = search.leastCosts();
    Distance least = kUnreached;
    for (int tile = 0; tile < search.size.tileCount(); ++tile) {
      if (range(search.size.positionOf(tile), target) > reach) continue;
      least = std::min(least, distances[tile]);
    }

    const Mask targets = sampleMask(search.size, [&](Position at) { return at == target; });
    const auto path = findPath(search.board(), search.origins, targets, reach, search.costs);
    ASSERT_TRUE(path.ok());
    ASSERT_EQ(path->empty(), least == kUnreached);
    if (path->empty()) continue;
    search.expectWalk(*path, least);
    EXPECT_LE(range(path->back(), target), reach);
    ++found;
  }
  EXPECT_GT(found, kRounds / 3);
  EXPECT_LT(found, kRounds);
}

TEST_P(DistanceMap, FollowsACorridorThroughAWholeRoom) {
  const Mask walls = sampleMask(
      {}, [](Position at) { return at.y % 2 == 1 && at.x != (at.y % 4 == 1 ? kRoomSide - 1 : 0); });
  const Mask origins = sampleMask({}, [](Position at) { return at == Position{}; });
  const Search search{{}, GetParam(), walls, origins};
  EXPECT_EQ(*distanceMap(search.board(), origins), search.leastCosts());
}

TEST_P(DistanceMap, RefusesBadArguments) {
  const auto isInvalid = [](const auto& result) {
    return !result.ok() && result.error().code == ErrorCode::kInvalidInput;
  };
  for (const Size size : {Size{}, Size{3, 3}}) {
    const Mask none(size.tileCount());
    const Mask all(size.tileCount(), 1);
    const Mask tooShort(8, 1);
    const Board board{size, none, GetParam()};
    EXPECT_TRUE(isInvalid(distanceMap(board, none)));
    EXPECT_TRUE(isInvalid(distanceMap(board, {})));
    EXPECT_TRUE(isInvalid(distanceMap(board, tooShort)));
    EXPECT_TRUE(isInvalid(distanceMap(board, all, tooShort)));
    EXPECT_TRUE(isInvalid(findPath(board, none, all)));
    EXPECT_TRUE(isInvalid(findPath(board, all, tooShort)));
    EXPECT_TRUE(isInvalid(findPath(board, all, all, -1)));
  }
}

INSTANTIATE_TEST_SUITE_P(Neighborhoods, DistanceMap,
                         ::testing::Values(Neighbors::kFour, Neighbors::kEight));

}  // namespace
}  // namespace bastion::testing
