#pragma once

#include "plan/enclosure/context.hpp"

namespace bastion {

/// The cost of a base behind a cut, from counts of tiles, in a hundredth of a layout's time.
class Estimate {
 public:
  Estimate(const PlanContext& context, const Defense& defense);

  int costAt(Tile storage) const;

 private:
  int reuseCost(Tile storage) const;
  int bunkerCost(Tile storage) const;
  int rallyCost(Tile storage) const;
  int lossFrom(const Bitboard& base) const;
  int towerCost(const Bitboard& base) const;

  const PlanContext& context_;
  Bitboard inside_;
  /// The plots that attackers cannot shoot at.
  Bitboard safe_;
  /// The bounds of the attack spots.
  Region siege_;
  /// The part of the cost that does not depend on the storage.
  int fixedCost_ = 0;
  /// What the reused walls are worth less if the towers are weak.
  int weakWallsCost_ = 0;
};

}  // namespace bastion
