#include "plan/optimizer/blame.hpp"

#include <memory>

#include "plan/finish/finish.hpp"
#include "plan/judge/check.hpp"
#include "plan/optimizer/optimizer.hpp"
#include "plan/stages/pipeline.hpp"

namespace bastion {
namespace {

using enum Structure;

struct Suspect {
  const char* option;
  /// Takes the option out of the options, or returns false if they do not have it.
  bool (*drop)(PlanOptions&);
};

constexpr const char* kKeptSpawn = "keep.spawn";
constexpr auto kSuspects = std::to_array<Suspect>({
    {"stamps",
     [](PlanOptions& from) {
       const bool hadFiller = std::exchange(from.fastFiller, false);
       return !std::exchange(from.stamps, {}).empty() || hadFiller;
     }},
    {"anchor", [](PlanOptions& from) { return std::exchange(from.anchor, {}).has_value(); }},
    {"enclose", [](PlanOptions& from) { return std::exchange(from.enclose, {}).any(); }},
    {"avoid", [](PlanOptions& from) { return std::exchange(from.avoid, {}).any(); }},
    {"exits", [](PlanOptions& from) { return std::exchange(from.exits, {}).has_value(); }},
    {"nukeSpacing", [](PlanOptions& from) { return std::exchange(from.nukeSpacing, false); }},
    {"limits",
     [](PlanOptions& from) { return std::exchange(from.limits, kGameLimits) != kGameLimits; }},
    {kKeptSpawn, [](PlanOptions& from) { return std::exchange(from.keep[kSpawn], {}).any(); }},
    {"keep", [](PlanOptions& from) { return std::exchange(from.keep, {}) != Structures(); }},
});
static_assert(kSuspects.size() <= kMostSuspects);

/// A search without a suspect, or null if that is not among the options or no base could fit.
std::unique_ptr<Optimizer> searchWithout(const PlanContext& context, int suspect, int seed) {
  if (suspect >= std::ssize(kSuspects)) return nullptr;
  PlanOptions options = context.options;
  options.seed = seed;
  options.effort = kNormalEffort;
  options.standing = {};
  if (!kSuspects[suspect].drop(options)) return nullptr;
  auto search = std::make_unique<Optimizer>(context.room, options);
  return search->context.whyNoFit() ? nullptr : std::move(search);
}

Error blame(Error error, const PlanContext& context, int suspect) {
  error.option = kSuspects[suspect].option;
  if (error.option != kKeptSpawn) return error;
  std::vector<Position> positions = context.fixed[kSpawn].positions();
  for (const Position at : error.positions) {
    if (!context.fixed[kSpawn].has(tileOrNone(at))) positions.push_back(at);
  }
  error.positions = std::move(positions);
  return error;
}

Error farthestFailure(const PlanContext& context, const OptimizerState& state) {
  if (state.nearMiss) {
    const Plan plan = finishPlan(context.room, state.nearMiss->layout, context.options);
    for (Finding& fault : judgePlan(context.room, plan, context.options).faults) {
      if (fault.positions.empty()) fault.positions = {positionOf(state.nearMiss->layout.storage)};
      return {ErrorCode::kNoFit, fault.message, fault.positions, fault.rule, fault.structure};
    }
  }
  const Stage& stage = kStages[std::min(state.farthestStage, kStageCount - 1)];
  return {ErrorCode::kNoFit, stage.noFitReason, state.stuck.positions(), stage.rule};
}

}  // namespace

void runTrial(const PlanContext& context, OptimizerState& state) {
  while (state.trials < kTrialCount) {
    const int suspect = state.trials / kTrialsPerSuspect;
    const std::unique_ptr<Optimizer> search = searchWithout(context, suspect, state.trials++);
    if (!search) {
      state.trials = (suspect + 1) * kTrialsPerSuspect;
      continue;
    }
    for (int unit = 0; unit < kUnitsToFirstPlan; ++unit) search->advance();
    if (search->state.best) {
      state.optionAtFault = suspect + 1;
      state.trials = kTrialCount;
    }
    return;
  }
}

Error noFitOf(const PlanContext& context, const OptimizerState& state) {
  const Error error = farthestFailure(context, state);
  return state.optionAtFault == 0 || state.optionAtFault > std::ssize(kSuspects)
             ? error
             : blame(error, context, state.optionAtFault - 1);
}

std::optional<Error> earlyNoFitOf(const PlanContext& context) {
  std::optional<Error> error = context.whyNoFit();
  for (int suspect = 0; error && suspect < kMostSuspects; ++suspect) {
    if (searchWithout(context, suspect, 0)) return blame(*error, context, suspect);
  }
  return error;
}

}  // namespace bastion
