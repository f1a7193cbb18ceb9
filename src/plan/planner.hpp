#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "grid/result.hpp"
#include "plan/options.hpp"
#include "plan/plan.hpp"
#include "room/room.hpp"

namespace bastion {

class Optimizer;

/// A search for a plan that goes one work unit at a time. Its result does not depend on how often
/// it is saved and restored on the way.
class Planner {
 public:
  /// Fails for options that contradict the room or each other.
  static Result<Planner> create(const Room& room, const PlanOptions& options = {});

  Planner();
  Planner(Planner&& other) noexcept;
  Planner& operator=(Planner&& other) noexcept;
  ~Planner();

  /// Does one unit of work, unless it is done.
  void advance();
  bool done() const;
  /// Whether the next unit lays a base out, which takes several times as long as one that cuts.
  bool laysOutNext() const;
  /// The units done so far.
  int workDone() const;
  /// A count that rises each time that `best` changes, and is 0 while there is no plan.
  int revision() const;
  /// The best plan so far, which passes `checkPlan`, or what has not fitted so far.
  Result<Plan> best() const;
  /// The weighted cost of `best` under the options' priorities. Lower is better.
  std::int64_t bestCost() const;
  /// What `PlanOptions::earnings` has for the storage of `best`, or 0.
  int bestEarnings() const;

  std::vector<std::uint8_t> save() const;
  /// Continues from what `save` gave for the same room and options. Where the bytes make no sense
  /// it returns false and changes nothing.
  bool restore(std::span<const std::uint8_t> bytes);

 private:
  std::unique_ptr<Optimizer> optimizer_;
  /// The room's sources, in the caller's order.
  std::vector<Tile> sources_;
};

/// The whole base for levels 1 to 8, or `kNoFit`.
Result<Plan> planRoom(const Room& room, const PlanOptions& options = {});

}  // namespace bastion
