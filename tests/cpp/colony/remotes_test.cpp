#include <gtest/gtest.h>

#include "colony/earnings.hpp"
#include "support/colony_rules.hpp"
#include "support/scene.hpp"

namespace bastion::testing {
namespace {

/// The top left corners of a home and of the room to its west, side by side, with `|` for the
/// border. All else is wall. `O` is the storage, `$` a source and `~` a swamp; `+` and `c` are
/// open.
struct DrawnColony : Colony {
  explicit DrawnColony(std::string_view text) : picture(text) {
    const int border = picture.find("|").front().x;
    const auto inRoom = [&](Position at) {
      return Position{at.x < border ? at.x - border + kRoomSide : at.x - border - 1, at.y};
    };
    terrains.assign(2, Mask(Size{}.tileCount(), kWallBit));
    for (const Position at : picture.find(".+cO~"))
      terrains[at.x < border ? 1 : 0][Size{}.indexOf(inRoom(at))] = 0;
    for (const Position at : picture.find("~"))
      terrains[at.x < border ? 1 : 0][Size{}.indexOf(inRoom(at))] = kSwampBit;
    home = *makeRoom(terrains[0], {40, 40}, std::array{Position{30, 30}}, {});
    for (const Position at : picture.find("O"))
      plan.buildings[Structure::kStorage].push_back({inRoom(at)});
    ColonyRoom& west = around.rooms.emplace_back(ColonyRoom{{-1, 0}, terrains[1]});
    for (const Position at : picture.find("$")) west.sources.push_back(inRoom(at));
  }

  /// Expects containers on the picture's `c` tiles, and roads on its `+` tiles.
  Remotes expectAsDrawn() const {
    Remotes remotes = searchRemotes(*this);
    EXPECT_EQ(checkRemotes(*this, remotes), "");
    const int border = picture.find("|").front().x;
    const auto drawnTile = [&](int room, Position at) {
      return tileAt({at.x + border + (room == kHomeRoom ? 1 : -kRoomSide), at.y});
    };
    Bitboard roads;
    Bitboard containers;
    for (const RemoteRoad& road : remotes.roads) roads.add(drawnTile(road.room, road.at));
    for (const Mine& mine : remotes.mines) containers.add(drawnTile(mine.room, mine.container));
    EXPECT_EQ(roads.positions(), picture.find("+"));
    EXPECT_EQ(containers.positions(), picture.find("c"));
    return remotes;
  }

  DrawnRoom picture;
};

TEST(Remotes, PaveBothSidesOfTheBorderAndFollowTheLedger) {
  const DrawnColony drawn(R"(
    #######|######
    $c++++.|.+++O#
    #######|######)");
  const Remotes remotes = drawn.expectAsDrawn();
  ASSERT_EQ(remotes.mines.size(), 1U);
  // Seven roads, and the pair of exits as one step.
  EXPECT_EQ(remotes.mines[0].distance, 8);
  EXPECT_NEAR(remotes.net, 9.5 - 800.0 / 1492 - 0.02 * 8 - 0.0026 * 7 - 650.0 / 592, 1e-9);
}

TEST(Remotes, GoAroundASwampAndShareARoad) {
  DrawnColony(R"(
    #########|######
    $c+##~###|######
    ###++~++.|.+++O#
    $c+##+###|######
    #########|######)")
      .expectAsDrawn();
}

TEST(Remotes, CrossOnlyWhereExitsMeet) {
  DrawnColony(R"(
    ######|######
    $c+..#|....O#
    ###+##|###+##
    ####+.|.++###
    ######|######)")
      .expectAsDrawn();
}

TEST(Remotes, NeedNoRoadWhereHaulersLoadFromAnExit) {
  DrawnColony(R"(
    ####|#####
    #$c.|.++O#
    ##..|#####
    ####|#####)")
      .expectAsDrawn();
}

TEST(CheckRemotes, NoticesAMissingRoadAndAWrongNet) {
  const DrawnColony drawn(R"(
    #####|####
    $....|..O#
    #####|####)");
  Remotes remotes = searchRemotes(drawn);
  remotes.net = remotes.mines.at(0).net += 0.01;
  EXPECT_EQ(checkRemotes(drawn, remotes), "the net does not follow the ledger");
  remotes.roads.pop_back();
  EXPECT_EQ(checkRemotes(drawn, remotes), "the roads so far do not lead to a mine");
}

TEST(Remotes, AreNoneWithoutAWayOrWithoutParts) {
  const DrawnColony walled(R"(
    #####|####
    $...#|..O#
    #####|####)");
  EXPECT_TRUE(walled.expectAsDrawn().mines.empty());
  DrawnColony poor(R"(
    #####|####
    $....|..O#
    #####|####)");
  ASSERT_EQ(searchRemotes(poor).mines.size(), 1U);
  poor.around.parts = 15;
  EXPECT_TRUE(poor.expectAsDrawn().mines.empty());
}

TEST(Remotes, NeedAStorage) {
  const DrawnColony drawn(R"(
    #####|####
    $....|...#
    #####|####)");
  const auto search = RemoteSearch::create(drawn.home, drawn.plan, drawn.around);
  ASSERT_FALSE(search.ok());
  EXPECT_EQ(search.error().code, ErrorCode::kInvalidInput);
}

TEST(Remotes, KeepTheirPromisesInAnyRoomsHoweverTheSearchIsSliced) {
  std::size_t mines = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Dice dice(seed);
    const Colony colony = randomColony(dice);
    const Remotes remotes = searchRemotes(colony);
    ASSERT_EQ(checkRemotes(colony, remotes), "") << "seed " << seed;
    ASSERT_TRUE(isSameResult(remotes, searchRemotes(colony, true))) << "seed " << seed;
    mines += remotes.mines.size();
  }
  EXPECT_GE(mines, 15U);
}

TEST(Earnings, AreCloseToThoseOfTheMinesAndFallWithEachStep) {
  const DrawnColony drawn(R"(
    #######|############
    $......|.....O.....#
    #######|############)");
  const std::vector<int> earnings = earningsByTile(drawn.home, drawn.around);
  const auto earningsAt = [&](int x) { return earnings[Size{}.indexOf({x, 1})]; };
  EXPECT_NEAR(earningsAt(5), 100 * searchRemotes(drawn).net, 2);
  for (int x = 2; x < 10; ++x) EXPECT_GT(earningsAt(x), earningsAt(x + 1)) << x;
  EXPECT_EQ(earningsAt(1), 0) << "no storage can stand beside an exit";
}

}  // namespace
}  // namespace bastion::testing
