#include "plan/planner.hpp"

#include "plan/finish/finish.hpp"
#include "plan/judge/check.hpp"
#include "plan/layout/lay_out.hpp"
#include "plan/search/search.hpp"

namespace bastion {

Planner::Planner() = default;
Planner::Planner(Planner&& other) noexcept = default;
Planner& Planner::operator=(Planner&& other) noexcept = default;
Planner::~Planner() = default;

Result<Planner> Planner::create(const Room& room, const PlanOptions& options) {
  if (auto error = checkOptions(room, options)) return *error;
  Planner planner;
  planner.search_ = std::make_unique<Search>(room, options);
  if (auto error = planner.search_->survey.obstacle()) return *error;
  return planner;
}

void Planner::advance() { search_->advance(); }

bool Planner::done() const { return search_->done(); }

int Planner::workDone() const { return search_->state.unit; }

int Planner::revision() const { return search_->state.revision; }

Result<Plan> Planner::best() const {
  const auto& [survey, state] = *search_;
  if (state.champion) return finishPlan(survey.room, state.champion->layout, survey.options);
  return Error{
      ErrorCode::kNoFit,
      state.farthestStage < kStageCount
          ? kStages[state.farthestStage].misfit
          : "every layout that fits breaks a rule of a sound base; ask for less in the options"};
}

std::int64_t Planner::bestCost() const {
  return search_->state.champion ? search_->state.champion->cost : Site::kHopeless;
}

std::vector<std::uint8_t> Planner::save() const {
  return encodeState(search_->state, search_->survey);
}

bool Planner::restore(std::span<const std::uint8_t> bytes) {
  const Survey& survey = search_->survey;
  std::optional<SearchState> state = decodeState(bytes, survey);
  if (!state) return false;
  if (state->champion) {
    const Plan plan = finishPlan(survey.room, state->champion->layout, survey.options);
    if (!checkPlan(survey.room, plan, survey.options).empty()) return false;
  }
  search_->state = std::move(*state);
  return true;
}

Result<Plan> planRoom(const Room& room, const PlanOptions& options) {
  Result<Planner> planner = Planner::create(room, options);
  if (!planner) return planner.error();
  while (!planner->done()) planner->advance();
  return planner->best();
}

}  // namespace bastion
