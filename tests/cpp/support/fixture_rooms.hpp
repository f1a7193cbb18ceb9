#pragma once

#include <string>
#include <vector>

namespace bastion::testing {

inline constexpr int kFixtureRoomSize = 50;

struct FixtureTile {
  int x = 0;
  int y = 0;
};

/// A room as a rooms file stores it. `terrain` holds one digit a tile, row by row.
struct FixtureRoom {
  std::string name;
  std::string terrain;
  FixtureTile controller;
  std::vector<FixtureTile> sources;
  FixtureTile mineral;

  [[nodiscard]] bool isWall(int x, int y) const;
};

/// The path of tests/fixtures/rooms.json.
std::string defaultRoomsPath();

/// Reads a JSON list of `{name, terrain, controller, sources, mineral}`.
/// Throws `std::runtime_error` if the file is unreadable, has no room, or a room lacks a field.
std::vector<FixtureRoom> loadFixtureRooms(const std::string& path = defaultRoomsPath());

}  // namespace bastion::testing
