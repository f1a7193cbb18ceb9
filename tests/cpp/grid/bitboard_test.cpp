#include "grid/bitboard.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include "grid/patch.hpp"
#include "grid/window.hpp"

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
    const Bitboard expected = first & Bitboard::around(tile, 1);
    const Window window(first, tile);
    Bitboard visited;
    window.forEach([&](Tile each, bool isSide) {
      const auto [x, y] = positionOf(each) - positionOf(tile);
      EXPECT_EQ(isSide, std::abs(x) + std::abs(y) == 1);
      visited.add(each);
    });
    ASSERT_EQ(visited, expected);
    ASSERT_EQ(window.count(), expected.count());
    ASSERT_EQ(window.intersects(Window(second, tile)), expected.intersects(second));
  }
}

TEST_P(RandomBitboards, VisitTheirTilesInARegion) {
  for (const Region region :
       {Region{-3, -3, 4, 9}, {40, 45, 70, 70}, {7, 7, 7, 30}, {9, 9, 8, 9}}) {
    std::vector<Position> visited;
    first.forEachIn(region, [&](Tile tile) { visited.push_back(positionOf(tile)); });
    std::vector<Position> expected = first.positions();
    std::erase_if(expected, [&](Position at) { return !region.contains(at); });
    EXPECT_EQ(visited, expected);
  }
}

TEST_P(RandomBitboards, GiveInABandWhatTheyGiveAsAWhole) {
  const Bitboard some = first & Bitboard::of({0, 11, 49, 20});
  RowSet occupied;
  for (const Tile tile : some) occupied.add(tile);
  EXPECT_EQ(occupied.bits(), some.occupiedRows());
  if (!occupied.any()) return;
  const Band band(occupied);
  Bitboard grown;
  RowSet::Collector rows;
  for (const RowPair at : band) {
    at.put(grown, at.dilated(some) & at.of(second));
    rows.note(at, at.of(some));
  }
  EXPECT_EQ(grown, some.dilate() & second);
  Bitboard listed;
  for (const int row : rows.found()) {
    for (const Tile tile : tilesInRow(some, row)) listed.add(tile);
  }
  EXPECT_EQ(listed, some);
}

TEST_P(RandomBitboards, GiveInAFrameWhatTheyGiveAsAWhole) {
  for (const Region region :
       {Region{0, 0, 29, 9}, {20, 37, 49, 49}, {5, 11, 35, 20}, {0, 0, 49, 49}}) {
    const Bitboard some = first & Bitboard::of(region);
    const Frame frame(some);
    Patch inner;
    Patch other;
    Patch grown;
    frame.cut(some, inner);
    frame.cut(second, other);
    frame.assign(grown, [&](PatchPlace at) { return at.dilated(inner) & at.of(other); });
    EXPECT_EQ(frame.boardOf(grown), some.dilate() & second);
    EXPECT_EQ(frame.count([&](PatchPlace at) { return at.of(inner) - at.of(other); }),
              (some - second).count());
    for (const Tile tile : some) ASSERT_EQ(frame.has(other, tile), second.has(tile));
  }
}

TEST(Bitboard, HasDiagonalsThroughACenter) {
  expectTiles(Bitboard::diagonals({31, 7}, 4, 6), [](Position at) {
    return (at.x - 31 - (at.y - 7)) % 4 == 0 || (at.x - 31 + (at.y - 7)) % 6 == 0;
  });
}

TEST(Frame, FindsTheHolesOfClosedRingsAloneWhetherNarrowOrWide) {
  for (const int left : {11, 1}) {
    const Bitboard hole = Bitboard::of({left, 11, 14, 12});
    const Bitboard bay = Bitboard::of({31, 11, 34, 12}) | Bitboard::of({34, 11, 34, 13});
    const Bitboard rings = (hole.dilate() - hole) | (Bitboard::of({30, 10, 35, 13}) - bay);
    const Frame frame(rings);
    Patch ring;
    Patch holes;
    frame.cut(rings, ring);
    frame.findHoles(ring, holes);
    EXPECT_EQ(frame.boardOf(holes), hole);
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
