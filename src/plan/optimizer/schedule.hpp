#pragma once

#include <cstdint>

namespace bastion {

enum class Task : std::uint8_t {
  /// Cut around storage tiles all over the room.
  kScreen,
  /// Reshape the best enclosures.
  kRefine,
  /// Lay an enclosure out in full.
  kLayOut,
  /// Change one of the best layouts.
  kImprove,
  /// Past the effort, while there is no plan: try roomier enclosures.
  kRescue,
};

struct Assignment {
  Task task = Task::kRescue;
  /// This is unit `index` of the `count` in a row that have this task.
  int index = 0;
  int count = 1;
  /// The enclosures and candidates so far make way for new ones.
  bool startsRound = false;
  /// The best layout alone is improved from here on.
  bool startsFinal = false;
};

/// The first unit screens enclosures and the second lays out the best, for an early plan.
inline constexpr int kUnitsToFirstPlan = 2;
/// How many units past its effort a search tries for a first plan.
inline constexpr int kRescueUnits = 200;

/// What a search does in its unit number `unit`. An effort above the default starts with all of the
/// default's units, so it never ends with a worse plan.
Assignment assignmentOf(int effort, int unit, bool hasPlan);

}  // namespace bastion
