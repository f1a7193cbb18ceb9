#include "support/random_rooms.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>

#include "fixture_plans.hpp"
#include "plan/planner.hpp"

namespace bastion::testing {
namespace {

TEST(RandomRooms, EachGivesASoundPlanOrNoFit) {
  const char* asked = std::getenv("BASTION_ROOMS");
  const int rooms = asked == nullptr ? 40 : std::stoi(asked);
  int planned = 0;
  for (int seed = 0; seed < rooms; ++seed) {
    Dice dice(seed);
    const Room room = randomRoom(dice);
    const PlanOutcome outcome = planAndJudge(room, randomOptions(room, dice));
    EXPECT_EQ(outcome.fault, "") << "seed " << seed;
    planned += outcome.noFitReason == nullptr ? 1 : 0;
  }
  EXPECT_GT(planned, rooms * 3 / 4);
  std::cout << planned << " of " << rooms << " rooms have a plan\n";
}

TEST(RoomWithoutExits, GetsTowersButNoRamparts) {
  const Mask terrain = sampleMask({}, [](Position at) {
    return !Region{1, 1, 48, 48}.contains(at);
  });
  const std::array sources{Position{10, 12}};
  const auto plan = planRoom(*makeRoom(terrain, {25, 30}, sources, {}), withEffort(kQuickEffort));
  ASSERT_TRUE(plan.ok());
  EXPECT_EQ(plan->buildings[Structure::kTower].size(), 6);
  EXPECT_EQ(plan->buildings[Structure::kRampart].size(), 0);
}

TEST(KeptLabs, AreCompletedToACluster) {
  for (const Room& room : fixtureRoomsToPlan(6)) {
    const auto first = planRoom(room, withEffort(kQuickEffort));
    PlanOptions options = withEffort(kQuickEffort);
    options.seed = 1;
    for (const Structure type : kStructures) {
      for (const auto [at, rcl] : first->buildings[type]) {
        if (rcl < kTopLevel) options.keep[type].add(tileAt(at));
      }
    }
    const auto second = planRoom(room, options);
    ASSERT_TRUE(second.ok()) << second.error().message;
    EXPECT_EQ(second->inputLabs.size(), 2);
  }
}

}  // namespace
}  // namespace bastion::testing
