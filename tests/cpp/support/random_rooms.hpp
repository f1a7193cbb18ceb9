#pragma once

#include <string>

#include "plan/options.hpp"
#include "room/room.hpp"
#include "support/dice.hpp"

namespace bastion::testing {

/// A room, from an open field to narrow caves, with one to four sources and mostly a mineral.
Room randomRoom(Dice& dice);

/// A few options at a time, kept structures among them. They pass `checkOptions`.
PlanOptions randomOptions(const Room& room, Dice& dice);

struct PlanOutcome {
  /// The reason for `NO_FIT`, or null.
  const char* noFitReason = nullptr;
  /// What the planner did wrong, with a picture. Empty for a sound plan or an honest `NO_FIT`.
  std::string fault = {};
};

/// Plans a room and judges the outcome by `checkPlan`, and by a flood that shares no code with it.
PlanOutcome planAndJudge(const Room& room, const PlanOptions& options);

}  // namespace bastion::testing
