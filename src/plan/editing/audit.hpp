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
  /// The gaps in the perimeter. A plan without any barrier has none, but `lacksBarriers`.
  std::vector<Gap> gaps;
  bool lacksBarriers = false;
  bool lacksLevels = false;
  /// The findings and figures of the plan as it would be with levels and a closed perimeter.
  std::vector<Finding> faults;
  std::vector<Finding> advice;
  Figures figures;
};

Audit auditPlan(const Room& room, const Plan& plan, const PlanOptions& options = {});

}  // namespace bastion
