#include "plan/planner.hpp"

#include "grid/sort.hpp"
#include "plan/finish/finish.hpp"
#include "plan/judge/check.hpp"
#include "plan/optimizer/blame.hpp"
#include "plan/optimizer/optimizer.hpp"

namespace bastion {

Planner::Planner() = default;
Planner::Planner(Planner&& other) noexcept = default;
Planner& Planner::operator=(Planner&& other) noexcept = default;
Planner::~Planner() = default;

Result<Planner> Planner::create(const Room& room, const PlanOptions& options) {
  if (auto error = checkOptions(room, options)) return *error;
  Planner planner;
  planner.sources_ = room.sources;
  // The game lists a room's sources in any order, which must not change its plan.
  Room sorted = room;
  sortBy(sorted.sources, [](Tile source) { return source; });
  planner.optimizer_ = std::make_unique<Optimizer>(sorted, options);
  if (auto error = blamedObstacle(planner.optimizer_->survey)) return *error;
  return planner;
}

void Planner::advance() { optimizer_->advance(); }

bool Planner::done() const { return optimizer_->done(); }

int Planner::workDone() const { return optimizer_->state.unit; }

int Planner::revision() const { return optimizer_->state.revision; }

Result<Plan> Planner::best() const {
  const auto& [survey, state] = *optimizer_;
  if (!state.champion) return misfitOf(survey, state);
  Plan plan = finishPlan(survey.room, state.champion->layout, survey.options);
  const std::vector<Tile>& sorted = survey.room.sources;
  const std::vector<Position> miners = plan.spots.miners;
  for (std::size_t index = 0; index < miners.size(); ++index) {
    plan.spots.miners[index] = miners[std::ranges::find(sorted, sources_[index]) - sorted.begin()];
  }
  return plan;
}

std::int64_t Planner::bestCost() const {
  return optimizer_->state.champion ? optimizer_->state.champion->cost : kHopeless;
}

int Planner::bestEarnings() const {
  const auto& [survey, state] = *optimizer_;
  if (!state.champion || survey.options.earnings.empty()) return 0;
  return survey.options.earnings[Size{}.indexOf(positionOf(state.champion->layout.storage))];
}

std::vector<std::uint8_t> Planner::save() const {
  return encodeState(optimizer_->state, optimizer_->survey);
}

bool Planner::restore(std::span<const std::uint8_t> bytes) {
  const Survey& survey = optimizer_->survey;
  std::optional<OptimizerState> state = decodeState(bytes, survey);
  if (!state) return false;
  if (state->champion) {
    const Plan plan = finishPlan(survey.room, state->champion->layout, survey.options);
    if (!checkPlan(survey.room, plan, survey.options).empty()) return false;
  }
  optimizer_->state = std::move(*state);
  return true;
}

Result<Plan> planRoom(const Room& room, const PlanOptions& options) {
  Result<Planner> planner = Planner::create(room, options);
  if (!planner) return planner.error();
  while (!planner->done()) planner->advance();
  return planner->best();
}

}  // namespace bastion
