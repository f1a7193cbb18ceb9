#include "plan/editing/audit.hpp"

#include <algorithm>
#include <string_view>

#include "grid/walks.hpp"
#include "plan/editing/owned_inspection.hpp"
#include "plan/editing/ramparts.hpp"
#include "plan/finish/levels.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The walk from `tile` to the nearest seed of `steps`, in order.
std::vector<Position> walkFrom(Tile tile, const Steps& steps) {
  if (steps[tile] == Steps::kFar) return {positionOf(tile)};
  std::vector<Position> walk(steps[tile] + 1);
  for (const Tile each : steps.wayFrom(tile)) walk[steps[tile] - steps[each]] = positionOf(each);
  return walk;
}

[[gnu::noinline]] std::vector<Gap> stretchesOf(const Inspection& base, const Bitboard& tiles) {
  const Bitboard& outside = base.defense.outside;
  const Bitboard entrances = entrancesOf(base.room, base.options);
  const Bitboard field = entrances.flood(outside - tiles);
  const Bitboard behind = outside - field;
  const Steps toExit(entrances, field | tiles);
  const Steps toTarget((base.core | Bitboard::around(base.room.controller, 1)) & behind, behind);
  std::vector<Gap> gaps;
  for (Bitboard left = tiles; left.any();) {
    const Bitboard stretch = takePart(left);
    const Tile opening =
        cheapestOf(stretch, [&](Tile tile) { return toExit[tile] + toTarget[tile]; });
    const std::vector<Position> out = walkFrom(opening, toExit);
    std::vector<Position> way = walkFrom(opening, toTarget);
    way.insert(way.begin(), out.rbegin(), out.rend() - 1);
    gaps.push_back({stretch.positions(), std::move(way)});
  }
  return gaps;
}

/// `plan` with a rampart on each of `gaps`, at the level of the nearest barrier of the front.
Plan closing(const Inspection& base, Plan plan, const Bitboard& gaps) {
  for (const Tile gap : gaps) {
    const Tile nearest = nearestTo(gap, base.defense.front);
    int level = 1;
    while (level < kTopLevel &&
           !(base.builtBy(kRampart, level) | base.builtBy(kWall, level)).has(nearest))
      ++level;
    plan.buildings[kRampart].push_back({positionOf(gap), level});
  }
  return plan;
}

bool isSame(const Finding& one, const Finding& other) {
  return one.message == other.message && one.structure == other.structure;
}

bool isOfTiming(const Finding& fault) {
  const std::string_view rule = fault.rule;
  return rule == "levels" || rule == "growth";
}

}  // namespace

Audit auditPlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  Audit audit;
  bool hasLevels = false;
  for (const Structure type : kStructures) {
    for (const Building& building : plan.buildings[type])
      (building.rcl == 0 ? audit.lacksLevels : hasLevels) = true;
  }
  Plan leveled = plan;
  if (audit.lacksLevels) leveled.buildings = assignLevels(room, plan, options);
  const auto owned = OwnedInspection::of(room, leveled, options);
  const Inspection& base = owned->base;
  const PlanOptions& applied = owned->options;
  const Findings asGiven = judgePlan(room, leveled, applied);

  Plan closed = leveled;
  audit.faults = asGiven.faults;
  const auto isUnsealed = [](const Finding& fault) {
    return std::string_view(fault.rule) == "sealed";
  };
  if (std::ranges::any_of(asGiven.faults, isUnsealed)) {
    audit.lacksBarriers = !base.barriers.any();
    if (audit.lacksBarriers) {
      closed = redoRamparts(room, leveled, options);
    } else {
      // Where a gap could be closed in several places, it is where that leaves the least wrong.
      const Bitboard inner = gapsOf(base, Fit::kTight);
      const Bitboard outer = gapsOf(base, Fit::kRoomy);
      const auto faultsWith = [&](const Bitboard& gaps) {
        return judgePlan(room, closing(base, leveled, gaps), applied).faults.size();
      };
      const Bitboard& gaps = faultsWith(outer) < faultsWith(inner) ? outer : inner;
      closed = closing(base, leveled, gaps);
      audit.gaps = stretchesOf(base, gaps);
    }
    audit.faults = judgePlan(room, closed, applied).faults;
    const auto isOfOurRamparts = [&](const Finding& fault) {
      return std::ranges::none_of(asGiven.faults,
                                  [&](const Finding& other) { return isSame(fault, other); });
    };
    std::erase_if(audit.faults, isOfOurRamparts);
  }

  if (!hasLevels) std::erase_if(audit.faults, isOfTiming);
  audit.advice = reviewPlan(room, closed, options);
  audit.figures = scorePlan(room, closed, options);
  return audit;
}

}  // namespace bastion
