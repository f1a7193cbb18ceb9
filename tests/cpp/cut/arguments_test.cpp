#include <gtest/gtest.h>

#include "cut/min_cut.hpp"
#include "support/scene.hpp"

namespace bastion::testing {
namespace {

constexpr Position kMiddle{25, 25};

bool isNever(Position /*at*/) { return false; }
bool isMiddle(Position at) { return at == kMiddle; }

std::vector<Position> ring(Size size, Position middle, int radius) {
  return membersOf(size,
                   sampleMask(size, [&](Position at) { return range(at, middle) == radius; }));
}

template <class Value>
void expectError(const Result<Value>& result, ErrorCode code) {
  ASSERT_FALSE(result.ok());
  EXPECT_EQ(result.error().code, code) << result.error().message;
}

TEST(Callables, MayBeFunctions) { EXPECT_EQ(*minCutWall(isNever, isMiddle), ring({}, kMiddle, 1)); }

TEST(Callables, TakeOptionsSizeAndNeighbors) {
  const Size size{90, 30};
  EXPECT_EQ(*minCutWall(isNever, isMiddle, {.padding = 1}, size), ring(size, kMiddle, 2));
  EXPECT_EQ(*minCutWall(isNever, isMiddle, {}, size, Neighbors::kFour),
            (std::vector<Position>{{25, 24}, {24, 25}, {26, 25}, {25, 26}}));
}

TEST(Callables, GiveTheWallsThatMasksGive) {
  for (const FixtureRoom& room : loadFixtureRooms()) {
    const Scene scene = fixtureScene(room, kMiddle, 9);
    const auto walls = minCutWall([&](Position at) { return room.isWall(at.x, at.y); },
                                  [](Position at) { return range(at, kMiddle) <= 9; });
    ASSERT_TRUE(walls.ok()) << room.name;
    EXPECT_EQ(*walls, *minCutWall(scene.board(), scene.center)) << room.name;
  }
}

TEST(Sizes, ReachTheLimit) {
  for (const Size size : {Size{kMaxSide, kRoomSide}, Size{kRoomSide, kMaxSide}}) {
    EXPECT_EQ(*minCutWall(isNever, isMiddle, {}, size), ring(size, kMiddle, 1));
  }
}

TEST(BadInput, SizeOutOfRange) {
  expectError(minCutWall(isNever, isMiddle, {}, {kMaxSide + 1, 50}), ErrorCode::kTooLarge);
  expectError(minCutWall(isNever, isMiddle, {}, {50, kMaxSide + 1}), ErrorCode::kTooLarge);
  expectError(minCutWall(isNever, isMiddle, {}, {0, 50}), ErrorCode::kInvalidInput);
  expectError(minCutWall(isNever, isMiddle, {}, {50, -1}), ErrorCode::kInvalidInput);
}

TEST(BadInput, NoOpenCenterTile) {
  for (const CutEngine engine : {CutEngine::kFastest, CutEngine::kGeneral}) {
    expectError(minCutWall(isNever, isNever, {.engine = engine}), ErrorCode::kInvalidInput);
    expectError(minCutWall(isMiddle, isMiddle, {.engine = engine}), ErrorCode::kInvalidInput);
  }
}

TEST(BadInput, MaskOfTheWrongLength) {
  const Mask open = sampleMask({}, isNever);
  const Mask center = sampleMask({}, isMiddle);
  for (const Mask& wrong : {Mask(open.size() - 1, 1), Mask(open.size() + 1, 1), Mask()}) {
    expectError(minCutWall(Board{.walls = wrong}, center), ErrorCode::kInvalidInput);
    expectError(minCutWall(Board{.walls = open}, wrong), ErrorCode::kInvalidInput);
    expectError(explainCut(Board{.walls = open}, wrong), ErrorCode::kInvalidInput);
  }
  const Mask tooShort(7, 1);
  expectError(minCutWall(isNever, isMiddle, {.weights = tooShort}), ErrorCode::kInvalidInput);
  expectError(minCutWall(isNever, isMiddle, {.exits = tooShort}), ErrorCode::kInvalidInput);
}

TEST(BadInput, NegativePadding) {
  expectError(minCutWall(isNever, isMiddle, {.padding = -1}), ErrorCode::kInvalidInput);
}

TEST(BadInput, RewardOffTheGridOrOfNegativeWorth) {
  for (const auto& [tile, worth] : {std::pair{-1, 1}, {Size{}.tileCount(), 1}, {500, -1}}) {
    const std::vector tiles{tile};
    const std::vector rewards{Reward{tiles, worth}};
    expectError(minCutWall(isNever, isMiddle, {.rewards = rewards}), ErrorCode::kInvalidInput);
  }
}

}  // namespace
}  // namespace bastion::testing
