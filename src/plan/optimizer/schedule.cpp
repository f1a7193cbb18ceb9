#include "plan/optimizer/schedule.hpp"

#include <algorithm>

#include "plan/options.hpp"

namespace bastion {
namespace {

/// The percent of a round for each task but improving, which gets the rest.
constexpr int kScreenShare = 28;
constexpr int kRefineShare = 31;
constexpr int kLayOutShare = 14;
/// Even a short round screens and refines for this long, since the enclosure matters most.
constexpr int kLeastEnclosureUnits = 3;
/// `kLeastEnclosureUnits` is cut to this percent of a round, so that layouts get their turn.
constexpr int kLeastEnclosureShare = 25;
/// Until this unit, every other one tries for a first plan.
constexpr int kEagerUnits = 10;
/// The length of the later rounds. Fresh starts find more than longer ones.
constexpr int kRoundUnits = 600;
/// The percent of the effort above the default that goes to the best layout at the end.
constexpr int kFinalShare = 20;

Assignment withinRound(int length, int unit) {
  if (unit + 1 == kUnitsToFirstPlan) return {.task = Task::kLayOut};
  const bool startsRound = unit == 0;
  int index = std::max(unit - 1, 0);
  int left = length - 1;
  for (const auto& [task, share] : {std::pair{Task::kScreen, kScreenShare},
                                    {Task::kRefine, kRefineShare},
                                    {Task::kLayOut, kLayOutShare}}) {
    const int least = task == Task::kLayOut ? 1
                                            : std::clamp(length * kLeastEnclosureShare / 100, 1,
                                                         kLeastEnclosureUnits);
    const int count = std::max(length * share / 100, least);
    if (index < count) return {task, index, count, startsRound};
    index -= count;
    left -= count;
  }
  return {Task::kImprove, index, std::max(left, 1)};
}

}  // namespace

Assignment assignmentOf(int effort, int unit, bool hasPlan) {
  if (!hasPlan && unit % 2 == 1 && unit < kEagerUnits) return {.task = Task::kLayOut};
  const int firstRound = std::min(effort, kNormalEffort);
  if (unit < firstRound) return withinRound(firstRound, unit);
  if (unit >= effort || (!hasPlan && unit < firstRound + kRescueUnits)) return {Task::kRescue};

  const int extra = effort - firstRound;
  const int rounds = extra * (100 - kFinalShare) / 100 / kRoundUnits;
  const int index = unit - firstRound - rounds * kRoundUnits;
  if (index < 0) return withinRound(kRoundUnits, (unit - firstRound) % kRoundUnits);
  return {.task = Task::kImprove,
          .index = index,
          .count = extra - rounds * kRoundUnits,
          .startsFinal = index == 0};
}

}  // namespace bastion
