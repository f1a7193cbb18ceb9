#pragma once

#include <optional>
#include <span>
#include <vector>

#include "plan/enclosure/enclosure.hpp"
#include "plan/layout.hpp"

namespace bastion {

/// A layout that passes the checks.
struct Candidate {
  Enclosure enclosure;
  Layout layout;
  int cost = 0;
};

/// All the state of a search, since each unit draws its own random numbers.
struct OptimizerState {
  static constexpr int kMostEnclosures = 16;
  static constexpr int kMostCandidates = 5;

  int unit = 0;
  int revision = 0;
  /// The most stages that any layout has passed.
  int farthestStage = 0;
  /// Where the last layout that got that far was stuck.
  Bitboard stuck;
  /// While there is no plan: the whole layout with the fewest tiles at fault, which is its `cost`.
  std::optional<Candidate> nearMiss;
  /// The trials made to find the option at fault, and that option's index plus 1, or 0.
  int trials = 0;
  int optionAtFault = 0;
  /// This round's best enclosures and layouts, the cheapest first, no two of them close together.
  std::vector<Enclosure> enclosures;
  std::vector<Candidate> candidates;
  /// The best layout of all rounds.
  std::optional<Candidate> best;
};

/// The bytes leave out the structures that the context holds anyway.
std::vector<std::uint8_t> encodeState(const OptimizerState& state, const PlanContext& context);
std::optional<OptimizerState> decodeState(std::span<const std::uint8_t> bytes,
                                          const PlanContext& context);

}  // namespace bastion
