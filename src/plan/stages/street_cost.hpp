#pragma once

#include <array>

#include "grid/band.hpp"
#include "plan/stages/draft.hpp"

namespace bastion {

/// What a set of streets costs once the missing structures take the best slots beside it. One
/// breadth-first walk over the zone's rows tells, in a fraction of a microsecond.
class StreetCost {
 public:
  static constexpr int kBroken = 1 << 29;

  /// What the draft's roads reach now, streets must go on reaching.
  explicit StreetCost(const Draft& draft);

  /// The cost of `roads`, or just some value above `limit`.
  int of(const Bitboard& roads, int limit = kBroken);

  /// From the last call: the roads that it reached with the tiles beside them, and the part of its
  /// cost that is for dead ends.
  const Bitboard& touched() const { return touched_; }
  int deadEndCost() const { return deadEndCost_; }
  /// Whether it had to pay for ramparts, on structures or on streets.
  bool isCramped() const { return isCramped_; }

 private:
  /// No street is this many ticks from the storage.
  static constexpr int kMostTicks = 48;

  int walk(const Bitboard& roads);
  int findDeadEndCost();

  const Draft& draft_;
  Bitboard area_;
  Band band_;
  Bitboard byStorage_;
  Bitboard safePlots_;
  Bitboard exposedPlots_;
  /// Where a street needs a rampart for haulers to use it in a siege.
  Bitboard underFire_;
  /// Placed structures whose ticks count, and all that must be reached.
  Bitboard timed_;
  Bitboard required_;
  int refills_;
  int others_;
  bool hasTimed_ = false;

  std::array<Bitboard, kMostTicks + 1> rings_;
  Bitboard touched_;
  /// `touched_` as it was when the last extension got its slot.
  Bitboard filled_;
  Bitboard streets_;
  Bitboard slots_;
  Bitboard holes_;
  int deadEndCost_ = 0;
  bool isCramped_ = false;
};

}  // namespace bastion
