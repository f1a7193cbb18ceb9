#include "plan/editing/audit.hpp"
#include "plan/editing/mend.hpp"
#include "plan/editing/ramparts.hpp"
#include "plan/finish/levels.hpp"
#include "plan/judge/check.hpp"
#include "planner/records.hpp"

namespace bastion::bindings {
namespace {

/// Fails for a room that the game cannot have, and for options that contradict it or each other.
template <class Answer, Answer (*ask)(const Room&, const Plan&, const PlanOptions&)>
Outcome<Answer> answer(const RoomFacts& facts, const Plan& plan, const PlanOptions& options) {
  const Result<Room> room = facts.room();
  if (!room) return {room.error()};
  if (auto error = checkOptions(*room, options)) return {*error};
  return {ask(*room, plan, options)};
}

template <Plan (*edit)(const Room&, const Plan&, const PlanOptions&)>
ScoredPlan scored(const Room& room, const Plan& plan, const PlanOptions& options) {
  return {edit(room, plan, options)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge) {
  using FindingList = std::vector<Finding>;
  emscripten::register_type<WireType<FindingList>>("Finding[]");
  Record<Finding>("Finding")
      .member<&Finding::rule>("rule")
      .member<&Finding::message>("message")
      .member<&Finding::structure>("structure")
      .member<&Finding::positions>("positions");
  declareOutcome<FindingList>("FindingsOutcome");
  declareOutcome<Figures>("FiguresOutcome");
  declareOutcome<Buildings>("BuildingsOutcome");

  declareFunction("checkPlan(room, plan, options)", &answer<FindingList, checkPlan>);
  declareFunction("reviewPlan(room, plan, options)", &answer<FindingList, reviewPlan>);
  declareFunction("scorePlan(room, plan, options)", &answer<Figures, scorePlan>);
  declareFunction("assignLevels(room, plan, options)", &answer<Buildings, assignLevels>);
}

EMSCRIPTEN_BINDINGS(editing) {
  emscripten::register_type<WireType<std::vector<Gap>>>("Gap[]");
  Record<Gap>("Gap").member<&Gap::tiles>("tiles").member<&Gap::way>("way");
  Record<Audit>("Audit")
      .member<&Audit::gaps>("gaps")
      .member<&Audit::lacksBarriers>("lacksBarriers")
      .member<&Audit::lacksLevels>("lacksLevels")
      .member<&Audit::faults>("faults")
      .member<&Audit::advice>("advice")
      .member<&Audit::figures>("figures");
  declareOutcome<Audit>("AuditOutcome");

  declareFunction("auditPlan(room, plan, options)", &answer<Audit, auditPlan>);
  declareFunction("mendPlan(room, plan, options)", &answer<ScoredPlan, scored<mendPlan>>);
  declareFunction("redoRamparts(room, plan, options)", &answer<ScoredPlan, scored<redoRamparts>>);
}

}  // namespace bastion::bindings
