#include "drawn_base.hpp"
#include "plan/judge/base.hpp"
#include "plan/judge/hauler_walk.hpp"
#include "plan/judge/inspection.hpp"
#include "support/random.hpp"

namespace bastion {
namespace {

using enum Structure;
using Score = testing::DrawnBase;

constexpr int kNever = 1'000'000;

/// Ticks from beside the storage to each tile, by relaxing steps until nothing changes.
std::vector<int> plainTicks(const Room& room, const Structures& structures) {
  const Bitboard& roads = structures[kRoad];
  const Bitboard free =
      ((room.open | roads) & room.interior) - room.features - structures.obstacles();
  std::vector<int> ticks(kTileLimit, kNever);
  for (const Tile loadingTile : structures[kStorage].dilate() & free) ticks[loadingTile] = 0;
  for (bool hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const Tile tile : free) {
      const int cost = roads.has(tile) ? 1 : room.swamps.has(tile) ? 10 : 2;
      for (const auto step : kTileSteps) {
        if (ticks[tile + step] + cost >= ticks[tile]) continue;
        ticks[tile] = ticks[tile + step] + cost;
        hasChanged = true;
      }
    }
  }
  return ticks;
}

int leastAround(const std::vector<int>& ticks, Tile tile, int radius) {
  int least = kNever;
  for (const Tile near : Bitboard::around(tile, radius)) least = std::min(least, ticks[near]);
  return least;
}

TEST_F(Score, CountsTheDrawnBase) {
  const Figures figures = scorePlan(room, plan);
  EXPECT_EQ(figures.ramparts, 7 + 1);
  EXPECT_EQ(figures.refillCount, 69);
  // From 7,14 the towers are at ranges 5, 6 and 7, two at each.
  EXPECT_EQ(figures.towers, 2 * (600 + 570 + 540));
  EXPECT_EQ(figures.upkeep, 8 * 30 + structuresOf(plan)[kRoad].count());

  remove(kRampart, {10, 15});
  add(kRampart, {13, 19}, 8);
  Figures withOneMore = figures;
  ++withOneMore.built;
  EXPECT_EQ(scorePlan(room, plan), withOneMore);

  terrain[Size{}.indexOf({5, 17})] = kSwampBit;
  terrain[Size{}.indexOf({20, 11})] = kWallBit;
  finish();
  EXPECT_EQ(plan.figures.upkeep, figures.upkeep + 4 + 149);
}

TEST_F(Score, WalksAsAPlainSearchDoes) {
  testing::Random random(11);
  int roomsWithWays = 0;
  for (int round = 0; round < 30; ++round) {
    for (auto& tile : terrain) tile = random.chance(round * 2) ? 1 : random.chance(30) ? 2 : 0;
    finish();
    for (int left = 200; left > 0; --left) add(kRoad, random.position({}, 1), 8);
    const Structures structures = structuresOf(plan);
    const std::vector<int> ticks = plainTicks(room, structures);

    std::vector<int> walked(kTileLimit, kNever);
    HaulerWalk walk(room, structures, standableTiles(room, structures));
    do {
      for (const Tile tile : walk.reached()) walked[tile] = std::min(walked[tile], walk.tick());
    } while (walk.advance());
    ASSERT_EQ(walked, ticks) << round;

    Figures expected = scorePlan(room, plan);
    expected.refillCount = expected.refillTicks = 0;
    for (const Tile tile : structures.refilled()) {
      if (leastAround(ticks, tile, 1) == kNever) continue;
      ++expected.refillCount;
      expected.refillTicks += leastAround(ticks, tile, 1);
    }
    expected.haul = leastAround(ticks, room.controller, 3);
    for (const Tile source : room.sources) expected.haul += leastAround(ticks, source, 1);
    roomsWithWays += expected.haul < kNever ? 1 : 0;
    if (expected.haul >= kNever) expected.haul = Figures::kNoWay;
    EXPECT_EQ(scorePlan(room, plan), expected) << round;
  }
  EXPECT_GT(roomsWithWays, 10);
}

TEST_F(Score, HasNoHaulWithoutAStorage) {
  plan.buildings[kStorage].clear();
  EXPECT_EQ(scorePlan(room, plan).haul, Figures::kNoWay);
  EXPECT_EQ(scorePlan(room, plan).refillCount, 0);
}

}  // namespace
}  // namespace bastion
