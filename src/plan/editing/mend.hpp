#pragma once

#include "plan/options.hpp"
#include "plan/plan.hpp"
#include "room/room.hpp"

namespace bastion {

/// `plan` after its structures were changed by hand: its spots, input labs, levels and figures
/// follow them. What still holds stays, and a plan without spots gets none.
Plan mendPlan(const Room& room, const Plan& plan, const PlanOptions& options = {});

}  // namespace bastion
