#include "running/fill_route.hpp"

#include <gtest/gtest.h>

#include "drawn_plan.hpp"
#include "support/running_rules.hpp"

namespace bastion::testing {
namespace {

/// A letter a tick: `w` for a withdrawal, `f` for a transfer, and else a dot.
std::string actionsOf(const BaseAtLevel& base, const FillOptions& options) {
  const auto route = fillRoute(base, options);
  EXPECT_EQ(checkFillRoute(base, options, *route), "");
  std::string actions;
  for (const FillStep& step : *route) actions += ".wf"[static_cast<int>(step.action)];
  return actions;
}

TEST(FillRoute, FillsAnExtensionATickAlongAStreet) {
  const DrawnPlan drawn(R"(
    #######
    ###eee#
    #O++++#
    #@$####)");
  EXPECT_EQ(actionsOf(drawn.at(2), {150}), "wfff");
  EXPECT_EQ(actionsOf(drawn.at(2), {100}), "wfwff");
}

TEST(FillRoute, WaitsOutTheFatigueOfALoadedFiller) {
  const DrawnPlan drawn(R"(
    #######
    #O+~.e#
    #@$####)");
  EXPECT_EQ(actionsOf(drawn.at(2), {50}), "w..........f");
  std::vector<FillStep> hasty = *fillRoute(drawn.at(2), {50});
  hasty.erase(hasty.begin() + 1);
  EXPECT_EQ(checkFillRoute(drawn.at(2), {50}, hasty), "the filler steps while it is tired");
}

TEST(FillRoute, BringsSeveralLoadsToATower) {
  const DrawnPlan drawn(R"(
    #####
    #O+T#
    #@$##)");
  const Position tower = drawn.picture.find("T").front();
  EXPECT_EQ(actionsOf(drawn.at(), {400}), "");
  EXPECT_EQ(actionsOf(drawn.at(), {400, {{{tower}}}}), "wfwfwf");
  EXPECT_EQ(actionsOf(drawn.at(), {400, {{{tower, 300}}}}), "wf");
}

TEST(FillRoute, LeavesOutWhatTheHubCreepShutsIn) {
  const DrawnPlan drawn(R"(
    ########
    #e+Oh.e#
    #@$#####)");
  EXPECT_EQ(actionsOf(drawn.at(2), {100}), "wf");
}

TEST(FillRoute, RefusesATileWithNothingToFill) {
  const DrawnPlan drawn(R"(
    #####
    #O+e#
    #@$##)");
  const auto route = fillRoute(drawn.at(), {50, {{{{2, 1}}}}});
  ASSERT_FALSE(route.ok());
  EXPECT_EQ(route.error().code, ErrorCode::kInvalidInput);
  EXPECT_EQ(route.error().positions, drawn.picture.find("+"));
}

TEST(EnergyOrder, StartsNearTheStorageAndEndsOutOfReach) {
  const DrawnPlan drawn(R"(
    ############
    #e#e###e###e
    ##O+++++++#.
    #@$#########)");
  const std::vector<Position> order{{3, 1}, {7, 1}, {1, 1}, {11, 1}};
  EXPECT_EQ(energyOrderOf(drawn.at()), order);
}

}  // namespace
}  // namespace bastion::testing
