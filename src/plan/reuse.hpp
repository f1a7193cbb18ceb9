#pragma once

#include <vector>

#include "plan/options.hpp"
#include "plan/weights.hpp"

namespace bastion {

/// What the option `standing` is worth to a plan, in `Weights`.
class Reuse {
 public:
  /// What it costs to put a road or a structure where a wall stands: someone must take it down.
  static constexpr int kWallClearingCost = 300;

  Reuse(const Room& room, const PlanOptions& options, const Weights& weights);

  /// What is lost with one structure of a type that is neither road nor barrier.
  static int worthOf(Structure type);
  /// What is lost with the structure that stands on `tile`, or 0.
  int worthAt(Tile tile) const;
  /// What a road that stands saves on this much upkeep. It is always less than the upkeep costs.
  int roadSaving(int upkeep) const;
  /// The price of the barriers that are not `reused`. No more is lost than it takes to bring the
  /// `built` new ones to the same strength. Walls are worth little where towers cannot defend them.
  int barrierLoss(const Bitboard& reused, int built, bool areTowersWeak) const;
  /// The price of all that `planned` leaves out, less what its reused roads save.
  int lossIn(const Structures& planned, bool areTowersWeak) const;

  /// The standing structures that are neither roads nor barriers.
  const Bitboard& buildings() const { return buildings_; }
  const Bitboard& barriers() const { return barriers_; }
  bool any() const { return any_; }

 private:
  int hitsLoss(const Bitboard& reused, int built) const;

  const Room& room_;
  const PlanOptions& options_;
  int upkeepWeight_;
  int usualUpkeepWeight_;
  Bitboard buildings_;
  Bitboard barriers_;
  bool any_;
};

}  // namespace bastion
