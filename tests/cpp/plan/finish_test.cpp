#include <algorithm>

#include "drawn_base.hpp"
#include "plan/finish/covered_ways.hpp"
#include "plan/judge/inspection.hpp"
#include "support/random.hpp"

namespace bastion {
namespace {

using enum Structure;
using Finish = testing::DrawnBase;
using Positions = std::vector<Position>;

TEST_F(Finish, CoversTheExposedStructureAndOneWayAlongTheRoad) {
  layout.structures[kNuker] = Bitboard::around(tileAt({10, 20}), 0);
  finish();
  const Bitboard added = structuresOf(plan)[kRampart] - layout.structures[kRampart];
  EXPECT_EQ(added.positions(), (Positions{{9, 17}, {10, 17}, {10, 20}}));
  EXPECT_EQ(levelOf(kRampart, {9, 17}), 4);
  EXPECT_EQ(levelOf(kRampart, {8, 20}), 4);
  EXPECT_EQ(levelOf(kRampart, {10, 20}), levelOf(kNuker, {10, 20}));
}

TEST_F(Finish, CoversTheHubAndItsLinkInRangeButNoOtherLink) {
  layout.hub = tileAt({10, 19});
  for (const Position at : {Position{10, 20}, {9, 14}}) layout.structures[kLink].add(tileAt(at));
  finish();
  EXPECT_EQ(levelOf(kRampart, {10, 19}), 4);
  EXPECT_EQ(levelOf(kRampart, {10, 20}), 5);
  EXPECT_EQ(levelOf(kRampart, {9, 14}), 0);
}

TEST_F(Finish, CoversAWayAroundAvoidedAndParkedTiles) {
  options.avoid = Bitboard::of({9, 14, 9, 16});
  layout.fillers.add(tileAt({9, 17}));
  finish();
  EXPECT_EQ(levelOf(kRampart, {9, 18}), 4);
  EXPECT_EQ(levelOf(kRampart, {9, 17}), 0);
}

TEST_F(Finish, RaisesWallsWhereNoDefenderNeedsToStand) {
  const Plan plain = plan;
  options.walls = true;
  finish();
  EXPECT_EQ(levelOf(kWall, {8, 14}), 4);
  EXPECT_EQ(levelOf(kWall, {8, 20}), 4);
  EXPECT_EQ(levelOf(kWall, {8, 17}), 0);
  EXPECT_LE(plan.buildings[kRampart].size() + 2, plain.buildings[kRampart].size());
  Figures figures = plan.figures;
  EXPECT_LE(figures.rally, plain.figures.rally);
  figures.rally = plain.figures.rally;
  figures.built = plain.figures.built;
  // No road lies under the two walls.
  figures.upkeep += 2;
  EXPECT_EQ(figures, plain.figures);
  EXPECT_EQ(broken(), "");
  limit(kWall, 1);
  finish();
  EXPECT_EQ(plan.buildings[kWall].size(), 1U);
}

TEST_F(Finish, RaisesNoWallOnTheHaulersWayAroundASwamp) {
  layout.structures[kRoad].remove(tileAt({8, 17}));
  for (int y = 14; y < 20; ++y) terrain[Size{}.indexOf({8, y})] = kSwampBit;
  options.walls = true;
  finish();
  EXPECT_EQ(levelOf(kWall, {8, 14}), 4);
  EXPECT_EQ(levelOf(kWall, {8, 20}), 0);
}

TEST_F(Finish, ListsEachTypeByLevelAndFillsInTheRest) {
  for (const Structure type : kStructures) {
    EXPECT_TRUE(std::is_sorted(plan.buildings[type].begin(), plan.buildings[type].end(),
                               [](Building a, Building b) { return a.rcl < b.rcl; }));
    if (type != kRampart && type != kContainer && type != kRoad) {
      EXPECT_EQ(structuresOf(plan)[type], layout.structures[type]);
    }
  }
  const auto addedOf = [&](Structure type) {
    return (structuresOf(plan)[type] - layout.structures[type]).positions();
  };
  EXPECT_EQ(addedOf(kContainer), (Positions{{16, 16}}));
  EXPECT_EQ(addedOf(kRoad), (Positions{{8, 14}, {8, 15}, {8, 16}, {8, 18}, {8, 19}, {8, 20}}));
  EXPECT_EQ(plan.spots, (Spots{Position{16, 16},
                               {{3, 18}, {29, 19}},
                               Position{29, 14},
                               {{14, 21}, {15, 21}, {16, 21}},
                               {}}));
  EXPECT_EQ(plan.inputLabs, (Positions{{21, 18}, {22, 18}}));
  EXPECT_EQ(plan.figures, scorePlan(room, plan));
}

TEST_F(Finish, StartsAroundTheFirstSpawn) {
  layout.firstSpawn = tileAt({27, 16});
  finish();
  EXPECT_EQ(levelOf(kSpawn, {27, 16}), 1);
  EXPECT_EQ(plan.buildings[kTower][0].at.x, 14);
  for (const Building& extension : plan.buildings[kExtension]) {
    if (extension.rcl > 2) break;
    EXPECT_LE(range(extension.at, {27, 16}), 3);
  }
  EXPECT_GE(levelOf(kExtension, {28, 10}), 7);
}

TEST_F(Finish, OrdersLabsLinksAndContainersByTheirJobs) {
  EXPECT_EQ(levelOf(kLab, {21, 18}), 6);
  EXPECT_EQ(levelOf(kLab, {22, 18}), 6);
  layout.structures[kRoad].remove(tileAt({28, 18}));
  layout.structures[kRoad].add(tileAt({27, 18}));
  for (const Position at : {Position{3, 17}, {4, 17}}) layout.structures[kRoad].remove(tileAt(at));
  layout.structures[kRoad].add(tileAt({5, 18}));
  layout.structures[kRoad].add(tileAt({4, 19}));
  finish();
  EXPECT_EQ(plan.buildings[kLink],
            (std::vector<Building>{{{17, 16}, 5}, {{4, 18}, 5}, {{15, 22}, 6}, {{29, 18}, 7}}));
  EXPECT_EQ(levelOf(kContainer, {29, 19}), 2);
  EXPECT_EQ(levelOf(kContainer, {29, 14}), 6);
}

TEST_F(Finish, HasKeptStructuresByTheLevelThatTheyShow) {
  EXPECT_GT(levelOf(kExtension, {28, 10}), 5);
  keep(kExtension, {28, 10});
  finish();
  EXPECT_EQ(levelOf(kExtension, {28, 10}), 2);
  keep(kLink, {15, 22});
  finish();
  EXPECT_EQ(levelOf(kExtension, {28, 10}), 5);
  EXPECT_EQ(levelOf(kLink, {15, 22}), 5);
  EXPECT_EQ(broken(), "");
}

TEST_F(Finish, BuildsEachRoadWithWhatItServesAndOutward) {
  EXPECT_EQ(levelOf(kRoad, {4, 17}), 4);
  EXPECT_EQ(levelOf(kRoad, {16, 20}), 4);
  EXPECT_EQ(levelOf(kRoad, {28, 11}), levelOf(kExtension, {28, 10}));
  Bitboard joined = Bitboard::around(layout.storage, 0);
  for (const Building& road : plan.buildings[kRoad]) {
    EXPECT_GE(road.rcl, 3);
    if (road.rcl < kTopLevel) {
      EXPECT_TRUE(joined.dilate().has(tileAt(road.at))) << road.at.x << "," << road.at.y;
    }
    joined.add(tileAt(road.at));
  }
  for (const Building& extension : plan.buildings[kExtension]) {
    EXPECT_TRUE(std::ranges::any_of(plan.buildings[kRoad], [&](const Building& road) {
      return road.rcl <= std::max(extension.rcl, 3) && range(road.at, extension.at) == 1;
    }));
  }
}

TEST_F(Finish, WaitsForTheLimits) {
  options.limits[kRampart] = {0, 0, 0, 3, 3, 50, 50, 50};
  options.limits[kRoad] = {0, 0, 5, 10, 200, 200, 200, 200};
  options.limits[kContainer] = {0, 1, 1, 5, 5, 5, 5, 5};
  finish();
  EXPECT_EQ(plan.buildings[kRampart][0].rcl, 6);
  EXPECT_EQ(plan.buildings[kRoad][5].rcl, 4);
  EXPECT_EQ(broken(), "");
}

TEST(CoverWays, JoinsEveryPostThatCanBeJoinedWithNoTileToSpare) {
  testing::Random random(3);
  int covered = 0;
  for (int round = 0; round < 200; ++round) {
    Approaches ground;
    for (const Tile tile : Bitboard::of({5, 5, 20, 20})) {
      if (random.chance(25)) continue;
      const bool isSafe = random.chance(25);
      (isSafe ? ground.safe : ground.coverable).add(tile);
      if (isSafe && random.chance(15)) ground.posts.add(tile);
      if (random.chance(20)) ground.roads.add(tile);
    }
    ground.start = ground.safe.first();
    const auto manned = [&](const Bitboard& ways) {
      return ground.posts & Bitboard::around(ground.start, 0).flood(ground.safe | ways);
    };
    const Bitboard ways = coverWays(ground);
    covered += ways.count();
    EXPECT_FALSE((ways - ground.coverable).any());
    EXPECT_EQ(manned(ways), manned(ground.coverable));
    for (const Tile tile : ways) EXPECT_NE(manned(ways - Bitboard::around(tile, 0)), manned(ways));
  }
  EXPECT_GT(covered, 200);
}

}  // namespace
}  // namespace bastion
