#pragma once

#include <vector>

#include "plan/judge/check.hpp"

namespace bastion {

/// A connected stretch on which the perimeter lacks ramparts.
struct Gap {
  std::vector<Position> tiles;
  /// A shortest walk from an exit through it to a structure, or to the controller.
  std::vector<Position> way;
};

/// What is wrong with a plan, with each cause once and without what only follows from it.
struct Audit {
  /// Empty also where the plan has no barrier at all.
  std::vector<Gap> gaps;
  bool lacksBarriers = false;
  bool lacksLevels = false;
  /// Of the plan as it would be with levels and a closed perimeter.
  std::vector<Fault> faults;
  std::vector<Fault> advice;
  Figures figures;
};

Audit auditPlan(const Room& room, const Plan& plan, const PlanOptions& options = {});

}  // namespace bastion
