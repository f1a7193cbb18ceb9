#include "drawn_base.hpp"

namespace bastion {
namespace {

using enum Structure;
using CheckOptions = testing::DrawnBase;

TEST_F(CheckOptions, WantsWhatIsKept) {
  keep(kObserver, {26, 19});
  EXPECT_EQ(broken(), "");
  keep(kRoad, {13, 19});
  EXPECT_EQ(broken(), "keep");
}

TEST_F(CheckOptions, WantsAvoidedTilesEmpty) {
  options.avoid.add(tileAt({13, 19}));
  EXPECT_EQ(broken(), "");
  options.avoid.add(tileAt({13, 17}));
  EXPECT_EQ(broken(), "avoid");
}

TEST_F(CheckOptions, WantsTheStorageOnTheAnchor) {
  options.anchor = {16, 17};
  EXPECT_EQ(broken(), "");
  options.anchor = {16, 18};
  EXPECT_EQ(broken(), "anchor");
}

TEST_F(CheckOptions, WantsEnclosedThingsInside) {
  options.enclose = {.controller = true, .mineral = true, .tiles = Bitboard::of({9, 5, 12, 20})};
  EXPECT_EQ(broken(), "");
  options.enclose.tiles.add(tileAt({8, 20}));
  EXPECT_EQ(broken(), "enclose");
  options.enclose = {.sources = true, .tiles = {}};
  EXPECT_EQ(broken(), "enclose");
}

TEST_F(CheckOptions, SpacesSpawnsUnlessBothAreKept) {
  options.nukeSpacing = true;
  keep(kSpawn, {15, 15});
  EXPECT_EQ(broken(), "nukeSpacing");
  keep(kSpawn, {18, 16});
  EXPECT_EQ(broken(), "");
}

TEST_F(CheckOptions, IgnoresExitsThatNoAttackerUses) {
  for (int x = 29; x < kRoomSide; ++x) terrain[Size{}.indexOf({x, 11})] = 0;
  options.exits = Bitboard::of({0, 0, 0, 49});
  finish();
  EXPECT_EQ(broken(), "");
  options.exits.reset();
  EXPECT_TRUE(broken().starts_with("sealed"));
}

TEST_F(CheckOptions, GivesWayToALimitOfNone) {
  const Layout full = layout;
  for (const Structure type : kStructures) {
    layout = full;
    options = {};
    limit(type, 0);
    if (type == kLab) layout.inputLabs = {};
    finish();
    EXPECT_TRUE(plan.buildings[type].empty());
    EXPECT_EQ(broken(), "") << kStructureNames[type];
  }
}

TEST_F(CheckOptions, GivesWayToFewSpawnsAndLabs) {
  limit(kSpawn, 2);
  limit(kLab, 2);
  layout.inputLabs = {};
  finish();
  EXPECT_EQ(broken(), "");
}

TEST_F(CheckOptions, AsksForOneClusterOfManyLabs) {
  options.limits[kLab].back() = 11;
  add(kLab, {12, 19}, 8);
  EXPECT_EQ(broken(), "");
  move(kLab, {22, 19}, {13, 19});
  EXPECT_EQ(broken(), "industry spots");
}

TEST_F(CheckOptions, GivesWayToFewLinksOnlyIfNoneIsIdle) {
  limit(kLink, 3);
  finish();
  EXPECT_EQ(broken(), "");
  move(kLink, {4, 18}, {25, 20});
  EXPECT_EQ(broken(), "economy");
  keep(kLink, {25, 20});
  EXPECT_EQ(broken(), "");
}

TEST_F(CheckOptions, GivesWayToKeptContainersThatUseUpTheLimit) {
  remove(kContainer, {29, 14});
  remove(kContainer, {16, 16});
  for (int x = 12; x < 15; ++x) add(kContainer, {x, 19}, 2);
  for (int x = 12; x < 14; ++x) keep(kContainer, {x, 19});
  EXPECT_EQ(broken(), "economy");
  keep(kContainer, {14, 19});
  EXPECT_EQ(broken(), "");
}

TEST_F(CheckOptions, GivesWayToKeptBarriersAndRoads) {
  add(kRoad, {26, 19}, 8);
  add(kWall, {13, 19}, 4);
  for (const Position at : {Position{8, 19}, {8, 20}}) {
    remove(kRampart, at);
    remove(kRoad, at);
    add(kWall, at, 4);
  }
  EXPECT_EQ(broken(), "placement defense waste");
  keep(kRoad, {26, 19});
  keep(kWall, {13, 19});
  keep(kWall, {8, 20});
  EXPECT_EQ(broken(), "defense");
  keep(kWall, {8, 19});
  EXPECT_EQ(broken(), "");
}

TEST_F(CheckOptions, GivesWayToKeptGeometry) {
  plan.inputLabs = {};
  move(kFactory, {16, 15}, {13, 19});
  move(kLab, {22, 19}, {12, 20});
  move(kSpawn, {27, 16}, {19, 18});
  std::swap(plan.buildings[kExtension].front().rcl, building(kExtension, {28, 10}).rcl);
  keep(kLab, {21, 18});
  keep(kSpawn, {15, 15});
  EXPECT_EQ(broken(), "growth defense industry");
  keep(kExtension, {28, 10});
  keep(kFactory, {13, 19});
  keep(kLab, {12, 20});
  keep(kSpawn, {18, 16});
  keep(kSpawn, {19, 18});
  EXPECT_EQ(broken(), "");
}

TEST_F(CheckOptions, GivesWayToAKeptTerminalFarFromTheKeptStorage) {
  move(kTerminal, {15, 16}, {25, 20});
  keep(kStorage, {16, 17});
  EXPECT_NE(broken().find("access"), std::string::npos);
  keep(kTerminal, {25, 20});
  EXPECT_EQ(broken(), "");
}

TEST_F(CheckOptions, GivesWayToWhatKeptStructuresCutOff) {
  for (const Position at : {Position{19, 21}, {19, 22}}) terrain[Size{}.indexOf(at)] = 0;
  finish();
  move(kTower, {12, 16}, {19, 22});
  move(kObserver, {26, 19}, {19, 21});
  keep(kTower, {19, 22});
  EXPECT_EQ(broken(), "access");
  keep(kObserver, {19, 21});
  EXPECT_EQ(broken(), "");
}

TEST_F(CheckOptions, AsksOnlyARampartOfAKeptSpawnThatCannotBeEnclosed) {
  layout.structures[kSpawn].remove(tileAt({27, 16}));
  layout.structures[kSpawn].add(tileAt({2, 15}));
  finish();
  EXPECT_EQ(broken(), "access");
  keep(kSpawn, {2, 15});
  layout.firstSpawn = tileAt({2, 15});
  keep(kStorage, {16, 17});
  finish();
  EXPECT_EQ(broken(), "");
  remove(kRampart, {2, 15});
  EXPECT_EQ(broken(), "sealed");
}

}  // namespace
}  // namespace bastion
