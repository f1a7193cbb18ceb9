#include "search/maze.hpp"

#include <gtest/gtest.h>

#include "support/random.hpp"

namespace bastion {
namespace {

template <class World>
Result<Maze> explore(Position& robot, World answerAt) {
  return exploreMaze([&](Heading heading) {
    const Position to = robot + kSteps[static_cast<int>(heading)];
    const Answer answer = answerAt(to);
    if (answer != Answer::kBlocked) robot = to;
    return answer;
  });
}

TEST(Maze, MapsAllThatCanBeReached) {
  testing::Random random(2);
  for (int round = 0; round < 100; ++round) {
    const Size size{random.between(1, 90), random.between(1, 90)};
    const Position start = random.position(size);
    const Position goal = random.position(size);
    Mask walls = random.mask(size, random.between(0, 40));
    walls[size.indexOf(start)] = 0;
    const auto isOpen = [&](Position at) {
      return size.contains(at) && walls[size.indexOf(at)] == 0;
    };
    const Mask reached = Links(Board{size, walls, Neighbors::kFour})
                             .flood(sampleMask(size, [&](Position at) { return at == start; }),
                                    sampleMask(size, isOpen));

    Position robot = start;
    bool wasFound = false;
    const auto maze = explore(robot, [&](Position at) {
      if (!isOpen(at)) return Answer::kBlocked;
      wasFound |= at == goal;
      return at == goal ? Answer::kFound : Answer::kMoved;
    });
    ASSERT_TRUE(maze.ok());
    const Position shift = maze->start - start;
    const auto isMappedOpen = [&](Position at) {
      return maze->size.contains(at + shift) &&
             !maze->board().isWall(maze->size.indexOf(at + shift));
    };
    EXPECT_EQ(sampleMask(size, isMappedOpen), reached) << round;
    EXPECT_EQ(robot, start);
    EXPECT_EQ(maze->goal, wasFound ? std::optional(goal + shift) : std::nullopt);
  }
}

TEST(Maze, TakesTheLargestSquareFromEachCorner) {
  const Size size{kMaxSide, kMaxSide};
  for (Position robot : {Position{}, Position{kMaxSide - 1, kMaxSide - 1}}) {
    const auto maze = explore(
        robot, [&](Position at) { return size.contains(at) ? Answer::kMoved : Answer::kBlocked; });
    ASSERT_TRUE(maze.ok());
    EXPECT_EQ(maze->size, size);
    EXPECT_EQ(maze->start, robot);
  }
}

TEST(Maze, RefusesAWorldWithNoEdge) {
  EXPECT_EQ(exploreMaze([](Heading) { return Answer::kMoved; }).error().code, ErrorCode::kTooLarge);
}

TEST(Maze, AContradictionChangesNothing) {
  MazeExplorer explorer;
  for (const Answer answer :
       {Answer::kFound, Answer::kBlocked, Answer::kBlocked, Answer::kBlocked}) {
    ASSERT_FALSE(explorer.report(answer));
  }
  const Error error = explorer.report(Answer::kBlocked).value_or(Error{});
  EXPECT_EQ(error.positions, std::vector<Position>(1));
  EXPECT_EQ(explorer.next(), Heading::kSouth);
  ASSERT_FALSE(explorer.report(Answer::kMoved));
  for (int side = 0; side < 3; ++side) ASSERT_FALSE(explorer.report(Answer::kBlocked));
  EXPECT_EQ(explorer.next(), std::nullopt);
  EXPECT_TRUE(explorer.report(Answer::kMoved));
}

}  // namespace
}  // namespace bastion
