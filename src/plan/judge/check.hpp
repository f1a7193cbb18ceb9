#pragma once

#include <vector>

#include "plan/options.hpp"
#include "plan/plan.hpp"
#include "room/room.hpp"

namespace bastion {

struct Fault {
  /// String literals: the rule's name, and what is wrong.
  const char* rule = nullptr;
  const char* message = nullptr;
  /// The game's name of the structure that the message is about, or null.
  const char* structure = nullptr;
  std::vector<Position> positions = {};
};

struct Verdict {
  std::vector<Fault> faults;
  /// The rules that give way, since the terrain or the options stand against them.
  std::vector<Fault> concessions;
};

/// `options` must be `settled`.
Verdict judgePlan(const Room& room, const Plan& plan, const PlanOptions& options);

/// Every rule that `plan` breaks. A rule gives way to what `options` ask for.
std::vector<Fault> checkPlan(const Room& room, const Plan& plan, const PlanOptions& options = {});

/// Every rule that gave way in `plan`, and every hazard.
std::vector<Fault> reviewPlan(const Room& room, const Plan& plan, const PlanOptions& options = {});

/// The figures of any plan.
Figures scorePlan(const Room& room, const Plan& plan, const PlanOptions& options = {});

}  // namespace bastion
