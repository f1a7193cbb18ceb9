// Cuts and plans a room that is open but for its border, which has one exit.

#include <array>
#include <iostream>

#include "cut/min_cut.hpp"
#include "plan/planner.hpp"

int main() {
  using bastion::Position;
  const auto isWall = [](Position at) {
    const bool isExit = at.y == 0 && at.x >= 20 && at.x < 25;
    return !isExit && !bastion::Region{1, 1, 48, 48}.contains(at);
  };
  const auto isCenter = [](Position at) { return bastion::Region{20, 20, 30, 30}.contains(at); };
  const auto walls = bastion::minCutWall(isWall, isCenter);
  if (!walls) {
    std::cerr << walls.error().message << '\n';
    return 1;
  }
  std::cout << walls->size() << " walls\n";

  const std::array sources{Position{10, 12}, Position{38, 15}};
  const auto room = bastion::makeRoom(bastion::sampleMask({}, isWall), {25, 30}, sources, {});
  const auto plan = bastion::planRoom(*room);
  if (!plan) {
    std::cerr << plan.error().message << '\n';
    return 1;
  }
  std::cout << plan->buildings[bastion::Structure::kExtension].size() << " extensions\n";
}
