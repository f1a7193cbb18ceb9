#include "support/fixture_rooms.hpp"

#include <cstddef>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string_view>

namespace bastion::testing {
namespace {

/// The outermost `{...}` of `text`. Rooms files have no braces inside their strings.
std::vector<std::string_view> objectsIn(std::string_view text) {
  std::vector<std::string_view> objects;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '{' && depth++ == 0) {
      start = i;
    } else if (text[i] == '}' && --depth == 0) {
      objects.push_back(text.substr(start, i + 1 - start));
    }
  }
  return objects;
}

/// The text from the value of `key` to the end of `object`.
std::string_view afterKey(std::string_view object, const std::string& key) {
  const std::size_t found = object.find('"' + key + '"');
  if (found == std::string_view::npos) {
    throw std::runtime_error("a room in the rooms file has no \"" + key + "\"");
  }
  return object.substr(object.find(':', found) + 1);
}

std::string_view between(std::string_view text, char open, char close) {
  const std::size_t start = text.find(open) + 1;
  return text.substr(start, text.find(close, start) - start);
}

FixtureTile readTile(std::string_view text) {
  const std::string_view tile = between(text, '{', '}');
  return {.x = std::stoi(std::string(afterKey(tile, "x"))),
          .y = std::stoi(std::string(afterKey(tile, "y")))};
}

FixtureRoom readRoom(std::string_view object) {
  FixtureRoom room;
  room.name = between(afterKey(object, "name"), '"', '"');
  room.terrain = between(afterKey(object, "terrain"), '"', '"');
  if (room.terrain.size() != std::size_t{kFixtureRoomSize} * kFixtureRoomSize) {
    throw std::runtime_error("the terrain of " + room.name + " is not 50 by 50");
  }
  room.controller = readTile(afterKey(object, "controller"));
  room.mineral = readTile(afterKey(object, "mineral"));
  for (const auto source : objectsIn(between(afterKey(object, "sources"), '[', ']'))) {
    room.sources.push_back(readTile(source));
  }
  return room;
}

}  // namespace

bool FixtureRoom::isWall(int x, int y) const {
  const int index = y * kFixtureRoomSize + x;
  return (terrain.at(static_cast<std::size_t>(index)) - '0') % 2 == 1;
}

std::string defaultRoomsPath() { return BASTION_FIXTURE_ROOMS; }

std::vector<FixtureRoom> loadFixtureRooms(const std::string& path) {
  const std::ifstream file(path);
  std::ostringstream content;
  content << file.rdbuf();
  const std::string text = content.str();

  std::vector<FixtureRoom> rooms;
  for (const auto object : objectsIn(text)) {
    rooms.push_back(readRoom(object));
  }
  if (rooms.empty()) {
    throw std::runtime_error("cannot read any room from " + path);
  }
  return rooms;
}

}  // namespace bastion::testing
