#include "plan/editing/mend.hpp"

#include "grid/walks.hpp"
#include "plan/editing/owned_inspection.hpp"
#include "plan/finish/levels.hpp"

namespace bastion {
namespace {

using enum Structure;

/// One of `suitable`: a `named` one, or else one that blocks no road if there is any.
std::optional<Position> spotAmong(const Inspection& base, const Bitboard& suitable,
                                  const Bitboard& named) {
  const Tile tile = cheapestOf(suitable, [&](Tile each) {
    return named.has(each) ? 0 : 1 + static_cast<int>(base.built[kRoad].has(each));
  });
  return tile == kNoTile ? std::nullopt : std::optional(positionOf(tile));
}

std::vector<Position> upgradersOf(const Inspection& base) {
  const Bitboard inRange = Bitboard::around(base.room.controller, kCreepRange) & base.standable;
  const Bitboard named = boardOf(base.plan.spots.upgraders) & inRange;
  for (const Structure supply : {kLink, kContainer, kStorage}) {
    if (named.intersects(base.built[supply].dilate())) return named.positions();
  }
  for (const Structure supply : {kLink, kContainer, kStorage}) {
    const Bitboard fed = (base.built[supply].dilate() & inRange) - base.built[kRoad] - base.hubs;
    if (fed.any()) return fed.positions();
  }
  return named.positions();
}

Spots spotsOf(const Inspection& base) {
  const Spots& named = base.plan.spots;
  if (named == Spots{}) return named;
  Bitboard containers = base.built[kContainer] & base.standable;
  const auto minerOf = [&](Tile mined, const Bitboard& before) {
    const auto spot = spotAmong(base, containers & Bitboard::around(mined, 1), before);
    // Two sources share a container only where one of them has no other.
    if (spot) return spot;
    return spotAmong(base, base.built[kContainer] & Bitboard::around(mined, 1), before);
  };
  Spots spots{.hub = spotAmong(base, base.hubs, boardOf(named.hub)),
              .miners = {},
              .mineralMiner = {},
              .upgraders = upgradersOf(base),
              .fillers = (boardOf(named.fillers) & base.standable).positions()};
  for (const Tile source : base.room.sources) {
    const std::optional<Position> miner = minerOf(source, boardOf(named.miners));
    if (!miner) continue;
    spots.miners.push_back(*miner);
    containers -= boardOf(miner);
  }
  if (spots.miners.size() < base.room.sources.size()) spots.miners.clear();
  if (base.built[kExtractor].any())
    spots.mineralMiner = minerOf(base.room.mineral, boardOf(named.mineralMiner));
  return spots;
}

/// The two labs that reach the most others, and of such pairs the one that the plan names.
std::vector<Position> inputLabsOf(const Inspection& base) {
  const Bitboard& labs = base.built[kLab];
  const Bitboard named = boardOf(base.plan.inputLabs);
  Bitboard best;
  int bestMerit = 0;
  for (const Tile first : labs) {
    const Bitboard reached = labs & Bitboard::around(first, kLabRange);
    for (const Tile second : reached) {
      const Bitboard pair = Bitboard::around(first, 0) | Bitboard::around(second, 0);
      const int merit = 2 * (reached & Bitboard::around(second, kLabRange)).count() +
                        static_cast<int>(pair == named);
      if (second <= first || merit <= bestMerit) continue;
      best = pair;
      bestMerit = merit;
    }
  }
  return best == named ? base.plan.inputLabs : best.positions();
}

int faultsOfTiming(const Room& room, const Plan& plan, const PlanOptions& options) {
  const auto owned = OwnedInspection::of(room, plan, options);
  Findings findings;
  checkLevels(owned->base, findings);
  checkGrowth(owned->base, findings);
  return static_cast<int>(findings.faults.size());
}

}  // namespace

Plan mendPlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  const auto owned = OwnedInspection::of(room, plan, options);
  const Inspection& base = owned->base;
  Plan mended = plan;
  mended.spots = spotsOf(base);
  if (plan.spots != Spots{} || !plan.inputLabs.empty()) mended.inputLabs = inputLabsOf(base);
  mended.buildings = assignLevels(room, mended, options);

  // Levels are redone type by type, so that those which the edit has not upset stay. The base grows
  // around its first spawn and its storage, so those keep theirs.
  int faults = faultsOfTiming(room, mended, options);
  if (faults > 0) {
    Plan unleveled = mended;
    for (const Structure type : kStructures) {
      std::span list(unleveled.buildings[type]);
      const bool keepsFirst = (type == kSpawn || type == kStorage) && !list.empty() &&
                              list[0].rcl == levelAllowing(base.options.limits[type], 1);
      for (Building& building : list.subspan(keepsFirst ? 1 : 0)) building.rcl = 0;
    }
    auto fresh = assignLevels(room, unleveled, options);
    for (const Structure type : kStructures) {
      mended.buildings[type].swap(fresh[type]);
      const int left = faultsOfTiming(room, mended, options);
      if (left >= faults) mended.buildings[type].swap(fresh[type]);
      faults = std::min(faults, left);
    }
  }
  mended.figures = scorePlan(room, mended, options);
  return mended;
}

}  // namespace bastion
