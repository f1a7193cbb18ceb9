#include <emscripten/bind.h>

#include "plan/finish/levels.hpp"
#include "plan/judge/check.hpp"
#include "planner/reply.hpp"
#include "planner/request.hpp"

namespace bastion::bindings {
namespace {

/// Their count, then the rule, message, structure and positions of each.
void addFaults(Reply& reply, const std::vector<Fault>& faults) {
  reply.add(static_cast<int>(faults.size()));
  for (const Fault& fault : faults) {
    reply.addText(fault.rule).addText(fault.message).addText(fault.structure).add(fault.positions);
  }
}

/// Replies with what `ask` makes of a plan, as `add` writes it.
template <auto ask, auto add>
Address answer(Address terrain, Address words, Address planWords) {
  const Result<Problem> problem = problemAt(terrain, words);
  if (!problem) return Reply::failure(problem.error());
  Reply reply;
  add(reply, ask(problem->room, planAt(planWords), problem->options));
  return reply.address();
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge) {
  emscripten::function("checkPlan", &answer<checkPlan, addFaults>);
  emscripten::function("reviewPlan", &answer<reviewPlan, addFaults>);
  emscripten::function("scorePlan", &answer<scorePlan, addFigures>);
  emscripten::function("assignLevels", &answer<assignLevels, addBuildings>);
}

}  // namespace bastion::bindings
