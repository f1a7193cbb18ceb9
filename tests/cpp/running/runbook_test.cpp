#include "running/runbook.hpp"

#include <gtest/gtest.h>

#include "drawn_plan.hpp"
#include "plan/planner.hpp"
#include "support/random_bases.hpp"
#include "support/random_rooms.hpp"
#include "support/running_rules.hpp"

namespace bastion::testing {
namespace {

using Positions = std::vector<Position>;

TEST(Roles, FollowWhatEachLinkAndContainerStandsBy) {
  DrawnPlan drawn(R"(
    ##################
    #$cK...Oh.....cK@#
    #.......K........#
    #................#
    #...K...........##
    #$c.......c.....##
    ##################)");
  drawn.plan.buildings[Structure::kLink].front().rcl = kTopLevel;
  const Runbook book = runbookOf(drawn.at());
  EXPECT_EQ(book.links.hub, (Position{8, 2}));
  EXPECT_EQ(book.links.controller, (Position{15, 1}));
  EXPECT_EQ(book.links.sources, (std::vector<std::optional<Position>>{{{3, 1}}, {}}));
  EXPECT_EQ(book.links.others, (Positions{{4, 4}}));
  EXPECT_EQ(book.containers.sources, (std::vector<std::optional<Position>>{{{2, 1}}, {{2, 5}}}));
  EXPECT_EQ(book.containers.controller, (Position{14, 1}));
  EXPECT_EQ(book.containers.others, (Positions{{10, 5}}));
  EXPECT_EQ(runbookOf(drawn.at(7)).links.sources[0], std::nullopt);
}

TEST(SpawnDirections, PreferTheRoadAndAvoidThePocketAndTheHubCreep) {
  const DrawnPlan drawn(R"(
    ########
    #.#.+..#
    ##S+...#
    ###hO..#
    #@$#####)");
  constexpr int kTopRight = 2;
  constexpr int kRight = 3;
  const Runbook book = runbookOf(drawn.at());
  ASSERT_EQ(book.spawnDirections.size(), 1U);
  EXPECT_EQ(book.spawnDirections[0].directions, (std::vector{kRight, kTopRight}));
}

TEST(SpawnDirections, CrossAnUpgradersSpotAsALastResortUnlessItIsBuiltOn) {
  DrawnPlan drawn(R"(
    #######
    #S..O.#
    #@$####)");
  constexpr int kRight = 3;
  drawn.plan.spots.upgraders = {{2, 1}};
  EXPECT_EQ(runbookOf(drawn.at()).spawnDirections.at(0).directions, std::vector{kRight});
  drawn.plan.buildings[Structure::kExtension].push_back({{2, 1}, 1});
  EXPECT_EQ(runbookOf(drawn.at()).spawnDirections.at(0).directions, std::vector<int>());
}

TEST(BoostSpots, LeaveOutASpotThatWouldBlockACorridor) {
  const DrawnPlan drawn(R"(
    ##########
    #L...#L###
    #..O.++++e
    #....#####
    #@$#######)");
  const Runbook book = runbookOf(drawn.at());
  ASSERT_EQ(book.boostSpots.size(), 1U);
  EXPECT_EQ(book.boostSpots[0].lab, (Position{1, 1}));
}

TEST(Runbook, KeepsItsPromisesForThePlannersBasesAtEveryLevel) {
  PlanOptions options;
  options.effort = kQuickEffort;
  int planned = 0;
  for (int seed = 0; seed < 4; ++seed) {
    Dice dice(seed);
    const Room room = randomRoom(dice);
    const auto plan = planRoom(room, options);
    for (int rcl = 1; plan && rcl <= kTopLevel; ++rcl) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", level " + std::to_string(rcl));
      const BaseAtLevel base(room, *plan, {rcl});
      const Runbook book = runbookOf(base);
      EXPECT_EQ(checkRunbook(base, book), "");
      for (const SpawnDirections& spawn : book.spawnDirections)
        EXPECT_FALSE(spawn.directions.empty());
      EXPECT_FALSE(book.parking.empty());
      const auto route = fillRoute(base, {200});
      EXPECT_FALSE(route->empty());
      EXPECT_EQ(checkFillRoute(base, {200}, *route), "");
    }
    planned += plan ? 1 : 0;
  }
  EXPECT_GE(planned, 2);
}

TEST(Runbook, KeepsItsPromisesForAnyStructures) {
  for (int seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    ASSERT_EQ(runRandomBase(dice), "") << "seed " << seed;
  }
}

}  // namespace
}  // namespace bastion::testing
