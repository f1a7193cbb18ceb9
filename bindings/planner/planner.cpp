#include "plan/planner.hpp"

#include "planner/records.hpp"

namespace bastion::bindings {
namespace {

// An instance serves one planner at a time. The other calls need a successful `openPlanner` first.
Planner planner;

struct Progress {
  bool done = false;
  bool laysOutNext = false;
  int workDone = 0;
  int revision = 0;
  int bestCost = 0;
  int bestEarnings = 0;
};

/// Continues from the `saved` bytes, if there are any and they make sense.
std::optional<Error> openPlanner(const RoomFacts& facts, const PlanOptions& options, Bytes saved) {
  planner = {};
  const Result<Room> room = facts.room();
  if (!room) return room.error();
  Result<Planner> created = Planner::create(*room, options);
  if (!created) return created.error();
  planner = std::move(*created);
  if (saved.address != 0) planner.restore(saved.elements());
  return std::nullopt;
}

Progress advancePlanner(int units) {
  for (; units > 0 && !planner.done(); --units) planner.advance();
  return {planner.done(),
          planner.laysOutNext(),
          planner.workDone(),
          planner.revision(),
          static_cast<int>(std::min<std::int64_t>(planner.bestCost(), INT32_MAX)),
          planner.bestEarnings()};
}

Outcome<ScoredPlan> bestPlan() {
  Result<Plan> plan = planner.best();
  if (!plan) return {plan.error()};
  return {ScoredPlan{std::move(*plan)}};
}

Bytes savePlanner() { return copyToBlock(planner.save()); }

}  // namespace

EMSCRIPTEN_BINDINGS(planner) {
  emscripten::value_object<Progress>("Progress")
      .field("done", &Progress::done)
      .field("laysOutNext", &Progress::laysOutNext)
      .field("workDone", &Progress::workDone)
      .field("revision", &Progress::revision)
      .field("bestCost", &Progress::bestCost)
      .field("bestEarnings", &Progress::bestEarnings);
  declareOutcome<ScoredPlan>("PlanOutcome");

  emscripten::function("openPlanner(room, options, saved)", &openPlanner);
  emscripten::function("advancePlanner(units)", &advancePlanner);
  declareFunction("bestPlan", &bestPlan);
  emscripten::function("savePlanner", &savePlanner);
}

}  // namespace bastion::bindings
