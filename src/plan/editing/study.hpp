#pragma once

#include <memory>
#include <utility>

#include "plan/judge/inspection.hpp"

namespace bastion {

/// An inspection that owns what it is of. The editing calls nest several, which would not fit on
/// the module's stack.
struct Study {
  static std::unique_ptr<const Study> of(const Room& room, Plan plan, const PlanOptions& options) {
    return std::make_unique<const Study>(room, std::move(plan), options);
  }
  [[gnu::noinline]] Study(const Room& room, Plan ofPlan, const PlanOptions& given)
      : plan(std::move(ofPlan)), options(settled(room, given)), base(room, plan, options) {}
  Study(const Study&) = delete;
  Study& operator=(const Study&) = delete;

  Plan plan;
  PlanOptions options;
  Inspection base;
};

}  // namespace bastion
