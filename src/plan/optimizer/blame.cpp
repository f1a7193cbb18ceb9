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
  /// Takes it out of the options. False if they do not have it.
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
std::unique_ptr<Optimizer> searchWithout(const Survey& survey, int suspect, int seed) {
  if (suspect >= std::ssize(kSuspects)) return nullptr;
  PlanOptions options = survey.options;
  options.seed = seed;
  options.effort = kNormalEffort;
  options.standing = {};
  if (!kSuspects[suspect].drop(options)) return nullptr;
  auto search = std::make_unique<Optimizer>(survey.room, options);
  return search->survey.obstacle() ? nullptr : std::move(search);
}

Error blame(Error error, const Survey& survey, int suspect) {
  error.option = kSuspects[suspect].option;
  if (error.option != kKeptSpawn) return error;
  std::vector<Position> positions = survey.fixed[kSpawn].positions();
  for (const Position at : error.positions) {
    if (!survey.fixed[kSpawn].has(tileOrNone(at))) positions.push_back(at);
  }
  error.positions = std::move(positions);
  return error;
}

Error farthestMisfit(const Survey& survey, const OptimizerState& state) {
  if (state.nearMiss) {
    const Plan plan = finishPlan(survey.room, state.nearMiss->layout, survey.options);
    for (Fault& fault : judgePlan(survey.room, plan, survey.options).faults) {
      if (fault.positions.empty()) fault.positions = {positionOf(state.nearMiss->layout.storage)};
      return {ErrorCode::kNoFit, fault.message, fault.positions, fault.rule, fault.structure};
    }
  }
  const Stage& stage = kStages[std::min(state.farthestStage, kStageCount - 1)];
  return {ErrorCode::kNoFit, stage.misfit, state.stuck.positions(), stage.rule};
}

}  // namespace

void runTrial(const Survey& survey, OptimizerState& state) {
  while (state.trials < kTrialCount) {
    const int suspect = state.trials / kTrialsASuspect;
    const std::unique_ptr<Optimizer> search = searchWithout(survey, suspect, state.trials++);
    if (!search) {
      state.trials = (suspect + 1) * kTrialsASuspect;
      continue;
    }
    for (int unit = 0; unit < kUnitsToFirstPlan; ++unit) search->advance();
    if (search->state.champion) {
      state.culprit = suspect + 1;
      state.trials = kTrialCount;
    }
    return;
  }
}

Error misfitOf(const Survey& survey, const OptimizerState& state) {
  const Error error = farthestMisfit(survey, state);
  return state.culprit == 0 || state.culprit > std::ssize(kSuspects)
             ? error
             : blame(error, survey, state.culprit - 1);
}

std::optional<Error> blamedObstacle(const Survey& survey) {
  std::optional<Error> error = survey.obstacle();
  for (int suspect = 0; error && suspect < kMostSuspects; ++suspect) {
    if (searchWithout(survey, suspect, 0)) return blame(*error, survey, suspect);
  }
  return error;
}

}  // namespace bastion
