#include <gtest/gtest.h>

#include "cut/min_cut.hpp"
#include "support/scene.hpp"

namespace bastion::testing {
namespace {

/// Expects walls on the room's `o` tiles.
void expectCut(const DrawnRoom& room, const CutOptions& options = {},
               Neighbors neighbors = Neighbors::kEight) {
  Scene scene = room.scene();
  scene.neighbors = neighbors;
  const auto walls = minCutWall(scene.board(), scene.center, options);
  ASSERT_TRUE(walls.ok()) << walls.error().message;
  EXPECT_EQ(*walls, room.find("o")) << scene.draw(*walls);
}

TEST(DrawnCut, ClosesTheNarrowestPlaces) {
  expectCut(DrawnRoom(R"(
    ###############
    ...#.......#...
    ...o...C...o...
    ...#.......o...
    ###############)"));
}

TEST(DrawnCut, StaysOffTheTilesBesideAnExit) {
  expectCut(DrawnRoom(R"(
    #######
    ##.o..#
    ...oC.#
    ##.o..#
    #######)"));
}

TEST(DrawnCut, ClosesADiagonalGapOnlyWithEightNeighbors) {
  expectCut(DrawnRoom(R"(
    #########
    ....#.C.#
    ...#o...#
    #########)"));
  expectCut(DrawnRoom(R"(
    #########
    ....#.C.#
    ...#....#
    #########)"),
            {}, Neighbors::kFour);
}

TEST(DrawnCut, IgnoresCenterTilesOnNaturalWalls) {
  expectCut(DrawnRoom(R"(
    #@#######
    ...@..###
    ......oC#
    #########)"));
}

TEST(DrawnCut, TakesTheSideThatIsAskedFor) {
  expectCut(DrawnRoom("######## .....oC# ########"));
  expectCut(DrawnRoom("######## ..o...C# ########"), {.closestTo = ClosestTo::kExits});
}

TEST(DrawnCut, StandsOnTheCenterWhenAllowed) {
  const DrawnRoom room("##### ..C.# #####");
  const Scene scene = room.scene();
  const auto walls = minCutWall(scene.board(), scene.center, {.wallsOnCenter = true});
  ASSERT_TRUE(walls.ok());
  EXPECT_EQ(*walls, room.find("C"));
}

TEST(DrawnCut, PadsAcrossANaturalWall) {
  expectCut(DrawnRoom(R"(
    ###########
    #####..C..#
    ###########
    .....o....#
    ###########)"),
            {.padding = 1});
}

TEST(DrawnCut, LeavesOutADeadEndExit) {
  const DrawnRoom room("######### E..oC.... #########");
  const Mask exits = room.mask("E");
  expectCut(room, {.exits = exits});
}

TEST(DrawnCut, PrefersCheapTilesToFewTiles) {
  const DrawnRoom room(R"(
    ##########
    ...o.#...#
    ...o...C.#
    ...o.#...#
    ##########)");
  Mask weights = room.mask("o");
  for (auto& weight : weights) weight = weight != 0 ? 1 : 4;
  expectCut(room, {.weights = weights});
}

TEST(DrawnCut, TakesARewardOnlyIfItIsWorthMoreThanItCosts) {
  const auto expectWith = [](int worth, const DrawnRoom& room) {
    const std::vector tiles{room.scene().size.indexOf(room.find("R").front())};
    const std::vector rewards{Reward{tiles, worth}};
    expectCut(room, {.rewards = rewards, .closestTo = ClosestTo::kExits});
  };
  expectWith(1, DrawnRoom("####### ...R..# ####### ..o.C.# #######"));
  expectWith(2, DrawnRoom("####### ..oR..# ####### ..o.C.# #######"));
}

TEST(DrawnCut, BlamesOnlyTheCenterTilesNearAnExit) {
  const Scene scene = DrawnRoom("######## ..CC..C# ########").scene();
  const auto walls = minCutWall(scene.board(), scene.center);
  ASSERT_FALSE(walls.ok());
  EXPECT_EQ(walls.error().code, ErrorCode::kUnsealable);
  EXPECT_EQ(walls.error().positions, (std::vector<Position>{{2, 1}}));
}

}  // namespace
}  // namespace bastion::testing
