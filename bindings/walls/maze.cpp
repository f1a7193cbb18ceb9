#include "search/maze.hpp"

#include <emscripten/bind.h>

#include "exchange.hpp"

namespace bastion::bindings {
namespace {

// The requests that follow the values of `Answer`.
constexpr int kStart = 3;
constexpr int kMap = 4;

// An instance serves one explorer at a time.
std::optional<MazeExplorer> explorer;
Maze maze;

/// `kMap` replies with the size, the address of the cells, and a list of the start and any goal.
/// `kStart` and an `Answer` reply with the next `Heading`, or with -1 at the end.
Address explore(int request) {
  if (request == kStart || !explorer) explorer.emplace();
  if (request == kMap) {
    maze = explorer->maze();
    const std::array places{maze.start, maze.goal.value_or(Position{})};
    Reply reply;
    reply.add(maze.size.width).add(maze.size.height);
    reply.add(static_cast<int>(reinterpret_cast<Address>(maze.cells.data())));
    return reply.add(std::span(places).first(maze.goal ? 2 : 1)).address();
  }
  if (request != kStart) {
    if (auto error = explorer->report(static_cast<Answer>(request))) return Reply::failure(*error);
  }
  const auto heading = explorer->next();
  return Reply().add(heading ? static_cast<int>(*heading) : -1).address();
}

}  // namespace

EMSCRIPTEN_BINDINGS(maze) { emscripten::function("explore", &explore); }

}  // namespace bastion::bindings
