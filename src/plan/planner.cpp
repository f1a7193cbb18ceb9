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
  if (auto error = earlyNoFitOf(planner.optimizer_->context)) return *error;
  return planner;
}

void Planner::advance() { optimizer_->advance(); }

bool Planner::done() const { return optimizer_->done(); }

bool Planner::laysOutNext() const { return optimizer_->laysOutNext(); }

int Planner::workDone() const { return optimizer_->state.unit; }

int Planner::revision() const { return optimizer_->state.revision; }

Result<Plan> Planner::best() const {
  const auto& [context, state] = *optimizer_;
  if (!state.best) return noFitOf(context, state);
  Plan plan = finishPlan(context.room, state.best->layout, context.options);
  const std::vector<Tile>& sorted = context.room.sources;
  const std::vector<Position> miners = plan.spots.miners;
  for (std::size_t index = 0; index < miners.size(); ++index) {
    plan.spots.miners[index] = miners[std::ranges::find(sorted, sources_[index]) - sorted.begin()];
  }
  return plan;
}

std::int64_t Planner::bestCost() const {
  return optimizer_->state.best ? optimizer_->state.best->cost : kNoFitCost;
}

int Planner::bestEarnings() const {
  const auto& [context, state] = *optimizer_;
  if (!state.best || context.options.earnings.empty()) return 0;
  return context.options.earnings[Size{}.indexOf(positionOf(state.best->layout.storage))];
}

std::vector<std::uint8_t> Planner::save() const {
  return encodeState(optimizer_->state, optimizer_->context);
}

bool Planner::restore(std::span<const std::uint8_t> bytes) {
  const PlanContext& context = optimizer_->context;
  std::optional<OptimizerState> state = decodeState(bytes, context);
  if (!state) return false;
  if (state->best) {
    const Plan plan = finishPlan(context.room, state->best->layout, context.options);
    if (!checkPlan(context.room, plan, context.options).empty()) return false;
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
