#include "running/siege.hpp"

#include <gtest/gtest.h>

#include "drawn_plan.hpp"
#include "running/attack.hpp"

namespace bastion::testing {
namespace {

using Positions = std::vector<Position>;

constexpr std::string_view kFort = R"(
  ###########..###
  ###########..###
  ###########]]###
  ###########..###
  ...]...........#
  ...W..TO..S....#
  ...]....e......#
  ########@$######)";

TEST(Sections, NameEachStretchWithItsPostsExitsAndWorstDamage) {
  const DrawnPlan drawn(kFort);
  const std::vector<Section> sections = sectionsOf(drawn.at());
  ASSERT_EQ(sections.size(), 2U);
  const Section& north = sections[0];
  EXPECT_EQ(north.attackSpots, (Positions{{11, 1}, {12, 1}}));
  EXPECT_EQ(north.exits, std::vector{1});
  EXPECT_EQ(north.towerDamage, 570);
  const Section& west = sections[1];
  EXPECT_EQ(west.walls, (Positions{{3, 4}, {3, 5}, {3, 6}}));
  EXPECT_EQ(west.posts, (Positions{{3, 4}, {3, 6}}));
  EXPECT_EQ(west.exits, std::vector{7});
  EXPECT_EQ(west.towerDamage, 600);
}

TEST(TilesUnderFire, ReachThreeTilesFromAttackersButSpareRamparts) {
  const DrawnPlan drawn(kFort);
  const Bitboard underFire = tilesUnderFire(drawn.at());
  std::string row;
  for (int x = 0; x < 16; ++x) row += underFire.has(tileAt({x, 4})) ? 'x' : '.';
  EXPECT_EQ(row, "xxx.xx..xxxxxxxx");
}

constexpr std::string_view kLine = R"(
  ################
  .....]......ee##
  .....]......ee##
  .....]........##
  .....]....OS..##
  .....]........##
  .....]......ee##
  .....]......ee##
  ########@$######)";

TEST(AttackAnswer, CoversAFailingRampartWithTheFewestAndItsRepairersToo) {
  const DrawnPlan drawn(kLine);
  const Bitboard middle = Bitboard::around(tileAt({5, 4}), 0);
  const AttackAnswer answer = answerTo(
      drawn.at(), {.attackers = middle.shifted({-1, 0}), .failing = middle, .landings = {}});
  EXPECT_EQ(answer.covers.positions(), (Positions{{6, 3}, {6, 4}, {6, 5}}));
  EXPECT_FALSE(answer.repairCovers.any()) << "the tiles at range 3 are out of fire";
  EXPECT_TRUE(answer.outside.has(tileAt({4, 1})) && !answer.outside.has(tileAt({6, 1})));
  EXPECT_FALSE(answerTo(drawn.at(), {}).covers.any());
}

TEST(AttackAnswer, ClosesANukesGapOutsideItsBlast) {
  const DrawnPlan drawn(kLine);
  const Bitboard landing = Bitboard::around(tileAt({4, 1}), 0);
  const Bitboard failing = landing.dilate(2) & drawn.at().built.barriers();
  const AttackAnswer answer =
      answerTo(drawn.at(), {.attackers = {}, .failing = failing, .landings = landing});
  EXPECT_EQ(answer.covers.positions(), (Positions{{7, 1}, {7, 2}, {7, 3}, {6, 4}, {7, 4}}));
}

TEST(NukeRamparts, CoverWhatIsVitalFirstAndNothingThatIsCheaperToRebuild) {
  const DrawnPlan drawn(kFort);
  const auto hitsAt = [&](int rcl, const Positions& landings) {
    std::vector<std::pair<Position, int>> list;
    for (const auto [at, hits] : nukeRamparts(drawn.at(rcl), landings)) list.emplace_back(at, hits);
    return list;
  };
  using List = std::vector<std::pair<Position, int>>;
  const Position tower{6, 5};
  const Position storage{7, 5};
  const Position spawn{10, 5};
  EXPECT_EQ(hitsAt(8, {storage, {9, 5}}),
            (List{{storage, 15'003'000}, {spawn, 5'003'000}, {tower, 5'003'000}}));
  // Level 5 allows 10 million hits, which do not stop a direct hit with any to spare.
  EXPECT_EQ(hitsAt(5, {storage}), (List{{tower, 5'003'000}}));
  EXPECT_EQ(hitsAt(8, {{14, 5}}), List());
}

}  // namespace
}  // namespace bastion::testing
