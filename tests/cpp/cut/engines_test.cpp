#include <gtest/gtest.h>

#include "cut/min_cut.hpp"
#include "support/scene.hpp"

namespace bastion::testing {
namespace {

class EnginesAgree : public ::testing::TestWithParam<ClosestTo> {
 protected:
  void compare(const Scene& scene, CutOptions options = {}) {
    options.closestTo = GetParam();
    const auto fastest = minCutWall(scene.board(), scene.center, options);
    options.engine = CutEngine::kGeneral;
    const auto general = minCutWall(scene.board(), scene.center, options);

    ASSERT_EQ(fastest.ok(), general.ok()) << scene.draw();
    ASSERT_EQ(*fastest, *general) << scene.draw(*fastest) << '\n' << scene.draw(*general);
    ASSERT_EQ(fastest.error().code, general.error().code);
    ASSERT_EQ(fastest.error().positions, general.error().positions) << scene.draw();
    ++compared_;
    if (!general->empty()) ++walled_;
  }

  /// Agreement on errors and empty cuts alone would say little.
  void TearDown() override { EXPECT_GT(walled_, compared_ / 3); }

 private:
  int compared_ = 0;
  int walled_ = 0;
};

TEST_P(EnginesAgree, InTheFixtureRooms) {
  Random random(1);
  for (const FixtureRoom& room : loadFixtureRooms()) {
    for (int radius = 0; radius < 12; ++radius) {
      ASSERT_NO_FATAL_FAILURE(compare(fixtureScene(room, random.position({}, radius + 1), radius)));
    }
  }
}

TEST_P(EnginesAgree, InRandomRooms) {
  Random random(2);
  for (int room = 0; room < 400; ++room) {
    ASSERT_NO_FATAL_FAILURE(compare(randomScene(random, {}, random.between(1, 100))));
  }
}

TEST_P(EnginesAgree, WhereLongRoutesCompeteInClutter) {
  Random random(3);
  for (int room = 0; room < 400; ++room) {
    Scene scene = randomScene(random, {}, random.between(10, 100));
    const Position middle = random.position({}, 15);
    const int radius = random.between(3, 12);
    scene.center = sampleMask({}, [&](Position at) { return range(at, middle) <= radius; });
    ASSERT_NO_FATAL_FAILURE(compare(scene));
  }
}

TEST_P(EnginesAgree, WithOptions) {
  Random random(4);
  for (const FixtureRoom& room : loadFixtureRooms()) {
    for (int round = 0; round < 8; ++round) {
      const Scene scene = fixtureScene(room, random.position({}, 10), random.between(0, 4));
      const auto isExit = [&](Position at) { return isOnBorder({}, at) && random.chance(20); };
      const Mask exits = random.chance(50) ? sampleMask({}, isExit) : Mask();
      ASSERT_NO_FATAL_FAILURE(compare(
          scene,
          {.padding = random.between(0, 3), .exits = exits, .wallsOnCenter = random.chance(50)}));
    }
  }
}

TEST_P(EnginesAgree, WithWeights) {
  Random random(5);
  for (const FixtureRoom& room : loadFixtureRooms()) {
    for (int round = 0; round < 8; ++round) {
      const Position middle = random.position({}, 10);
      const Scene scene = round % 2 == 0 ? fixtureScene(room, middle, random.between(0, 6))
                                         : randomScene(random, {}, random.between(10, 100));
      Mask weights = random.bytes({}, random.between(0, 1), round < 4 ? 9 : kUnbuildable - 1);
      const int unbuildableShare = random.between(0, 2) * 8;
      for (std::uint8_t& weight : weights)
        weight = random.chance(unbuildableShare) ? kUnbuildable : weight;
      ASSERT_NO_FATAL_FAILURE(compare(scene, {.weights = weights,
                                              .padding = random.between(0, 1),
                                              .wallsOnCenter = random.chance(30)}));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(ClosestTo, EnginesAgree,
                         ::testing::Values(ClosestTo::kCenter, ClosestTo::kExits),
                         [](const auto& side) { return side.index == 0 ? "Center" : "Exits"; });

}  // namespace
}  // namespace bastion::testing
