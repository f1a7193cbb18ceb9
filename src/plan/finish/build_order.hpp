#pragma once

#include "plan/finish/fortify.hpp"
#include "plan/plan.hpp"

namespace bastion {

/// Every structure of `base` with its level, each type in build order.
ByStructure<std::vector<Building>> buildOrder(const Room& room, const Layout& layout,
                                              const Fortified& base, const PlanOptions& options);

}  // namespace bastion
