#include "room/room.hpp"

#include <gtest/gtest.h>

#include "room/rules.hpp"
#include "room/structures.hpp"

namespace bastion {
namespace {

using enum Structure;

constexpr Position kController{20, 20};
const std::vector<Position> kSources{{10, 10}, {30, 12}};
constexpr Position kMineral{40, 40};

/// Open but for a border of walls with one exit, at 0,25.
Mask walledTerrain() {
  return sampleMask(Size{}, [](Position at) {
    return !Region{1, 1, 48, 48}.contains(at) && at != Position{0, 25};
  });
}

TEST(Room, KeepsStructuresFromBesideExitsButNotRoadsOrContainers) {
  const Room room = *makeRoom(walledTerrain(), kController, kSources, kMineral);
  EXPECT_EQ(room.exits.positions(), (std::vector<Position>{{0, 25}}));
  EXPECT_EQ(((room.open & room.interior) - room.sitesFor(kRampart)).positions(),
            (std::vector<Position>{{1, 24}, {1, 25}, {1, 26}}));
  for (const Structure type : {kRoad, kContainer}) {
    EXPECT_EQ(room.sitesFor(type), room.interior - room.features);
  }
  EXPECT_EQ(room.sitesFor(kExtractor).positions(), std::vector{kMineral});
}

TEST(Room, TakesASwampyWallForAWallThatOnlyARoadFits) {
  Mask terrain = walledTerrain();
  terrain[Size{}.indexOf({5, 5})] = kWallBit | kSwampBit;
  terrain[Size{}.indexOf({6, 5})] = kSwampBit;
  const Room room = *makeRoom(terrain, kController, kSources, kMineral);
  EXPECT_EQ(room.swamps.positions(), (std::vector<Position>{{6, 5}}));
  for (const Structure type : kStructures) {
    EXPECT_EQ(room.sitesFor(type).has(tileAt({5, 5})), type == kRoad) << kStructureNames[type];
  }
}

TEST(Room, ListsTheSourcesBeforeTheMineral) {
  std::vector<Tile> mined{tileAt(kSources[0]), tileAt(kSources[1])};
  const Room bare = *makeRoom(walledTerrain(), kController, kSources, std::nullopt);
  EXPECT_EQ(bare.mined(), mined);
  EXPECT_FALSE(bare.sitesFor(kExtractor).any());
  mined.push_back(tileAt(kMineral));
  EXPECT_EQ(makeRoom(walledTerrain(), kController, kSources, kMineral)->mined(), mined);
}

TEST(Room, RefusesWhatIsNoRoom) {
  const Mask terrain = walledTerrain();
  const std::vector<Position> five{{2, 2}, {3, 3}, {4, 4}, {5, 5}, {6, 6}};
  EXPECT_FALSE(makeRoom(Mask(2499), kController, kSources, kMineral));
  EXPECT_FALSE(makeRoom(terrain, kController, {}, kMineral));
  EXPECT_FALSE(makeRoom(terrain, kController, five, kMineral));
  for (const Position at : {kController, Position{0, 25}, Position{-3, 900}}) {
    const Result<Room> room = makeRoom(terrain, kController, kSources, at);
    ASSERT_FALSE(room);
    EXPECT_EQ(room.error().positions, std::vector{at});
  }
}

TEST(Structures, GroupsItsTypes) {
  Structures structures;
  for (const Structure type : kStructures) structures[type].add(tileAt({int(type), 1}));
  EXPECT_EQ(structures.core(), Bitboard::of({0, 1, 9, 1}));
  EXPECT_EQ(structures.obstacles(), structures.core() | structures[kLink] | structures[kWall]);
  EXPECT_EQ(structures.barriers().positions(), (std::vector<Position>{{11, 1}, {15, 1}}));
  EXPECT_EQ(structures.refilled(), Bitboard::of({0, 1, 2, 1}));
}

TEST(Rules, TowerDamageFallsBetweenRanges5And20) {
  EXPECT_EQ(towerDamage(1), 600);
  EXPECT_EQ(towerDamage(5), 600);
  EXPECT_EQ(towerDamage(6), 570);
  EXPECT_EQ(towerDamage(20), 150);
  EXPECT_EQ(towerDamage(49), 150);
}

}  // namespace
}  // namespace bastion
