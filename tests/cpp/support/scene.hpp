#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "grid/board.hpp"
#include "support/fixture_rooms.hpp"
#include "support/random.hpp"

namespace bastion {

inline void PrintTo(Position at, std::ostream* out) { *out << '(' << at.x << ", " << at.y << ')'; }

namespace testing {

/// A grid with its walls and center, which owns the masks that a `Board` only views.
struct Scene {
  Size size;
  Mask walls;
  Mask center;
  Neighbors neighbors = Neighbors::kEight;

  Board board() const { return {size, walls, neighbors}; }
  /// One line a row: `#` is a natural wall, `C` the center, `@` both, and `o` one of `ramparts`.
  std::string draw(const std::vector<Position>& ramparts = {}) const;
};

/// A scene drawn as `Scene::draw` does, indented at will. Any other character marks open ground.
class DrawnRoom {
 public:
  explicit DrawnRoom(std::string_view picture);

  Scene scene() const { return {size_, mask("#@"), mask("C@")}; }
  /// The tiles that show one of `symbols`.
  Mask mask(std::string_view symbols) const;
  std::vector<Position> find(std::string_view symbols) const;

 private:
  Size size_{0, 0};
  std::string symbols_;
};

/// The members of `mask`, sorted by y, then x.
std::vector<Position> membersOf(Size size, MaskView mask);

bool isOnBorder(Size size, Position at);

/// The room's terrain, with the tiles within `radius` of `middle` as the center.
Scene fixtureScene(const FixtureRoom& room, Position middle, int radius);

/// Scattered walls and a center of a few tiles. `openBorder` is the percentage of exits.
Scene randomScene(Random& random, Size size, int openBorder);

}  // namespace testing
}  // namespace bastion
