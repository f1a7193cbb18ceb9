#pragma once

#include "plan/layout.hpp"
#include "plan/options.hpp"
#include "plan/plan.hpp"

namespace bastion {

struct Inspection;

/// The roles of a plan's structures, as it names them or as their places suggest.
Layout layoutOf(const Inspection& base);

/// The structures of any plan in build order. One without a level gets the planner's.
ByStructure<std::vector<Building>> assignLevels(const Room& room, const Plan& plan,
                                                const PlanOptions& options = {});

}  // namespace bastion
