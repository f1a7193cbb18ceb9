#include "grid/walks.hpp"

#include <gtest/gtest.h>

#include <map>
#include <queue>

namespace bastion {
namespace {

Bitboard randomTiles(Random& random, int percent) {
  Bitboard tiles;
  const Bitboard everywhere = ~Bitboard();
  for (const Tile tile : everywhere) {
    if (random.chance(percent)) tiles.add(tile);
  }
  return tiles;
}

std::map<Tile, int> plainSteps(Tile seed, const Bitboard& passable) {
  std::map<Tile, int> steps{{seed, 0}};
  for (std::queue<Tile> queue({seed}); !queue.empty(); queue.pop()) {
    for (const auto step : kTileSteps) {
      const Tile next = queue.front() + step;
      if (passable.has(next) && steps.emplace(next, steps[queue.front()] + 1).second)
        queue.push(next);
    }
  }
  return steps;
}

TEST(Steps, AgreeWithAQueueAndLeadBackToTheSeed) {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const Bitboard passable = randomTiles(random, 55);
    const Tile seed = anyOf(passable, random);
    const Steps steps(Bitboard::around(seed, 0), passable);
    const auto expected = plainSteps(seed, passable);
    for (const Tile tile : passable) {
      const bool isReached = expected.contains(tile);
      ASSERT_EQ(steps[tile], isReached ? expected.at(tile) : Steps::kFar);
      ASSERT_EQ(steps.wayFrom(tile).count(), isReached ? expected.at(tile) + 1 : 0);
    }
  }
}

TEST(Walks, GroupsAroundCountsThePartsOfATilesNeighbors) {
  Random random(4);
  const Bitboard tiles = randomTiles(random, 50);
  for (const Tile tile : tiles) {
    Bitboard left = tiles & Bitboard::around(tile, 1);
    left.remove(tile);
    int parts = 0;
    for (; left.any(); ++parts) left -= largestPart(left);
    ASSERT_EQ(Window(tiles, tile).groups(), parts);
  }
}

TEST(Walks, ShortestBreachLeadsToAGoalInTheSolidTooWithNoTileToSpare) {
  Random random(5);
  int solidGoals = 0;
  for (int round = 0; round < 50; ++round) {
    const Bitboard solid = randomTiles(random, 70);
    const Bitboard from = Bitboard::around(anyOf(~solid, random), 0);
    const Bitboard to = Bitboard::around(anyOf(~Bitboard(), random), 0);
    const auto joins = [&](const Bitboard& dug) { return from.flood(~solid | dug).intersects(to); };
    const Bitboard breach = shortestBreach(from, to, ~solid, solid);
    EXPECT_TRUE(joins(breach));
    for (const Tile tile : breach) EXPECT_FALSE(joins(breach - Bitboard::around(tile, 0)));
    solidGoals += to.intersects(solid) ? 1 : 0;
  }
  EXPECT_GT(solidGoals, 10);
}

TEST(Walks, GrowUntilTakesWholeRings) {
  const Tile middle = tileAt({20, 20});
  const Bitboard everywhere = ~Bitboard();
  EXPECT_EQ(growUntil(Bitboard::around(middle, 0), everywhere, everywhere, 9),
            Bitboard::around(middle, 1));
  EXPECT_EQ(growUntil(Bitboard::around(middle, 0), everywhere, everywhere, 10),
            Bitboard::around(middle, 2));
}

}  // namespace
}  // namespace bastion
