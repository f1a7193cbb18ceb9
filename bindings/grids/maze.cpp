#include "search/maze.hpp"

#include "record.hpp"

namespace bastion::bindings {
namespace {

// An instance serves one explorer at a time. The other calls need `startMaze` first.
std::optional<MazeExplorer> explorer;

// NOLINTBEGIN(bugprone-unchecked-optional-access)
void startMaze() { explorer.emplace(); }
std::optional<Heading> nextMove() { return explorer->next(); }
std::optional<Error> reportMove(Answer answer) { return explorer->report(answer); }
Maze mazeSoFar() { return explorer->maze(); }
// NOLINTEND(bugprone-unchecked-optional-access)

}  // namespace

EMSCRIPTEN_BINDINGS(maze) {
  emscripten::enum_<Heading>("Heading")
      .value("north", Heading::kNorth)
      .value("east", Heading::kEast)
      .value("south", Heading::kSouth)
      .value("west", Heading::kWest);
  emscripten::register_optional<Heading>();
  emscripten::enum_<Answer>("Answer")
      .value("blocked", Answer::kBlocked)
      .value("moved", Answer::kMoved)
      .value("found", Answer::kFound);
  Record<Maze>("Maze")
      .member<&Maze::size, &Size::width>("width")
      .member<&Maze::size, &Size::height>("height")
      .member<&Maze::start>("start")
      .member<&Maze::goal>("goal")
      .member<&Maze::cells>("cells");

  emscripten::function("startMaze", &startMaze);
  emscripten::function("nextMove", &nextMove);
  emscripten::function("reportMove(answer)", &reportMove);
  declareFunction("mazeSoFar", &mazeSoFar);
}

}  // namespace bastion::bindings
