#pragma once

#include <vector>

#include "plan/options.hpp"
#include "room/room.hpp"
#include "support/fixture_rooms.hpp"

namespace bastion::testing {

inline std::vector<Room> fixtureRoomsToPlan(std::size_t count) {
  std::vector<Room> rooms;
  for (const FixtureRoom& fixture : loadFixtureRooms()) {
    if (rooms.size() == count) break;
    Mask terrain;
    for (const char digit : fixture.terrain) terrain.push_back(digit - '0');
    std::vector<Position> sources;
    sources.reserve(fixture.sources.size());
    for (const auto [x, y] : fixture.sources) sources.push_back({x, y});
    rooms.push_back(*makeRoom(terrain, {fixture.controller.x, fixture.controller.y}, sources,
                              Position{fixture.mineral.x, fixture.mineral.y}));
  }
  return rooms;
}

inline PlanOptions withEffort(int effort) {
  PlanOptions options;
  options.effort = effort;
  return options;
}

}  // namespace bastion::testing
