#include "plan/weights.hpp"

#include "room/rules.hpp"

namespace bastion {
namespace {

/// How many more or fewer barriers than expected a base may end with.
constexpr int kBarrierSpread = 3;

/// Only the ratios of the priorities count. No weight drops to 0, so nothing is wasted for no gain.
Priorities weightsUnder(const Priorities& priorities) {
  int total = 0;
  for (const Figure& figure : kFigures) total += priorities.*figure.priority;
  Priorities weights;
  for (const Figure& figure : kFigures) {
    const int share = kFigureCount * priorities.*figure.priority;
    weights.*figure.priority =
        total == 0 ? figure.weight : std::max(1, figure.weight * share / total);
  }
  return weights;
}

}  // namespace

int weightBeside(const Priorities& priorities, int priority, int usualWeight) {
  int total = 0;
  for (const Figure& figure : kFigures) total += priorities.*figure.priority;
  return usualWeight * kFigureCount * priority / std::max(total, kFigureCount);
}

Weights::Weights(const Priorities& priorities, int barriers)
    : byFigure_(weightsUnder(priorities)),
      upkeep(byFigure_.upkeep),
      cover(byFigure_.built *
            (barrierUnitsOf((barriers + kBarrierSpread) * kBarrierUnits) -
             barrierUnitsOf((barriers - kBarrierSpread) * kBarrierUnits)) /
            (2 * kBarrierSpread)),
      rampart(cover + byFigure_.ramparts + kRampartUpkeep * upkeep),
      refillTick(byFigure_.refill),
      labTick(byFigure_.labs),
      haulTick(byFigure_.haul),
      damageStep(byFigure_.towers) {}

int Weights::costOf(const Base& base, const Figures& figures) const {
  int cost = 0;
  for (const Figure& figure : kFigures) cost += of(figure.priority) * figure.units(base, figures);
  return cost;
}

}  // namespace bastion
