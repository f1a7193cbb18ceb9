#include "drawn_base.hpp"
#include "support/random.hpp"

namespace bastion {
namespace {

using enum Structure;
using Check = testing::DrawnBase;

TEST_F(Check, PassesASoundPlanWithOrWithoutSpots) {
  EXPECT_EQ(broken(), "");
  plan.spots = {};
  plan.inputLabs = {};
  EXPECT_EQ(broken(), "");
}

TEST_F(Check, NamesTheStructureAndItsTile) {
  move(kObserver, {26, 19}, {40, 40});
  const std::vector<Finding> faults = checkPlan(room, plan);
  ASSERT_EQ(faults.size(), 1U);
  EXPECT_STREQ(faults[0].rule, "placement");
  EXPECT_STREQ(faults[0].structure, "observer");
  EXPECT_EQ(faults[0].positions, (std::vector<Position>{{40, 40}}));
}

TEST_F(Check, FindsEachFaultUnderItsRuleAlone) {
  const Plan sound = plan;
  const auto brokenRules = [&] {
    std::string names = broken();
    plan = sound;
    return names;
  };
  remove(kObserver, {26, 19});
  EXPECT_EQ(brokenRules(), "counts");
  add(kObserver, {25, 19}, 8);
  EXPECT_EQ(brokenRules(), "counts");
  remove(kExtractor, {30, 14});
  EXPECT_EQ(brokenRules(), "counts");

  for (const int rcl : {0, 5, 7, 9}) {
    building(kTerminal, {15, 16}).rcl = rcl;
    EXPECT_EQ(brokenRules(), "levels") << rcl;
  }

  std::swap(plan.buildings[kExtension].front().rcl, building(kExtension, {28, 10}).rcl);
  EXPECT_EQ(brokenRules(), "growth");
  building(kContainer, {3, 18}).rcl = 3;
  EXPECT_EQ(brokenRules(), "growth");
  building(kRoad, {6, 17}).rcl = 5;
  EXPECT_EQ(brokenRules(), "growth");
  building(kRampart, {8, 20}).rcl = 5;
  EXPECT_EQ(brokenRules(), "growth");

  for (const Position at : {Position{26, 19}, {0, 15}, {30, 19}, {5, 17}, {-1, 7}, {64, 900}}) {
    add(kRoad, at, 8);
    EXPECT_EQ(brokenRules(), "placement") << at.x << "," << at.y;
  }
  add(kContainer, {26, 19}, 8);
  EXPECT_EQ(brokenRules(), "placement");
  add(kLink, {1, 14}, 8);
  EXPECT_EQ(brokenRules(), "placement");

  remove(kRampart, {10, 15});
  EXPECT_EQ(brokenRules(), "sealed");
  move(kObserver, {26, 19}, {5, 14});
  EXPECT_EQ(brokenRules(), "sealed");

  remove(kRoad, {8, 20});
  move(kObserver, {26, 19}, {8, 20});
  EXPECT_EQ(brokenRules(), "defense");
  move(kSpawn, {27, 16}, {19, 18});
  EXPECT_EQ(brokenRules(), "defense");
  for (const Position at : {Position{8, 19}, {8, 20}}) {
    remove(kRampart, at);
    remove(kRoad, at);
    add(kWall, at, 4);
  }
  EXPECT_EQ(brokenRules(), "defense");

  add(kRampart, {13, 19}, 8);
  EXPECT_EQ(brokenRules(), "waste");

  plan.inputLabs = {};
  move(kLab, {22, 19}, {25, 20});
  EXPECT_EQ(brokenRules(), "industry");
  move(kFactory, {16, 15}, {13, 19});
  EXPECT_EQ(brokenRules(), "industry");

  remove(kContainer, {29, 14});
  EXPECT_EQ(brokenRules(), "economy");
  move(kLink, {4, 18}, {6, 19});
  EXPECT_EQ(brokenRules(), "economy");
  move(kLink, {15, 22}, {25, 20});
  EXPECT_EQ(brokenRules(), "economy");
  remove(kRoad, {6, 17});
  EXPECT_EQ(brokenRules(), "economy");
  remove(kRoad, {16, 19});
  EXPECT_EQ(brokenRules(), "economy");

  remove(kRampart, {9, 17});
  EXPECT_EQ(brokenRules(), "access");
  plan.spots.fillers = {{8, 17}, {9, 17}};
  EXPECT_EQ(brokenRules(), "access");

  plan.spots.hub = {15, 17};
  EXPECT_EQ(brokenRules(), "spots");
  std::swap(plan.spots.miners[0], plan.spots.miners[1]);
  EXPECT_EQ(brokenRules(), "spots");
  plan.spots.mineralMiner = {99, -4};
  EXPECT_EQ(brokenRules(), "spots");
  plan.spots.upgraders[0] = {12, 18};
  EXPECT_EQ(brokenRules(), "spots");
  plan.spots.fillers = {{26, 19}};
  EXPECT_EQ(brokenRules(), "spots");
  plan.inputLabs[0] = {20, 16};
  EXPECT_EQ(brokenRules(), "spots");
}

TEST_F(Check, CountsATunnelAsAWayIn) {
  for (int x = 7; x <= 9; ++x) add(kRoad, {x, 13}, 8);
  EXPECT_NE(broken().find("sealed"), std::string::npos);
}

TEST_F(Check, WantsLabsNearTheStorageInTicks) {
  for (const Tile tile : Bitboard::of({19, 18, 24, 20}) & room.open) {
    terrain[Size{}.indexOf(positionOf(tile))] = kSwampBit;
  }
  finish();
  EXPECT_EQ(broken(), "industry");
}

TEST_F(Check, FindsAPocketBesideASpawn) {
  terrain[Size{}.indexOf({20, 9})] = 0;
  finish();
  EXPECT_EQ(broken(), "");
  std::swap(building(kSpawn, {27, 16}).at, building(kExtension, {20, 10}).at);
  EXPECT_EQ(broken(), "access");
}

TEST_F(Check, LetsAFillerServeWhatNoOtherCreepReaches) {
  for (const Position at : {Position{19, 21}, {19, 22}}) terrain[Size{}.indexOf(at)] = 0;
  finish();
  move(kTower, {12, 16}, {19, 22});
  plan.spots.fillers = {{19, 21}};
  EXPECT_EQ(broken(), "");
  move(kObserver, {26, 19}, {19, 21});
  plan.spots.fillers = {};
  EXPECT_EQ(broken(), "access");
}

TEST_F(Check, SurvivesAnyPlan) {
  testing::Random random(7);
  const auto anywhere = [&] { return Position{random.between(-70, 120), random.between(-9, 59)}; };
  for (int round = 0; round < 100; ++round) {
    plan = {};
    for (const Structure type : kStructures) {
      for (int left = random.between(0, round); left > 0; --left) {
        add(type, anywhere(), random.between(-2, 12));
      }
    }
    plan.spots = {anywhere(), {anywhere(), anywhere()}, anywhere(), {anywhere()}, {anywhere()}};
    plan.inputLabs = {anywhere(), {INT32_MAX, INT32_MIN}};
    EXPECT_TRUE(broken().starts_with("counts"));
    EXPECT_GE(scorePlan(room, plan).upkeep, 0);
  }
}

}  // namespace
}  // namespace bastion
