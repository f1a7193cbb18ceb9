#include <emscripten/bind.h>

#include "plan/judge/check.hpp"
#include "planner/reply.hpp"
#include "planner/request.hpp"

namespace bastion::bindings {
namespace {

/// Replies with the figures of a plan, or with its faults: their count, then the rule, message,
/// structure and positions of each.
Address judge(Address terrain, Address words, Address planWords, bool wantsFaults) {
  const Result<Problem> problem = problemAt(terrain, words);
  if (!problem) return Reply::failure(problem.error());
  const Plan plan = planAt(planWords);
  Reply reply;
  if (!wantsFaults) {
    addFigures(reply, scorePlan(problem->room, plan, problem->options));
    return reply.address();
  }
  const std::vector<Fault> faults = checkPlan(problem->room, plan, problem->options);
  reply.add(static_cast<int>(faults.size()));
  for (const Fault& fault : faults) {
    for (const char* text : {fault.rule, fault.message, fault.structure}) addText(reply, text);
    reply.add(fault.positions);
  }
  return reply.address();
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge) { emscripten::function("judge", &judge); }

}  // namespace bastion::bindings
