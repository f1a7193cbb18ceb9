#include "plan/enclosure/estimate.hpp"

#include "plan/enclosure/enclosure.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

/// The percent of the safe tiles that structures can fill, the rest being roads.
constexpr int kDensity = 63;
/// What a tile under fire adds to that by taking a road off the safe tiles beside it.
constexpr int kRimCredit = 15;
/// The tiles that the storage, its ring of roads and the hub take.
constexpr int kHubTiles = 10;
/// The safe tiles that a hub wants within two steps, and the percent of a rampart that each missing
/// one costs. Higher keeps storages off the perimeter, where the haul may be shorter.
constexpr int kSafeHubTiles = 10;
constexpr int kExposedHubCost = 50;
/// The ramparts that a structure with no tile at all costs, which steers away from what will not
/// fit.
constexpr int kOverflowRamparts = 2;
/// The towers need this many tiles near their best place. More reckons with a longer range.
constexpr int kTowerTiles = 3;
/// The percent of a rampart that a structure with no safe tile costs.
constexpr int kShortageCost = 90;
/// However long the perimeter, towers that spread out lose no more steps of damage than this each.
constexpr int kSpreadLoss = 8;
/// The percent of the loss beyond that which remains, as longer ways and a less even spread.
constexpr int kSpreadCost = 40;
/// How far from the storage the last extensions of a usual base stand.
constexpr int kUsualRange = 6;
/// The ticks to the farthest post, in percent of its range. Walls and streets lengthen the way.
constexpr int kRallyShare = 130;
/// From this many steps to a kept spawn, its first tower is likely too far from the storage.
constexpr int kFarSpawnSteps = 17;

int partsOf(Bitboard tiles) {
  int count = 0;
  for (; tiles.any(); ++count) takePart(tiles);
  return count;
}

/// The ramparts over the ways to the perimeter: two a stretch, of which near stretches share one.
int coverFor(const Defense& defense) {
  const int stretches = partsOf(defense.perimeter);
  if (stretches < 2) return 2 * stretches;
  return stretches + partsOf(defense.perimeter.dilate() & (defense.yard | defense.perimeter));
}

}  // namespace

Estimate::Estimate(const Survey& survey, const Defense& defense)
    : survey_(survey),
      inside_(defense.yard & survey.walkable),
      safe_((survey.plots & defense.yard) - defense.inRange) {
  for (const Tile spot : defense.attackSpots()) siege_ = siege_.including(positionOf(spot));
  const int rim = ((safe_.dilate() & inside_) - safe_).count();
  const int capacity = kDensity * safe_.count() + kRimCredit * rim;
  const int shortage = std::max(100 * (survey.coreCount + 1) - capacity, 0);
  int ramparts = 100 * defense.needed(survey.fixedCore).count() + shortage * kShortageCost / 100;
  const int plots = (survey.plots & defense.yard).count();
  ramparts += kOverflowRamparts * std::max(100 * survey.coreCount - kDensity * plots, 0);
  if (survey.stampRadius > 0 && !survey.bunker.exists() &&
      !(safe_ - (~safe_).dilate(survey.stampRadius)).any()) {
    ramparts += 100 * (2 * survey.stampRadius + 1);
  }
  fixedCost_ = ramparts * (survey.weights.rampart - survey.weights.cover) / 100 -
               survey.savingOn(defense.guarding);
  fixedCost_ += barrierUnitsOf(ramparts + coverFor(defense) * kBarrierUnits) *
                    survey.weights.of(&Priorities::built) +
                defense.doorsteps(survey.room).count() * survey.weights.of(&Priorities::doorstep);
  if (const Salvage& salvage = survey.salvage; salvage.any()) {
    const Bitboard fresh = defense.guarding - salvage.barriers() - survey.fixedBarriers;
    fixedCost_ += salvage.barrierLoss(defense.guarding, fresh.count());
  }
}

/// A standing structure is lost if it is outside, and else costs the longer way to it.
int Estimate::salvageCost(Tile storage) const {
  const Structures& standing = survey_.options.standing;
  int cost = standing[Structure::kStorage].has(storage) || !standing[Structure::kStorage].any()
                 ? 0
                 : Salvage::worthOf(Structure::kStorage);
  for (const Tile tile : standing.core() - standing[Structure::kStorage]) {
    const int worth = survey_.salvage.worthAt(tile);
    const int detour = std::max(range(tile, storage) - kUsualRange, 0) * survey_.weights.refillTick;
    const int exposure = safe_.has(tile) ? 0 : inside_.has(tile) ? survey_.weights.rampart : worth;
    cost += std::min(worth, detour + exposure);
  }
  return cost;
}

