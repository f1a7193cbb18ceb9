#pragma once

#include <array>

#include "grid/patch.hpp"
#include "plan/stages/draft.hpp"

namespace bastion {

/// What a set of streets costs once the missing structures take the best slots beside it. One
/// breadth-first walk over the zone tells, in a fraction of a microsecond.
class StreetCost {
 public:
  static constexpr int kBroken = 1 << 29;

  /// What the draft's roads reach now, streets must go on reaching.
  explicit StreetCost(const Draft& draft);

  /// The cost of `roads`, or just some value above `limit`.
  int of(const Bitboard& roads, int limit = kBroken);

  /// Notes the roads that the last call reached, with the tiles beside them, for `touches`.
  void accept();
  /// Whether the accepted streets reach `tile` or a tile beside it. It must lie in the zone.
  bool touches(Tile tile) const { return frame_.has(accepted_, tile); }

  /// The part of the last call's cost that is for dead ends.
  int deadEndCost() const { return deadEndCost_; }
  /// Whether the last call had to pay for ramparts, on structures or on streets.
  bool isCramped() const { return isCramped_; }

 private:
  /// No street is this many ticks from the storage.
  static constexpr int kMostTicks = 48;

  int walk(const Bitboard& roads);
  /// The cost of the dead ends, or just some value above `limit`.
  int findDeadEndCost(int limit);

  const Draft& draft_;
  Bitboard area_;
  Frame frame_;
  Patch inArea_;
  Patch byStorage_;
  Patch safePlots_;
  Patch exposedPlots_;
  Patch swamps_;
  Patch standing_;
  /// Where a street needs a rampart for haulers to use it in a siege.
  Patch underFire_;
  /// Placed structures whose ticks count, and all that must be reached.
  Patch timed_;
  Patch required_;
  int refills_;
  int others_;
  int timedCount_ = 0;

  Patch roads_;
  Patch streets_;
  Patch slots_;
  Patch touched_;
  /// `touched_` as it was when the last extension got its slot, and at the last `accept`.
  Patch filled_;
  Patch accepted_;
  std::array<Patch, 2> scratch_;
  int deadEndCost_ = 0;
  bool isCramped_ = false;
};

}  // namespace bastion
