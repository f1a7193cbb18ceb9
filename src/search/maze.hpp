#pragma once

// Maps an unknown maze by depth-first search with a robot that walks back the way it came. Each
// wall cell costs one move, and each open cell but the start two.

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

#include "grid/board.hpp"

namespace bastion {

/// Each value is its index in `kSteps`.
enum class Heading : std::uint8_t { kNorth = 0, kEast = 2, kSouth = 4, kWest = 6 };
enum class Answer : std::uint8_t { kBlocked, kMoved, kFound };

/// A cell that the robot cannot reach has `kWallBit`.
enum MazeCell : std::uint8_t { kMazeOpen, kMazeWall, kMazeGoal, kMazeUnseen };

/// The open cells, and a rim of one cell where `kMaxSide` leaves room for it.
struct Maze {
  Size size = {};
  Position start = {};
  /// The first cell that answered `kFound`.
  std::optional<Position> goal = {};
  /// A `MazeCell` for each tile.
  Mask cells = {};

  Board board() const { return {size, cells, Neighbors::kFour}; }
};

class MazeExplorer {
 public:
  MazeExplorer();

  /// The move to make now, or none once all is mapped and the robot is back at the start.
  std::optional<Heading> next() const { return next_; }
  /// Takes the answer to `next()`. After an error nothing has changed.
  [[nodiscard]] std::optional<Error> report(Answer answer);
  /// The map as far as it is known.
  Maze maze() const;

 private:
  // Positions are relative to the start.
  MazeCell cellAt(Position at) const;
  void record(Position at, MazeCell cell);
  std::optional<Error> advance(Heading heading, Answer answer);
  std::optional<Error> retreat(Position to, Answer answer);
  void chooseMove();

  /// Squares of the map, each empty until the robot comes near.
  std::vector<Mask> pages_;
  /// The moves that lead from the start to the robot.
  std::vector<Heading> trail_;
  Position robot_;
  Region openBounds_;
  std::optional<Position> goal_;
  std::optional<Heading> next_;
  /// The start may be a goal, which shows only when the robot first comes back.
  bool hasReturned_ = false;
};

template <std::invocable<Heading> Move>
Result<Maze> exploreMaze(Move move) {
  MazeExplorer explorer;
  while (const auto heading = explorer.next()) {
    if (auto error = explorer.report(move(*heading))) return *error;
  }
  return explorer.maze();
}

}  // namespace bastion
