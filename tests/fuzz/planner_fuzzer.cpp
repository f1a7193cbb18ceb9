// Any room and options give a sound plan or NO_FIT, and so does a search from damaged saved bytes.
// Any structures can be audited and walled in.

#include "plan/editing/audit.hpp"
#include "plan/editing/ramparts.hpp"
#include "plan/judge/check.hpp"
#include "plan/planner.hpp"
#include "require.hpp"
#include "support/random_rooms.hpp"

namespace bastion::testing {
namespace {

void resumeFromDamage(const Room& room, const PlanOptions& options, Dice& dice) {
  auto planner = Planner::create(room, options);
  if (!planner) return;
  for (int unit = options.effort / 2; unit > 0; --unit) planner->advance();
  std::vector<std::uint8_t> bytes = planner->save();
  require(planner->restore(bytes), "the planner refuses its own state");
  for (int count = dice.between(1, 4); count > 0; --count) {
    bytes[dice.between(0, static_cast<int>(bytes.size()) - 1)] = dice.between(0, 255);
  }
  if (!planner->restore(bytes)) return;
  for (int unit = options.effort; unit > 0; --unit) planner->advance();
  const auto plan = planner->best();
  require(!plan || checkPlan(room, *plan, options).empty(), "damaged state gives a broken plan");
}

/// Strews structures about, as no planner would.
void editByHand(const Room& room, Dice& dice) {
  Plan plan;
  for (int count = dice.between(0, 60); count > 0; --count) {
    const Structure type = kStructures[dice.between(0, static_cast<int>(kStructures.size()) - 1)];
    const Position at{dice.between(0, kRoomSide - 1), dice.between(0, kRoomSide - 1)};
    plan.buildings[type].push_back({at, dice.between(0, kTopLevel)});
  }
  for (const Gap& gap : auditPlan(room, plan).gaps)
    require(!gap.tiles.empty() && !gap.way.empty(), "a gap has no tiles or no way");
  require(auditPlan(room, redoRamparts(room, plan)).gaps.empty(), "new ramparts leave a gap");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Dice dice(0, {data, size});
  const bool damagesState = dice.chance(30);
  const Room room = randomRoom(dice);
  const PlanOptions options = randomOptions(room, dice);
  if (damagesState) {
    resumeFromDamage(room, options, dice);
  } else if (dice.chance(30)) {
    editByHand(room, dice);
  } else {
    const std::string fault = planAndJudge(room, options).fault;
    require(fault.empty(), fault);
  }
  return 0;
}

}  // namespace bastion::testing
