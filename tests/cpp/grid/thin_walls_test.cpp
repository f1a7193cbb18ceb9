#include "grid/thin_walls.hpp"

#include <gtest/gtest.h>

#include <array>
#include <climits>

#include "support/line_oracle.hpp"
#include "support/random.hpp"

namespace bastion {
namespace {

using testing::brokenByTestingEveryLink;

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
