#pragma once

// Reads the lists of 32-bit integers that js/plan/request.ts writes.

#include "exchange.hpp"
#include "plan/options.hpp"
#include "plan/plan.hpp"
#include "room/room.hpp"

namespace bastion::bindings {

struct Problem {
  Room room;
  PlanOptions options;
};

/// Fails for a room that the game cannot have, and for options that contradict it or each other.
Result<Problem> problemAt(Address terrain, Address address);
Plan planAt(Address address);

}  // namespace bastion::bindings
