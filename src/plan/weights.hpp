#pragma once

#include "plan/figures.hpp"

namespace bastion {

/// The cost of what cannot be done at all.
inline constexpr int kHopeless = 1 << 29;

/// What one unit of each figure costs. Every stage trades in this currency, in which a rampart is
/// worth about 1,000 with the default priorities.
class Weights {
 public:
  explicit Weights(const Priorities& priorities = {});

  /// For the figure that has this priority.
  int of(int Priorities::*priority) const { return byFigure_.*priority; }
  int costOf(const Base& base, const Figures& figures) const;

 private:
  Priorities byFigure_;

 public:
  // What the stages trade in most.
  /// A thousandth of energy a tick, which is the upkeep of a road on plain ground.
  int upkeep;
  /// A tile that must be fortified, with its upkeep.
  int rampart;
  /// A tick to one spawn, extension or tower.
  int refillTick;
  int haulTick;
  /// `kTowerFalloff` less damage on the weakest spot.
  int damageStep;
};

}  // namespace bastion
