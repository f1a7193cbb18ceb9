#include <gtest/gtest.h>

#include <algorithm>

#include "cut/min_cut.hpp"
#include "support/cut_rules.hpp"

namespace bastion::testing {
namespace {

void expectAttackRoute(const CutRules& rules, const std::vector<Position>& path) {
  ASSERT_FALSE(path.empty());
  EXPECT_TRUE(rules.isExit(path.front()));
  EXPECT_TRUE(rules.isGuarded(path.back()));
  for (std::size_t i = 1; i < path.size(); ++i) EXPECT_TRUE(rules.canStep(path[i - 1], path[i]));
}

/// One route a wall, and no buildable tile on two routes: then no smaller cut exists.
void expectProof(const Scene& scene, const CutRules& rules, const CutExplanation& cut) {
  EXPECT_EQ(cut.paths.size(), cut.walls.size());
  std::vector<int> uses(scene.size.tileCount());
  for (const auto& path : cut.paths) {
    for (const Position at : path) uses[scene.size.indexOf(at)] += rules.isBuildable(at) ? 1 : 0;
  }
  EXPECT_LE(*std::max_element(uses.begin(), uses.end()), 1);
}

/// Returns whether there was any wall to check.
bool expectFlowEqualsCut(const Scene& scene, const CutOptions& options) {
  const CutRules rules(scene, options);
  const auto cut = explainCut(scene.board(), scene.center, options);
  SCOPED_TRACE(scene.draw(cut->walls));
  EXPECT_EQ(cut.ok(), rules.judge(rules.buildable()).seals);
  if (!cut.ok()) return false;

  const WallOutcome outcome = rules.judge(cut->walls);
  EXPECT_TRUE(outcome.seals);
  EXPECT_EQ(cut->flow, outcome.cost);
  EXPECT_EQ(cut->cost, outcome.cost);
  EXPECT_EQ(cut->outside, outcome.outside);
  EXPECT_EQ(cut->walls, *minCutWall(scene.board(), scene.center, options));
  for (const Position wall : cut->walls) EXPECT_TRUE(rules.isBuildable(wall));
  for (const auto& path : cut->paths) expectAttackRoute(rules, path);
  if (options.weights.empty()) expectProof(scene, rules, *cut);
  return !cut->walls.empty();
}

TEST(FlowEqualsCut, InTheFixtureRooms) {
  Random random(1);
  for (const FixtureRoom& room : loadFixtureRooms()) {
    const Scene scene = fixtureScene(room, {25, 25}, 9);
    const Mask weights = random.bytes(scene.size, 1, 9);
    EXPECT_TRUE(expectFlowEqualsCut(scene, {})) << room.name;
    EXPECT_TRUE(expectFlowEqualsCut(scene, {.weights = weights})) << room.name;
  }
}

TEST(FlowEqualsCut, OnGridsThatTakeSeveralStages) {
  Random random(3);
  for (int grid = 0; grid < 12 && !HasFailure(); ++grid) {
    const Size size{random.between(150, 190), random.between(150, 190)};
    const Position middle{size.width / 2, size.height / 2};
    const int moat = random.between(10, 60);
    const auto isWall = [&](Position at) {
      return random.chance(range(at, middle) == moat ? 90 : 10);
    };
    const Scene scene{size, sampleMask(size, isWall),
                      sampleMask(size, [&](Position at) { return range(at, middle) < 6; })};
    Mask weights = random.bytes(size, grid % 2, 9);
    // A causeway leads flow past the near sinks.
    for (int step = 0; step < grid % 3 * 30; ++step)
      weights[size.indexOf(middle) + step] = kUnbuildable;
    const ClosestTo side = grid % 4 < 2 ? ClosestTo::kExits : ClosestTo::kCenter;
    EXPECT_TRUE(expectFlowEqualsCut(scene, {.weights = weights, .closestTo = side}));
  }
}

TEST(FlowEqualsCut, OnRandomGrids) {
  constexpr int kGrids = 300;
  Random random(2);
  int walled = 0;
  for (int grid = 0; grid < kGrids && !HasFailure(); ++grid) {
    Scene scene = randomScene(random, {random.between(7, 70), random.between(7, 30)}, 30);
    scene.neighbors = random.chance(30) ? Neighbors::kFour : Neighbors::kEight;
    const Mask weights = random.chance(50) ? random.bytes(scene.size, 0, 255) : Mask();
    const CutOptions options{
        .weights = weights,
        .padding = random.chance(20) ? 1 : 0,
        .closestTo = random.chance(50) ? ClosestTo::kExits : ClosestTo::kCenter};
    if (expectFlowEqualsCut(scene, options)) ++walled;
  }
  EXPECT_GT(walled, kGrids / 2);
}

}  // namespace
}  // namespace bastion::testing
