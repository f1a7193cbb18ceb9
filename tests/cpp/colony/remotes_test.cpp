#include <gtest/gtest.h>

#include "colony/earnings.hpp"
#include "colony/haul_ways.hpp"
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
    for (const RemoteTile& road : remotes.roads) roads.add(drawnTile(road.room, road.at));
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

HaulWays waysOf(const Colony& colony, const Remotes& remotes) {
  Surroundings around = colony.around;
  for (const RemoteTile& road : remotes.roads)
    (road.room == kHomeRoom ? around.homeRoads : around.rooms[road.room].roads).push_back(road.at);
  std::vector<RemoteTile> containers;
  for (const Mine& mine : remotes.mines) containers.push_back({mine.room, mine.container});
  return *haulWaysOf(colony.home, colony.plan, around, containers);
}

TEST(Remotes, GoAroundWhatStandsOffThePlanAtHome) {
  DrawnColony drawn(R"(
    #####|#######
    $c++.|.+.+O##
    #####|##+####
    #####|#######)");
  drawn.around.homeObstacles = {{2, 1}};
  drawn.expectAsDrawn();
  drawn.around.homeObstacles = {{0, 1}};
  EXPECT_TRUE(searchRemotes(drawn).mines.empty()) << "a wall stands on the only exit";
}

TEST(HaulWays, LeadOutwardOverBothExitsAndNowhereWithoutRoads) {
  const DrawnColony drawn(R"(
    ####|####
    $c+.|.+O#
    ####|####)");
  Remotes remotes = drawn.expectAsDrawn();
  std::vector<std::pair<int, int>> steps;
  for (const RemoteTile& step : waysOf(drawn, remotes).steps)
    steps.emplace_back(step.room, step.at.x);
  EXPECT_EQ(steps,
            (std::vector<std::pair<int, int>>{{kHomeRoom, 1}, {kHomeRoom, 0}, {0, 49}, {0, 48}}));
  remotes.roads.clear();
  EXPECT_TRUE(waysOf(drawn, remotes).steps.empty());
}

TEST(HaulWays, AreAsLongAsTheMinesDistancesInAnyRooms) {
  std::size_t mines = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Dice dice(seed);
    Colony colony = randomColony(dice);
    colony.around.homeRoads.clear();
    for (ColonyRoom& room : colony.around.rooms) room.roads.clear();
    const Remotes remotes = searchRemotes(colony);
    std::vector<int> lengths(remotes.mines.size());
    int room = kHomeRoom;
    for (const RemoteTile& step : waysOf(colony, remotes).steps) {
      const bool isAcross = std::exchange(room, step.room) != step.room && lengths[step.mine] > 0;
      lengths[step.mine] += isAcross ? 0 : 1;
    }
    for (std::size_t mine = 0; mine < lengths.size(); ++mine, ++mines)
      EXPECT_EQ(lengths[mine], remotes.mines[mine].distance) << "seed " << seed;
  }
  EXPECT_GE(mines, 15U);
}

TEST(HaulWays, HaveALinkOnlyWhereItPaysAndTheLimitAllowsIt) {
  DrawnColony drawn(R"(
    #####|######################
    $c+##|##.###################
    ###+.|.+++++++++++++++++++O#
    $c+##|######################
    #####|######################)");
  Remotes remotes = drawn.expectAsDrawn();
  const std::vector<HaulerLink> links = waysOf(drawn, remotes).links;
  ASSERT_EQ(links.size(), 2U);
  EXPECT_EQ(links[1].at, (Position{2, 1}));
  EXPECT_EQ(links[1].leastMines, 2);

  DrawnColony full = drawn;
  for (int x = 10; x < 16; ++x) full.plan.buildings[Structure::kLink].push_back({{x, 30}});
  EXPECT_TRUE(waysOf(full, remotes).links.empty());

  remotes.mines.pop_back();
  EXPECT_TRUE(waysOf(drawn, remotes).links.empty()) << "one mine does not pay for it";
  drawn.around.homeLinks = drawn.around.homeObstacles = {{2, 1}};
  EXPECT_EQ(waysOf(drawn, remotes).links.size(), 1U) << "one that stands costs nothing";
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
