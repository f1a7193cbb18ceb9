#pragma once

// An option is at fault for a failed search if a base fits without it.

#include "plan/search/state.hpp"

namespace bastion {

inline constexpr int kSuspectCount = 9;
/// Short searches without one option, of which any that finds a plan convicts it.
inline constexpr int kTrialsASuspect = 10;
inline constexpr int kTrialCount = kSuspectCount * kTrialsASuspect;

/// Makes the next trial, which takes about as long as two work units.
void runTrial(const Survey& survey, SearchState& state);

/// What did not fit so far, where, and the option at fault if the trials have found one.
Error misfitOf(const Survey& survey, const SearchState& state);

/// `Survey::obstacle`, with the option without which there is none.
std::optional<Error> blamedObstacle(const Survey& survey);

}  // namespace bastion
