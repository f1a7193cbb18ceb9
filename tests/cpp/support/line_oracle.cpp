#include "support/line_oracle.hpp"

namespace bastion::testing {
namespace {

__extension__ using Huge = __int128;

struct Point {
  Huge x, y;
};

int turn(Point a, Point b, Point c) {
  const Huge cross = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  return static_cast<int>(cross > 0) - static_cast<int>(cross < 0);
}

bool liesOn(Point a, Point b, Point c) {
  return turn(a, b, c) == 0 && (a.x - c.x) * (b.x - c.x) + (a.y - c.y) * (b.y - c.y) <= 0;
}

bool segmentsMeet(Point a, Point b, Point c, Point d) {
  return (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) ||
         liesOn(a, b, c) || liesOn(a, b, d) || liesOn(c, d, a) || liesOn(c, d, b);
}

}  // namespace

Mask brokenByTestingEveryLink(Size size, Line line) {
  const auto corner = [](Position at) { return Point{Huge{2} * at.x, Huge{2} * at.y}; };
  const auto center = [](Position at) { return Point{2 * at.x + 1, 2 * at.y + 1}; };
  Mask broken(size.tileCount());
  for (int tile = 0; tile < size.tileCount(); ++tile) {
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      const Position from = size.positionOf(tile);
      const Position to = from + kSteps[direction];
      if (size.contains(to) &&
          segmentsMeet(corner(line.p1), corner(line.p2), center(from), center(to))) {
        broken[tile] |= 1U << direction;
      }
    }
  }
  return broken;
}

}  // namespace bastion::testing
