#include "plan/planner.hpp"

#include <gtest/gtest.h>

#include <string>

#include "fixture_plans.hpp"
#include "grid/random.hpp"
#include "plan/judge/check.hpp"
#include "plan/optimizer/schedule.hpp"
#include "plan/stages/pipeline.hpp"
#include "room/text_map.hpp"

namespace bastion::testing {
namespace {

Planner finished(const Room& room, int effort) {
  Planner planner = std::move(*Planner::create(room, withEffort(effort)));
  while (!planner.done()) planner.advance();
  return planner;
}

TEST(Planner, GivesTheSamePlanWhenRestoredAfterEveryUnit) {
  for (const Room& room : fixtureRoomsToPlan(3)) {
    const PlanOptions options = withEffort(40);
    std::vector<std::uint8_t> saved = Planner::create(room, options)->save();
    while (true) {
      auto planner = Planner::create(room, options);
      ASSERT_TRUE(planner->restore(saved));
      if (planner->done()) {
        EXPECT_EQ(*planner->best(), *planRoom(room, options));
        break;
      }
      planner->advance();
      saved = planner->save();
      EXPECT_LT(saved.size(), 5000);
    }
  }
}

TEST(Planner, RefusesDamagedStateOrStillEndsWithAValidPlan) {
  const Room room = fixtureRoomsToPlan(1)[0];
  auto half = Planner::create(room, withEffort(16));
  for (int unit = 0; unit < 12; ++unit) half->advance();
  Random random(7);
  int refused = 0;
  for (int round = 0; round < 60; ++round) {
    std::vector<std::uint8_t> bytes = half->save();
    bytes[random.below(static_cast<int>(bytes.size()))] ^= 1U << random.below(8);
    auto planner = Planner::create(room, withEffort(16));
    if (!planner->restore(bytes)) {
      ++refused;
      EXPECT_EQ(planner->workDone(), 0);
      continue;
    }
    while (!planner->done()) planner->advance();
    EXPECT_TRUE(checkPlan(room, *planner->best()).empty());
  }
  EXPECT_GT(refused, 0);
}

TEST(Planner, MoreThanTheDefaultEffortNeverCostsMore) {
  for (const Room& room : fixtureRoomsToPlan(2)) {
    EXPECT_LE(finished(room, kNormalEffort + 30).bestCost(),
              finished(room, kNormalEffort).bestCost());
  }
}

TEST(Schedule, EveryLargerEffortStartsAsTheDefaultDoes) {
  for (const bool hasPlan : {false, true}) {
    for (int unit = 0; unit < kNormalEffort + (hasPlan ? 0 : kRescueUnits); ++unit) {
      const Assignment usual = assignmentOf(kNormalEffort, unit, hasPlan);
      const Assignment thorough = assignmentOf(kThoroughEffort, unit, hasPlan);
      ASSERT_EQ(std::tuple(usual.task, usual.index, usual.count),
                std::tuple(thorough.task, thorough.index, thorough.count));
    }
  }
}

TEST(Stages, EachCanBeRunAndDrawnAlone) {
  const PlanContext context(fixtureRoomsToPlan(1)[0], {});
  Random random(1);
  Enclosure best;
  for (int cut = 0; cut < 200; ++cut) {
    if (const Enclosure enclosure = sampleEnclosure(context, random); enclosure.cost < best.cost)
      best = enclosure;
  }
  const LayoutSpec spec{.enclosure = best};
  Draft draft(context, spec);
  bool isFilled = false;
  for (const Stage& stage : kStages) {
    isFilled |= std::string_view(stage.name) == "extensions";
    ASSERT_TRUE(stage.run(draft)) << stage.name << '\n'
                                  << textMap(context.room, draft.layout.structures);
    const std::string picture = textMap(context.room, draft.layout.structures);
    const auto extensions =
        std::count(picture.begin(), picture.end(), kStructureLetters[Structure::kExtension]);
    EXPECT_EQ(extensions, isFilled ? 60 : 0) << stage.name << '\n' << picture;
  }
}

}  // namespace
}  // namespace bastion::testing
