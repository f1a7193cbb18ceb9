#include "search/maze.hpp"

#include <algorithm>

namespace bastion {
namespace {

constexpr int kPageSide = 64;
/// The robot can bump into a wall `kMaxSide` cells from the start in each direction.
constexpr int kPagesAcross = 2 * kMaxSide / kPageSide + 1;
constexpr Size kPages{kPagesAcross, kPagesAcross};
constexpr Size kPage{kPageSide, kPageSide};

int pageOf(Position at) {
  return kPages.indexOf({(at.x + kMaxSide) / kPageSide, (at.y + kMaxSide) / kPageSide});
}

int slotOf(Position at) {
  return kPage.indexOf({(at.x + kMaxSide) % kPageSide, (at.y + kMaxSide) % kPageSide});
}

Position stepOf(Heading heading) { return kSteps[static_cast<int>(heading)]; }

Size sizeOf(Region region) {
  return {region.right - region.left + 1, region.bottom - region.top + 1};
}

MazeCell cellFor(Answer answer) {
  if (answer == Answer::kBlocked) return kMazeWall;
  return answer == Answer::kFound ? kMazeGoal : kMazeOpen;
}

}  // namespace

MazeExplorer::MazeExplorer() : pages_(kPages.tileCount()) {
  record({}, kMazeOpen);
  chooseMove();
}

MazeCell MazeExplorer::cellAt(Position at) const {
  const Mask& page = pages_[pageOf(at)];
  return page.empty() ? kMazeUnseen : static_cast<MazeCell>(page[slotOf(at)]);
}

void MazeExplorer::record(Position at, MazeCell cell) {
  Mask& page = pages_[pageOf(at)];
  if (page.empty()) page = Mask(kPage.tileCount(), kMazeUnseen);
  page[slotOf(at)] = cell;
  if (cell == kMazeGoal && !goal_) goal_ = at;
}

void MazeExplorer::chooseMove() {
  // A fixed order runs straight across open ground, so that a missing edge soon shows.
  for (const Heading heading : {Heading::kNorth, Heading::kEast, Heading::kSouth, Heading::kWest}) {
    next_ = heading;
    if (cellAt(robot_ + stepOf(heading)) == kMazeUnseen) return;
  }
  next_.reset();
  if (!trail_.empty()) next_ = static_cast<Heading>(opposite(static_cast<int>(trail_.back())));
}

std::optional<Error> MazeExplorer::advance(Heading heading, Answer answer) {
  const Position to = robot_ + stepOf(heading);
  if (answer != Answer::kBlocked) {
    const Region bounds = openBounds_.including(to);
    const Size size = sizeOf(bounds);
    if (std::max(size.width, size.height) > kMaxSide) {
      return Error{ErrorCode::kTooLarge,
                   "the maze is over 1024 cells across or has no edge; answer \"blocked\" at one"};
    }
    openBounds_ = bounds;
    robot_ = to;
    trail_.push_back(heading);
  }
  record(to, cellFor(answer));
  return {};
}

std::optional<Error> MazeExplorer::retreat(Position to, Answer answer) {
  const bool isFirstReturn = to == Position{} && !hasReturned_;
  if (isFirstReturn ? answer == Answer::kBlocked : cellFor(answer) != cellAt(to))
    return invalidInput(
        "the robot contradicts itself: a cell where it has been (counted from the start) "
        "now gives another answer; the maze must not change",
        {to});
  hasReturned_ |= isFirstReturn;
  record(to, cellFor(answer));
  robot_ = to;
  trail_.pop_back();
  return {};
}

std::optional<Error> MazeExplorer::report(Answer answer) {
  if (!next_) return invalidInput("the maze is mapped; no move is left");
  const Position to = robot_ + stepOf(*next_);
  auto error = cellAt(to) == kMazeUnseen ? advance(*next_, answer) : retreat(to, answer);
  if (!error) chooseMove();
  return error;
}

Maze MazeExplorer::maze() const {
  const Size open = sizeOf(openBounds_);
  const Position rim{open.width + 2 <= kMaxSide ? 1 : 0, open.height + 2 <= kMaxSide ? 1 : 0};
  const Position start = rim - Position{openBounds_.left, openBounds_.top};
  Maze maze{.size = {open.width + 2 * rim.x, open.height + 2 * rim.y}, .start = start};
  if (goal_) maze.goal = *goal_ + start;
  maze.cells = Mask(maze.size.tileCount());
  for (int tile = 0; tile < maze.size.tileCount(); ++tile) {
    maze.cells[tile] = cellAt(maze.size.positionOf(tile) - start);
  }
  return maze;
}

}  // namespace bastion