/// The ramparts on the bunker's structures, in its best orientation.
int Estimate::bunkerCost(Tile storage) const {
  int least = kHopeless;
  for (int orientation = 0; orientation < kOrientations; ++orientation) {
    if (!survey_.bunker.fits(storage, orientation)) continue;
    const Bitboard footprint = survey_.bunker.footprint(storage, orientation) - survey_.fixedCore;
    if ((footprint - inside_).any()) continue;
    least = std::min(least, (footprint - safe_).count() * survey_.weights.rampart);
  }
  return least;
}

int Estimate::costAt(Tile storage) const {
  const Weights& weights = survey_.weights;
  const bool isFree = safe_.has(storage);
  if (!inside_.has(storage) && !survey_.fixedCore.has(storage)) return kHopeless;
  int givenCost = survey_.bunker.exists() ? bunkerCost(storage) : 0;
  if (givenCost == kHopeless) return givenCost;
  if (survey_.salvage.buildings().any()) givenCost += salvageCost(storage);

  // A structure in a ring is filled from the ring before it, and the first ring is free to reach.
  int ticks = 0;
  int unplaced = 100 * survey_.refillCount;
  int taken = kHubTiles * kDensity;
  Bitboard base;
  Bitboard kept = survey_.fixedRefilled;
  Rings rings(Bitboard::around(storage, 0), inside_);
  while ((unplaced > 0 || kept.any()) && rings.advance()) {
    if (kept.any()) ticks += 100 * (kept -= rings.ring().dilate()).count();
    if (unplaced == 0) continue;
    const Bitboard ring = rings.ring() & safe_;
    const int room = kDensity * ring.count();
    const int placed = std::clamp(room - taken, 0, unplaced);
    if (rings.steps() == 2) {
      // The hub itself needs tiles out of range.
      const int hubRoom = (base | ring).count() + (isFree ? 1 : 0);
      ticks += std::max(kSafeHubTiles - hubRoom, 0) * kExposedHubCost * weights.rampart /
               weights.refillTick;
    }
    taken = std::max(taken - room, 0);
    ticks += placed * std::max(rings.steps() - 2, 0);
    unplaced -= placed;
    base |= ring;
  }
  ticks += unplaced * (rings.steps() / 2);
  if (rings.steps() >= kFarSpawnSteps && survey_.fixedRefilled.any()) givenCost += kHazardCost;

  const int haul = survey_.haulFrom(storage);
  const int swamps = (base & survey_.room.swamps).count();
  const int roads = haul + (kSwampRoadUpkeep - kRoadUpkeep) * swamps * (100 - kDensity) / 100;
  return fixedCost_ + givenCost + ticks / 10 * weights.refillTick / 10 + haul * weights.haulTick +
         roads * weights.upkeep + towerCost(base) + rallyCost(storage) +
         survey_.remoteLossAt(storage) +
         survey_.gatesFrom(storage) * weights.of(&Priorities::gates) +
         (isFree ? 0 : weights.rampart * kExposedHubCost / 100);
}

int Estimate::rallyCost(Tile storage) const {
  if (siege_.left > siege_.right) return 0;
  const Position at = positionOf(storage);
  const int farthest =
      std::max(range(at, {siege_.left, siege_.top}), range(at, {siege_.right, siege_.bottom}));
  return farthest * kRallyShare * survey_.weights.of(&Priorities::rally) / 100;
}

/// As if all towers stood on the tile of `base` that is nearest to the farthest attack spot.
int Estimate::towerCost(const Bitboard& base) const {
  if (siege_.left > siege_.right) return 0;
  int reach = std::max(
      {kTowerBestRange, (siege_.right - siege_.left) / 2, (siege_.bottom - siege_.top) / 2});
  const auto within = [this](int range) {
    return Bitboard::of(
        {siege_.right - range, siege_.bottom - range, siege_.left + range, siege_.top + range});
  };
  while (reach < kRoomSide / 2 && (within(reach) & base).count() < kTowerTiles) ++reach;
  const int loss = reach - kTowerBestRange;
  const int percent =
      100 * std::min(loss, kSpreadLoss) + kSpreadCost * std::max(loss - kSpreadLoss, 0);
  return std::min(survey_.options.most(Structure::kTower), kRoomSide) * percent / 10 *
         survey_.weights.damageStep / 10;
}

}  // namespace bastion
