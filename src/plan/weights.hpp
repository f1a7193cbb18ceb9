#pragma once

#include <algorithm>

#include "plan/figures.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {

/// The cost of what cannot be done at all.
inline constexpr int kNoFitCost = 1 << 29;
/// The cost of a hazard. It is so high that a plan has one only where it must.
inline constexpr int kHazardCost = 8000;

/// A base with more barriers than this stands in the open, where the last few can be saved only far
/// from the mines, or by cramping it. Each of those counts for this percent of one.
inline constexpr int kManyBarriers = 34;
inline constexpr int kLateBarrierShare = 20;

/// The units of `built` in one of the first barriers.
inline constexpr int kBarrierUnits = 100;

/// What barriers count for, from their number in those same units.
constexpr int barrierUnitsOf(int hundredths) {
  const int late = std::max(hundredths - kManyBarriers * kBarrierUnits, 0);
  return hundredths - late + late * kLateBarrierShare / 100;
}

/// A creep that shuts off more than this stalls the base, so each further one counts more.
inline constexpr int kNookSize = 6;
inline constexpr int kStallFactor = 4;

constexpr int chokeUnitsOf(int shutOff) {
  return shutOff + (kStallFactor - 1) * std::max(shutOff - kNookSize, 0);
}

/// The steps of `kTowerFalloff` that so many towers may lose together, and still deal `damage`
/// each.
constexpr int stepsDownTo(int damage, int towers) {
  return towers * (kTowerBestDamage - damage) / kTowerFalloff;
}

/// Below `kGoodTowerDamage`, each step of damage counts this many more. Falling below
/// `kLeastTowerDamage` counts for as many steps as eight ramparts cost.
inline constexpr int kWeakStepFactor = 20;
inline constexpr int kUndefendedSteps = 800;

/// What the steps of damage count for that so many towers lose on the weakest attack spot.
constexpr int damageUnitsOf(int lostSteps, int towers) {
  const int weak = std::max(lostSteps - stepsDownTo(kGoodTowerDamage, towers), 0);
  const bool isUndefended = lostSteps > stepsDownTo(kLeastTowerDamage, towers);
  return lostSteps + kWeakStepFactor * weak + (isUndefended ? kUndefendedSteps : 0);
}

/// The weight of something that is no figure, but has a `priority` beside theirs.
int weightBeside(const Priorities& priorities, int priority, int usualWeight);

/// What one unit of each figure costs. Every stage prices its choices in these units, of which a
/// rampart takes 480 to 1,600 with the default priorities.
class Weights {
 public:
  /// `barriers` is how many the base is expected to have, if that is known.
  explicit Weights(const Priorities& priorities = {}, int barriers = kManyBarriers);

  /// The weight of the figure that has this priority.
  int of(int Priorities::*priority) const { return byFigure_.*priority; }
  int costOf(const Base& base, const Figures& figures) const;

 private:
  Priorities byFigure_;

 public:
  // The costs that the stages use most.
  /// The cost of a thousandth of energy a tick, which is the upkeep of a road on plain ground.
  int upkeep;
  /// The cost of one more rampart that only covers a way, and of one that a tile needs.
  int cover;
  int rampart;
  /// The cost of a tick to one spawn, extension or tower; to one lab; and of a haul.
  int refillTick;
  int labTick;
  int haulTick;
  /// The cost of `kTowerFalloff` less damage on the weakest spot.
  int damageStep;
};

}  // namespace bastion
