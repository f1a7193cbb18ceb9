#pragma once

// An option is at fault for a failed search if a base fits without it.

#include "plan/optimizer/state.hpp"

namespace bastion {

/// The most options that can be at fault, which a saved search has room for.
inline constexpr int kMostSuspects = 16;
/// The short searches made without each option. If one finds a plan, that option is at fault.
inline constexpr int kTrialsPerSuspect = 10;
inline constexpr int kTrialCount = kMostSuspects * kTrialsPerSuspect;

/// Makes the next trial, which takes about as long as two work units.
void runTrial(const PlanContext& context, OptimizerState& state);

/// What did not fit so far, where, and the option at fault if the trials have found one.
Error noFitOf(const PlanContext& context, const OptimizerState& state);

/// `PlanContext::whyNoFit`, with the option without which there is none.
std::optional<Error> earlyNoFitOf(const PlanContext& context);

}  // namespace bastion
