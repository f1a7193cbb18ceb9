#pragma once

#include "plan/options.hpp"
#include "plan/plan.hpp"

namespace bastion {

/// What one unit of each figure costs. Every stage trades in this currency, in which a rampart is
/// worth about 1,000 with the default priorities.
struct Weights {
  /// `upkeep` under the default priorities.
  static constexpr int kUsualUpkeep = 15;

  explicit Weights(const Priorities& priorities);

  /// A tile that must be fortified, with its upkeep.
  int rampart;
  /// A tick to one spawn, extension or tower.
  int refillTick;
  int haulTick;
  /// `kTowerFalloff` less damage on the weakest spot.
  int damageStep;
  /// A thousandth of energy a tick, which is the upkeep of a road on plain ground.
  int upkeep;

  /// Not negative while the towers deal at most `fullDamage`.
  int costOf(const Figures& figures, int fullDamage) const;
};

}  // namespace bastion
