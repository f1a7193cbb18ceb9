#pragma once

#include <cstdint>

namespace bastion {

enum class Task : std::uint8_t {
  /// Cut around storage tiles all over the room.
  kScreen,
  /// Reshape the best sites.
  kRefine,
  /// Lay a site out in full.
  kLayOut,
  /// Change one of the best layouts.
  kImprove,
  /// Past the effort, while there is no plan: try roomier sites.
  kRescue,
};

struct Assignment {
  Task task = Task::kRescue;
  /// This is unit `index` of the `count` in a row that have this task.
  int index = 0;
  int count = 1;
  /// The sites and candidates so far make way for new ones.
  bool startsRound = false;
  /// The champion alone is improved from here on.
  bool startsFinal = false;
};

/// How many units past its effort a search tries for a first plan.
inline constexpr int kRescueUnits = 200;

/// What a search does in its unit number `unit`. An effort above the default starts with all of the
/// default's units, so it never ends with a worse plan.
Assignment assignmentOf(int effort, int unit, bool hasPlan);

}  // namespace bastion
