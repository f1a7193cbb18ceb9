#pragma once

// Writes what js/plan/reply.ts reads.

#include "exchange.hpp"
#include "plan/plan.hpp"

namespace bastion::bindings {

void addBuildings(Reply& reply, const ByStructure<std::vector<Building>>& buildings);
void addFigures(Reply& reply, const Figures& figures);
void addPlan(Reply& reply, const Plan& plan);

}  // namespace bastion::bindings
