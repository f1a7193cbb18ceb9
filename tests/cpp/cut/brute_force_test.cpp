#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "cut/min_cut.hpp"
#include "support/cut_rules.hpp"

namespace bastion::testing {
namespace {

constexpr std::size_t kMostBuildable = 9;
/// How many grids that need walls each test checks, and how many it may draw to find them.
constexpr int kWalledGrids = 60;
constexpr int kMostDraws = 100'000;

/// A small random scene with options, and the storage that the options view.
struct Case {
  Random random;
  Scene scene;
  CutOptions options = {};
  Mask weights = {};
  Mask exits = {};
  std::array<std::vector<int>, 3> rewardTiles = {};
  std::vector<Reward> rewards = {};

  explicit Case(int seed) : random(seed) {
    const Size size{random.between(4, 10), random.between(4, 7)};
    scene = randomScene(random, size, 12);
    scene.neighbors = random.chance(30) ? Neighbors::kFour : Neighbors::kEight;
    options.closestTo = random.chance(50) ? ClosestTo::kExits : ClosestTo::kCenter;
  }

  int anyTile(int margin) { return scene.size.indexOf(random.position(scene.size, margin)); }

  void addWeights(int least, int most) {
    weights = random.bytes(scene.size, least, most);
    options.weights = weights;
  }

  void addExits() {
    exits = random.mask(scene.size, 5);
    options.exits = exits;
  }

  void addRewards() {
    for (auto& tiles : rewardTiles) {
      tiles = {anyTile(1), anyTile(1)};
      rewards.push_back({tiles, random.between(1, 4)});
    }
    options.rewards = rewards;
  }
};

/// Free walls leave several right answers: any with the best net cost and no idle wall.
void expectAsGoodAs(const CutRules& rules, const std::vector<Position>& walls, int bestNet) {
  const WallOutcome outcome = rules.judge(walls);
  EXPECT_TRUE(outcome.seals);
  EXPECT_EQ(outcome.net, bestNet);
  for (const Position wall : walls) {
    std::vector<Position> others = walls;
    std::erase(others, wall);
    const WallOutcome without = rules.judge(others);
    EXPECT_TRUE(rules.isBuildable(wall));
    EXPECT_TRUE(!without.seals || without.net > bestNet) << "idle: " << wall.x << ", " << wall.y;
  }
}

void expectBruteForceAgrees(const std::function<void(Case&)>& addOptions) {
  int walled = 0;
  for (int seed = 0; seed < kMostDraws && walled < kWalledGrids; ++seed) {
    Case sample(seed);
    addOptions(sample);
    const CutRules rules(sample.scene, sample.options);
    if (rules.buildable().size() > kMostBuildable) continue;

    const auto walls = minCutWall(sample.scene.board(), sample.scene.center, sample.options);
    SCOPED_TRACE("seed " + std::to_string(seed) + sample.scene.draw(*walls));
    ASSERT_EQ(walls.ok(), rules.judge(rules.buildable()).seals);
    if (!walls.ok()) {
      ASSERT_EQ(walls.error().code, ErrorCode::kUnsealable);
      continue;
    }
    const std::vector<Position> best = rules.bruteForce().value();
    if (std::count(sample.weights.begin(), sample.weights.end(), 0) > 0) {
      expectAsGoodAs(rules, *walls, rules.judge(best).net);
    } else {
      ASSERT_EQ(*walls, best);
    }
    if (!best.empty()) ++walled;
  }
  EXPECT_EQ(walled, kWalledGrids);
}

TEST(BruteForce, UnitWeights) {
  expectBruteForceAgrees([](Case& /*sample*/) {});
}

TEST(BruteForce, Weights) {
  expectBruteForceAgrees([](Case& sample) { sample.addWeights(1, 9); });
}

TEST(BruteForce, HeavyAndUnbuildableTiles) {
  expectBruteForceAgrees([](Case& sample) { sample.addWeights(252, kUnbuildable); });
}

TEST(BruteForce, FreeWalls) {
  expectBruteForceAgrees([](Case& sample) { sample.addWeights(0, 2); });
}

TEST(BruteForce, Rewards) { expectBruteForceAgrees(&Case::addRewards); }

TEST(BruteForce, Exits) { expectBruteForceAgrees(&Case::addExits); }

TEST(BruteForce, Padding) {
  expectBruteForceAgrees([](Case& sample) { sample.options.padding = 1; });
}

TEST(BruteForce, WallsOnCenter) {
  expectBruteForceAgrees([](Case& sample) { sample.options.wallsOnCenter = true; });
}

TEST(BruteForce, AllOptionsTogether) {
  expectBruteForceAgrees([](Case& sample) {
    sample.addWeights(sample.random.between(0, 1), 3);
    sample.addRewards();
    sample.addExits();
    sample.options.padding = sample.random.between(0, 1);
    sample.options.wallsOnCenter = sample.random.chance(30);
  });
}

}  // namespace
}  // namespace bastion::testing
