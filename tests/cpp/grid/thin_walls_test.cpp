#include "grid/thin_walls.hpp"

#include <gtest/gtest.h>

#include <array>
#include <climits>

#include "support/random.hpp"

namespace bastion {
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

/// Returns whether the line breaks anything.
bool expectExact(Size size, Line line) {
  EXPECT_EQ(*breakLines(size, std::array{line}), brokenByTestingEveryLink(size, line))
      << line.p1.x << ',' << line.p1.y << " to " << line.p2.x << ',' << line.p2.y;
  return !linksTouchedBy(size, line).empty();
}

TEST(ThinWalls, EveryLineOnAndAroundASmallGridIsExact) {
  const Size lattice{9, 8};
  const Position margin{2, 2};
  for (int from = 0; from < lattice.tileCount(); ++from) {
    for (int to = 0; to < lattice.tileCount(); ++to) {
      expectExact({4, 3}, {lattice.positionOf(from) - margin, lattice.positionOf(to) - margin});
    }
  }
}

TEST(ThinWalls, RandomLinesOfAnyLengthAreExact) {
  testing::Random random(7);
  for (const int reach : {30, 1000, 1'000'000'000}) {
    int hits = 0;
    for (int round = 0; round < 300; ++round) {
      const Size size{random.between(1, 20), random.between(1, 20)};
      const Position away{random.between(-reach, reach), random.between(-reach, reach)};
      const Line line{random.position(size) + away, random.position(size) - away};
      hits += static_cast<int>(expectExact(size, line));
    }
    EXPECT_GT(hits, 200);
  }
}

TEST(ThinWalls, ExtremeEndsDoNotOverflow) {
  const std::array values{INT_MIN, INT_MIN + 1, 0, 3, INT_MAX - 1, INT_MAX};
  for (const int x1 : values) {
    for (const int y1 : values) {
      for (const int x2 : values) {
        for (const int y2 : values) expectExact({5, 5}, {{x1, y1}, {x2, y2}});
      }
    }
  }
}

TEST(ThinWalls, ALineAcrossTheGridPartsIt) {
  const Size size{12, 12};
  const Mask walls(size.tileCount());
  const Mask everywhere(size.tileCount(), 1);
  const Mask corner = sampleMask(size, [](Position at) { return at == Position{}; });
  for (const Neighbors neighbors : {Neighbors::kFour, Neighbors::kEight}) {
    for (int top = 2; top <= 10; ++top) {
      const Mask broken = *breakLines(size, std::array{Line{{top, 0}, {5, 12}}});
      const Mask reached = Links({size, walls, neighbors, broken}).flood(corner, everywhere);
      EXPECT_NE(reached[size.indexOf({0, 11})], 0);
      EXPECT_EQ(reached.back(), 0);
    }
  }
}

TEST(ThinWalls, RefusesABadSize) {
  EXPECT_EQ(breakLines({0, 5}, {}).error().code, ErrorCode::kInvalidInput);
  EXPECT_EQ(breakLines({5, kMaxSide + 1}, {}).error().code, ErrorCode::kTooLarge);
}

}  // namespace
}  // namespace bastion
