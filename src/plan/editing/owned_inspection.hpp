#pragma once

#include <memory>
#include <utility>

#include "plan/judge/inspection.hpp"

namespace bastion {

/// An inspection that owns its plan and options. It lives on the heap, since the editing calls nest
/// several, which would not fit on the module's stack.
struct OwnedInspection {
  static std::unique_ptr<const OwnedInspection> of(const Room& room, Plan plan,
                                                   const PlanOptions& options) {
    return std::make_unique<const OwnedInspection>(room, std::move(plan), options);
  }
  [[gnu::noinline]] OwnedInspection(const Room& room, Plan ofPlan, const PlanOptions& given)
      : plan(std::move(ofPlan)), options(normalized(room, given)), base(room, plan, options) {}
  OwnedInspection(const OwnedInspection&) = delete;
  OwnedInspection& operator=(const OwnedInspection&) = delete;

  Plan plan;
  PlanOptions options;
  Inspection base;
};

}  // namespace bastion
