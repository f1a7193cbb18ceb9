#pragma once

#include "plan/enclosure/perimeter.hpp"
#include "plan/options.hpp"
#include "plan/plan.hpp"
#include "room/room.hpp"

namespace bastion {

struct Inspection;

/// The fewest tiles on which more ramparts would keep attackers from the structures and from the
/// controller. Those beside the controller are left out, unless they also guard a structure.
Bitboard gapsOf(const Inspection& base, Fit fit);

/// `plan` with a new perimeter around its other structures and the roads to it, and mended.
/// Constructed walls stay.
Plan redoRamparts(const Room& room, const Plan& plan, const PlanOptions& options = {});

}  // namespace bastion
