#pragma once

#include "plan/finish/fortify.hpp"
#include "plan/layout.hpp"
#include "plan/options.hpp"
#include "plan/plan.hpp"

namespace bastion {

/// Makes a plan of a layout: covers what attackers can shoot at, places what is spare, and gives
/// every structure its level and its place in the build order. The plan may still break rules.
Plan finishPlan(const Room& room, const Layout& layout, const PlanOptions& options);
/// The same for a caller who has what `fortify` gives.
Plan finishPlan(const Room& room, const Layout& layout, const PlanOptions& options, Fortified base);

}  // namespace bastion
