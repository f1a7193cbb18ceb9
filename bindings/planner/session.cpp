#include <emscripten/bind.h>

#include "plan/planner.hpp"
#include "planner/reply.hpp"
#include "planner/request.hpp"

namespace bastion::bindings {
namespace {

// An instance serves one search at a time. The other calls need a successful `openSearch` first.
Planner planner;

/// Replies whether it continues from the `savedLength` bytes at `saved`.
Address openSearch(Address terrain, Address words, Address saved, unsigned savedLength) {
  planner = {};
  const Result<Problem> problem = problemAt(terrain, words);
  if (!problem) return Reply::failure(problem.error());
  Result<Planner> created = Planner::create(problem->room, problem->options);
  if (!created) return Reply::failure(created.error());
  planner = std::move(*created);
  const bool restored =
      saved != 0 && planner.restore({pointerTo<std::uint8_t>(saved), savedLength});
  return Reply().add(restored ? 1 : 0).address();
}

/// Does up to `units` of work. Replies with whether it is done, the work done so far, and the
/// revision and the cost of the best plan.
Address advanceSearch(int units) {
  for (; units > 0 && !planner.done(); --units) planner.advance();
  Reply reply;
  reply.add(planner.done() ? 1 : 0).add(planner.workDone()).add(planner.revision());
  return reply.add(static_cast<int>(std::min<std::int64_t>(planner.bestCost(), INT32_MAX)))
      .address();
}

Address bestPlan() {
  const Result<Plan> plan = planner.best();
  if (!plan) return Reply::failure(plan.error());
  Reply reply;
  addPlan(reply, *plan);
  return reply.address();
}

/// Replies with the count of the bytes, then the bytes.
Address saveSearch() {
  const std::vector<std::uint8_t> bytes = planner.save();
  Reply reply;
  reply.add(static_cast<int>(bytes.size()));
  return reply.addBytes(std::as_bytes(std::span(bytes))).address();
}

}  // namespace

EMSCRIPTEN_BINDINGS(session) {
  emscripten::function("openSearch", &openSearch);
  emscripten::function("advanceSearch", &advanceSearch);
  emscripten::function("bestPlan", &bestPlan);
  emscripten::function("saveSearch", &saveSearch);
}

}  // namespace bastion::bindings
