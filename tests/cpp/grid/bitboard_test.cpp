#include "grid/bitboard.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/scene.hpp"

namespace bastion::testing {
namespace {

constexpr Size kRoom;

/// Expects exactly the tiles for which `isMember` holds, and no stray bit beside the room.
template <class Predicate>
void expectTiles(const Bitboard& board, Predicate isMember) {
  const std::vector<Position> members = membersOf(kRoom, sampleMask(kRoom, isMember));
  Bitboard expected;
  for (const Position at : members) expected.add(tileAt(at));
  EXPECT_EQ(board.positions(), members);
  EXPECT_EQ(board.count(), static_cast<int>(members.size()));
  EXPECT_EQ(board.any(), !members.empty());
  EXPECT_TRUE(board == expected);
}

auto memberOf(const Mask& mask) {
  return [&mask](Position at) { return mask[kRoom.indexOf(at)] != 0; };
}

/// Two random sets. The parameter is the percentage of the room that the first covers.
class RandomBitboards : public ::testing::TestWithParam<int> {
 protected:
  Random random{static_cast<std::uint32_t>(GetParam())};
  const Mask firstMask = random.mask(kRoom, GetParam());
  const Mask secondMask = random.mask(kRoom, 45);
  const Bitboard first = Bitboard::pack(firstMask);
  const Bitboard second = Bitboard::pack(secondMask);
};

TEST_P(RandomBitboards, CombineAsSets) {
  const auto inFirst = memberOf(firstMask);
  const auto inSecond = memberOf(secondMask);
  expectTiles(first & second, [&](Position at) { return inFirst(at) && inSecond(at); });
  expectTiles(first | second, [&](Position at) { return inFirst(at) || inSecond(at); });
  expectTiles(first - second, [&](Position at) { return inFirst(at) && !inSecond(at); });
  expectTiles(~first, [&](Position at) { return !inFirst(at); });
  EXPECT_TRUE((Bitboard(first) &= second) == (first & second));
  EXPECT_TRUE((Bitboard(first) |= second) == (first | second));
  EXPECT_TRUE((Bitboard(first) -= second) == (first - second));
  EXPECT_EQ(first.intersects(second), (first & second).count() > 0);
  EXPECT_FALSE(first.intersects(~first));
}

TEST_P(RandomBitboards, VisitTheirTilesInOrder) {
  std::vector<Position> visited;
  Bitboard left = first;
  for (const Tile tile : first) {
    visited.push_back(positionOf(tile));
    EXPECT_TRUE(left.has(tile));
    left.remove(tile);
    EXPECT_FALSE(left.has(tile));
  }
  EXPECT_EQ(visited, membersOf(kRoom, firstMask));
  EXPECT_FALSE(left.any());
}

TEST_P(RandomBitboards, DilateByRange) {
  const std::vector<Position> members = membersOf(kRoom, firstMask);
  for (const int steps : {0, 1, 2, 5}) {
    expectTiles(first.dilate(steps), [&](Position at) {
      return std::any_of(members.begin(), members.end(),
                         [&](Position member) { return range(at, member) <= steps; });
    });
  }
}

TEST_P(RandomBitboards, FloodAsAWalkDoes) {
  Mask reached = firstMask;
  for (std::vector<Position> waiting = membersOf(kRoom, reached); !waiting.empty();) {
    const Position from = waiting.back();
    waiting.pop_back();
    for (const Position step : kSteps) {
      const Position to = from + step;
      if (!kRoom.contains(to) || !memberOf(secondMask)(to) || memberOf(reached)(to)) continue;
      reached[kRoom.indexOf(to)] = 1;
      waiting.push_back(to);
    }
  }
  expectTiles(first.flood(second), memberOf(reached));
}

TEST_P(RandomBitboards, ShowTheWindowAroundEachTile) {
  for (const Tile tile : ~Bitboard()) {
    unsigned expected = 0;
    for (int bit = 0; bit < 9; ++bit) {
      const Position at = positionOf(tile) + Position{bit % 3 - 1, bit / 3 - 1};
      if (kRoom.contains(at) && memberOf(firstMask)(at)) expected |= 1U << bit;
      ASSERT_EQ(tile + kWindowSteps[bit], tileAt(at));
    }
    ASSERT_EQ(windowAt(first.rows(), tile), expected);
  }
}

INSTANTIATE_TEST_SUITE_P(Percent, RandomBitboards, ::testing::Values(0, 1, 10, 50, 100));

TEST(Bitboard, PacksTheBytesThatShareABit) {
  const Mask bytes = Random(1).bytes(kRoom, 0, 255);
  for (const std::uint8_t bits : {0x01, 0x02, 0x80, 0xFF}) {
    expectTiles(Bitboard::pack(bytes, bits),
                [&](Position at) { return (bytes[kRoom.indexOf(at)] & bits) != 0; });
  }
}

TEST(Bitboard, ClipsARegionToTheRoom) {
  Random random(2);
  const auto line = [&] { return random.between(-20, 80); };
  for (int round = 0; round < 200; ++round) {
    const Region region{line(), line(), line(), line()};
    expectTiles(Bitboard::of(region), [&](Position at) { return region.contains(at); });
  }
}

TEST(Bitboard, ClipsASquareToTheRoom) {
  for (const Position middle : {Position{0, 0}, {49, 0}, {0, 49}, {49, 49}, {20, 30}}) {
    for (const int radius : {0, 1, 3, 70}) {
      expectTiles(Bitboard::around(tileAt(middle), radius),
                  [&](Position at) { return range(at, middle) <= radius; });
    }
  }
}

TEST(Bitboard, FloodsAWindingCorridorFromEitherEnd) {
  const auto isCorridor = [](Position at) {
    return at.x % 2 == 0 || at.y == (at.x % 4 == 1 ? 0 : kRoomSide - 1);
  };
  const Bitboard corridor = Bitboard::pack(sampleMask(kRoom, isCorridor));
  for (const Position end : {Position{0, 49}, {49, 0}}) {
    expectTiles(Bitboard::around(tileAt(end), 0).flood(corridor), isCorridor);
  }
}

}  // namespace
}  // namespace bastion::testing
