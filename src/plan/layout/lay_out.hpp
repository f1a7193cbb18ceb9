#pragma once

#include <array>

#include "plan/layout/stages.hpp"

namespace bastion {

struct Stage {
  const char* name;
  bool (*run)(Draft&);
  /// What to tell the user when no layout got past it: the rule that asks for it, and why not.
  const char* rule;
  const char* misfit;
};

inline constexpr int kStageCount = 15;

/// To watch a layout grow, run these on a `Draft` and draw its `layout` after each.
extern const std::array<Stage, kStageCount> kStages;

/// Runs the stages until one fails, and returns how many did not.
int layOut(Draft& draft);

}  // namespace bastion
