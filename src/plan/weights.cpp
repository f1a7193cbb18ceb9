#include "plan/weights.hpp"

namespace bastion {
namespace {

// With these, a percent of one figure of a usual base is worth about a percent of another.
constexpr int kRampartWeight = 550;
constexpr int kRefillWeight = 40;
constexpr int kHaulWeight = 330;
constexpr int kDamageWeight = 200;

}  // namespace

Weights::Weights(const Priorities& priorities) {
  const auto [ramparts, refill, haul, towers, upkeepPriority] = priorities;
  const int total = ramparts + refill + haul + towers + upkeepPriority;
  // Only the ratios count. No weight drops to 0, so that nothing is wasted for no gain.
  const auto scaled = [total](int weight, int priority) {
    return total == 0 ? weight : std::max(1, 5 * weight * priority / total);
  };
  upkeep = scaled(kUsualUpkeep, upkeepPriority);
  rampart = scaled(kRampartWeight, ramparts) + kRampartUpkeep * upkeep;
  refillTick = scaled(kRefillWeight, refill);
  haulTick = scaled(kHaulWeight, haul);
  damageStep = scaled(kDamageWeight, towers);
}

int Weights::costOf(const Figures& figures, int fullDamage) const {
  return rampart * figures.ramparts +
         upkeep * (figures.upkeep - kRampartUpkeep * figures.ramparts) +
         refillTick * figures.refillTicks + haulTick * figures.haul +
         damageStep * ((fullDamage - figures.towers) / kTowerFalloff);
}

}  // namespace bastion
