#include "grid/board.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/scene.hpp"

namespace bastion::testing {
namespace {

TEST(DilateMask, EqualsARangeCheck) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Size size{random.between(1, 20), random.between(1, 20)};
    const Mask mask = random.mask(size, 3);
    const int radius = random.between(0, round % 10 == 0 ? 30 : 4);
    const std::vector<Position> members = membersOf(size, mask);
    const Mask expected = sampleMask(size, [&](Position at) {
      return std::any_of(members.begin(), members.end(),
                         [&](Position member) { return range(at, member) <= radius; });
    });
    ASSERT_EQ(membersOf(size, dilateMask(size, mask, radius)), membersOf(size, expected));
  }
}

TEST(Links, LeadToEachOpenNeighborAndNeverOffTheGrid) {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    const Size size{random.between(1, 20), random.between(1, 6)};
    const Mask terrain = random.bytes(size, 0, 3);
    const bool hasDiagonals = random.chance(50);
    const Links links({size, terrain, hasDiagonals ? Neighbors::kEight : Neighbors::kFour});
    for (int tile = 0; tile < size.tileCount(); ++tile) {
      const Position from = size.positionOf(tile);
      Mask visits(size.tileCount());
      links.forEachNeighbor(tile, [&](int next) { ++visits.at(next); });
      ASSERT_EQ(visits, sampleMask(size, [&](Position to) {
                  return range(from, to) == 1 && terrain[size.indexOf(to)] % 2 == 0 &&
                         (hasDiagonals || from.x == to.x || from.y == to.y);
                }));
    }
  }
}

TEST(Links, GrowByOneStepAndFloodOverPassableTiles) {
  const DrawnRoom room(R"(
    S1##.
    1#2x.
    222#.)");
  const Scene scene = room.scene();
  const Links links(scene.board());
  EXPECT_EQ(membersOf(scene.size, links.grow(room.mask("S"))), room.find("S1"));
  EXPECT_EQ(membersOf(scene.size, links.flood(room.mask("S"), room.mask("12.#"))),
            room.find("S12"));
}

}  // namespace
}  // namespace bastion::testing
