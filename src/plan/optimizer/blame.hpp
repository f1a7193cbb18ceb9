#pragma once

// An option is at fault for a failed search if a base fits without it.

#include "plan/optimizer/state.hpp"

namespace bastion {

/// Room for the options that can be at fault.
inline constexpr int kMostSuspects = 16;
/// Short searches without one option, of which any that finds a plan convicts it.
inline constexpr int kTrialsASuspect = 10;
inline constexpr int kTrialCount = kMostSuspects * kTrialsASuspect;

/// Makes the next trial, which takes about as long as two work units.
void runTrial(const Survey& survey, OptimizerState& state);

/// What did not fit so far, where, and the option at fault if the trials have found one.
Error misfitOf(const Survey& survey, const OptimizerState& state);

/// `Survey::obstacle`, with the option without which there is none.
std::optional<Error> blamedObstacle(const Survey& survey);

}  // namespace bastion
