#include "support/random_rooms.hpp"

#include <gtest/gtest.h>

#include "fixture_plans.hpp"
#include "plan/planner.hpp"

namespace bastion::testing {
namespace {

TEST(RandomRooms, EachGivesASoundPlanOrNoFit) {
  constexpr int kRooms = 40;
  int planned = 0;
  for (int seed = 0; seed < kRooms; ++seed) {
    Dice dice(seed);
    const Room room = randomRoom(dice);
    const PlanVerdict verdict = planAndJudge(room, randomOptions(room, dice));
    EXPECT_EQ(verdict.fault, "") << "seed " << seed;
    planned += verdict.misfit == nullptr ? 1 : 0;
  }
  EXPECT_GT(planned, kRooms * 3 / 4);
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
