#include "support/scene.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace bastion::testing {

std::string Scene::draw(const std::vector<Position>& ramparts) const {
  std::string picture;
  for (int tile = 0; tile < size.tileCount(); ++tile) {
    const Position at = size.positionOf(tile);
    const std::string_view symbols = center[tile] != 0 ? "C@" : ".#";
    if (at.x == 0) picture += '\n';
    const bool hasRampart = std::find(ramparts.begin(), ramparts.end(), at) != ramparts.end();
    picture += hasRampart ? 'o' : symbols[walls[tile] & kWallBit];
  }
  return picture;
}

DrawnRoom::DrawnRoom(std::string_view picture) {
  std::istringstream rows{std::string(picture)};
  for (std::string row; rows >> row;) {
    symbols_ += row;
    size_ = {static_cast<int>(row.size()), size_.height + 1};
    if (static_cast<int>(symbols_.size()) != size_.tileCount()) {
      throw std::invalid_argument("the rows of a drawn room differ in length");
    }
  }
}

Mask DrawnRoom::mask(std::string_view symbols) const {
  return sampleMask(size_, [&](Position at) {
    return symbols.find(symbols_[size_.indexOf(at)]) != std::string_view::npos;
  });
}

std::vector<Position> DrawnRoom::find(std::string_view symbols) const {
  return membersOf(size_, mask(symbols));
}

std::vector<Position> membersOf(Size size, MaskView mask) {
  std::vector<Position> members;
  for (int tile = 0; tile < size.tileCount(); ++tile) {
    if (mask[tile] != 0) members.push_back(size.positionOf(tile));
  }
  return members;
}

bool isOnBorder(Size size, Position at) {
  return !Region{1, 1, size.width - 2, size.height - 2}.contains(at);
}

Scene fixtureScene(const FixtureRoom& room, Position middle, int radius) {
  Mask terrain;
  for (const char digit : room.terrain) terrain.push_back(digit - '0');
  return {Size{}, terrain,
          sampleMask({}, [&](Position at) { return range(at, middle) <= radius; })};
}

Scene randomScene(Random& random, Size size, int openBorder) {
  const int density = random.between(0, 45);
  const auto isWall = [&](Position at) {
    return random.chance(isOnBorder(size, at) ? 100 - openBorder : density);
  };
  Scene scene{size, sampleMask(size, isWall), Mask(size.tileCount())};
  const int margin = std::min(3, (std::min(size.width, size.height) - 1) / 2);
  for (int left = random.between(1, 2 + size.tileCount() / 100); left > 0; --left) {
    const int tile = size.indexOf(random.position(size, margin));
    scene.center[tile] = 1;
    scene.walls[tile] = 0;
  }
  return scene;
}

}  // namespace bastion::testing
