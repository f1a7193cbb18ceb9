#include "plan/enclosure/estimate.hpp"

#include "plan/enclosure/enclosure.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

/// The percent of the safe tiles that structures can fill, the rest being roads.
constexpr int kDensity = 63;
/// The percent of a structure that a tile under fire adds, by taking a road off the safe tiles.
constexpr int kRimCredit = 15;
/// The tiles that the storage, its ring of roads and the hub take.
constexpr int kHubTiles = 10;
/// The safe tiles that a hub wants within two steps, and the percent of a rampart that each missing
/// one costs. Higher keeps storages off the perimeter, where the haul may be shorter.
constexpr int kSafeHubTiles = 10;
constexpr int kExposedHubCost = 50;
/// The ramparts that a structure with no tile at all costs, so that what cannot fit loses.
constexpr int kOverflowRamparts = 2;
/// The towers need this many tiles near their best place. More reckons with a longer range.
constexpr int kTowerTiles = 3;
/// The percent of a rampart that a structure with no safe tile costs.
constexpr int kShortageCost = 90;
/// However long the perimeter, towers that spread out lose no more steps of damage than this each.
constexpr int kSpreadLoss = 8;
/// The percent of the loss beyond `kSpreadLoss` that remains, as longer ways and an uneven spread.
constexpr int kSpreadCost = 40;
/// Towers that lose more steps than this each are likely weak, and each further step costs this
/// much.
constexpr int kSafeLoss = 9;
constexpr int kWeaknessCost = 1500;
/// Towers that spread out lose this many steps more than the one nearest to an attack spot.
constexpr int kSpreadSlack = 4;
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
  return stretches + partsOf(defense.perimeter.dilate() & (defense.enclosed | defense.perimeter));
}

}  // namespace

Estimate::Estimate(const PlanContext& context, const Defense& defense)
    : context_(context),
      inside_(defense.enclosed & context.walkable),
      safe_((context.plots & defense.enclosed) - defense.inRange),
      siege_(defense.attackSpots().bounds()) {
  const int rim = ((safe_.dilate() & inside_) - safe_).count();
  const int capacity = kDensity * safe_.count() + kRimCredit * rim;
  const int shortage = std::max(100 * (context.coreCount + 1) - capacity, 0);
  int ramparts = 100 * defense.needed(context.fixedCore).count() + shortage * kShortageCost / 100;
  const int plots = context.plots.countIn(defense.enclosed);
  ramparts += kOverflowRamparts * std::max(100 * context.coreCount - kDensity * plots, 0);
  if (context.stampRadius > 0 && !context.bunker.exists() &&
      !(safe_ - (~safe_).dilate(context.stampRadius)).any()) {
    ramparts += 100 * (2 * context.stampRadius + 1);
  }
  fixedCost_ = ramparts * (context.weights.rampart - context.weights.cover) / 100 -
               context.savingOn(defense.guarding);
  fixedCost_ += barrierUnitsOf(ramparts + coverFor(defense) * kBarrierUnits) *
                    context.weights.of(&Priorities::built) +
                defense.doorsteps(context.room).count() * context.weights.of(&Priorities::doorstep);
  if (const Reuse& reuse = context.reuse; reuse.any()) {
    const Bitboard fresh = defense.guarding - reuse.barriers() - context.fixedBarriers;
    const int loss = reuse.barrierLoss(defense.guarding, fresh.count(), false);
    fixedCost_ += loss;
    weakWallsCost_ = reuse.barrierLoss(defense.guarding, fresh.count(), true) - loss;
  }
}

/// A standing structure is lost if it is outside, and else costs the longer way to it.
int Estimate::reuseCost(Tile storage) const {
  const Structures& standing = context_.options.standing;
  int cost = standing[Structure::kStorage].has(storage) || !standing[Structure::kStorage].any()
                 ? 0
                 : Reuse::worthOf(Structure::kStorage);
  for (const Tile tile : standing.core() - standing[Structure::kStorage]) {
    const int worth = context_.reuse.worthAt(tile);
    const int detour =
        std::max(range(tile, storage) - kUsualRange, 0) * context_.weights.refillTick;
    const int exposure = safe_.has(tile) ? 0 : inside_.has(tile) ? context_.weights.rampart : worth;
    cost += std::min(worth, detour + exposure);
  }
  return cost;
}

/// The ramparts on the bunker's structures, in its best orientation.
int Estimate::bunkerCost(Tile storage) const {
  int least = kNoFitCost;
  for (int orientation = 0; orientation < kOrientations; ++orientation) {
    if (!context_.bunker.fits(storage, orientation)) continue;
    const Bitboard footprint = context_.bunker.footprint(storage, orientation) - context_.fixedCore;
    if ((footprint - inside_).any()) continue;
    least = std::min(least, (footprint - safe_).count() * context_.weights.rampart);
  }
  return least;
}

int Estimate::costAt(Tile storage) const {
  const Weights& weights = context_.weights;
  const bool isFree = safe_.has(storage);
  if (!inside_.has(storage) && !context_.fixedCore.has(storage)) return kNoFitCost;
  int givenCost = context_.bunker.exists() ? bunkerCost(storage) : 0;
  if (givenCost == kNoFitCost) return givenCost;
  if (context_.reuse.buildings().any()) givenCost += reuseCost(storage);

  // A structure in a ring is filled from the ring before it, and the first ring is free to reach.
  int ticks = 0;
  int unplaced = 100 * context_.refillCount;
  int taken = kHubTiles * kDensity;
  Bitboard base;
  Bitboard kept = context_.fixedRefilled;
  Rings rings(Bitboard::around(storage, 0), inside_);
  for (int keptLeft = kept.count(); (unplaced > 0 || keptLeft > 0) && rings.advance();) {
    if (keptLeft > 0) keptLeft = (kept -= rings.ring().dilate()).count();
    ticks += 100 * keptLeft;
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
  if (rings.steps() >= kFarSpawnSteps && context_.fixedRefilled.any()) givenCost += kHazardCost;

  const int haul = context_.haulFrom(storage);
  const int swamps = base.countIn(context_.room.swamps);
  const int roads = haul + (kSwampRoadUpkeep - kRoadUpkeep) * swamps * (100 - kDensity) / 100;
  return fixedCost_ + givenCost + ticks / 10 * weights.refillTick / 10 + haul * weights.haulTick +
         roads * weights.upkeep + towerCost(base) + rallyCost(storage) +
         context_.remoteLossAt(storage) +
         context_.gatesFrom(storage) * weights.of(&Priorities::gates) +
         (isFree ? 0 : weights.rampart * kExposedHubCost / 100);
}

int Estimate::rallyCost(Tile storage) const {
  if (siege_.left > siege_.right) return 0;
  const Position at = positionOf(storage);
  const int farthest =
      std::max(range(at, {siege_.left, siege_.top}), range(at, {siege_.right, siege_.bottom}));
  return farthest * kRallyShare * context_.weights.of(&Priorities::rally) / 100;
}

/// The damage lost if all towers stood on the tile of `base` nearest to the farthest attack spot.
int Estimate::towerCost(const Bitboard& base) const {
  if (siege_.left > siege_.right) return 0;
  int reach = std::max(
      {kTowerBestRange, (siege_.right - siege_.left) / 2, (siege_.bottom - siege_.top) / 2});
  const auto within = [this](int range) {
    return Region{siege_.right - range, siege_.bottom - range, siege_.left + range,
                  siege_.top + range};
  };
  while (reach < kRoomSide / 2 && base.countIn(within(reach)) < kTowerTiles) ++reach;
  const int loss = reach - kTowerBestRange;
  const int percent =
      100 * std::min(loss, kSpreadLoss) + kSpreadCost * std::max(loss - kSpreadLoss, 0);
  const int towers = std::min(context_.options.most(Structure::kTower), kRoomSide);
  const int weakness = std::min(loss, lossFrom(base) + kSpreadSlack) - kSafeLoss;
  return towers * percent / 10 * context_.weights.damageStep / 10 +
         (weakness > 0 ? weakness * kWeaknessCost + weakWallsCost_ : 0);
}

/// The steps of damage that a tower loses at least on the attack spot farthest from `base`.
int Estimate::lossFrom(const Bitboard& base) const {
  if (!base.any()) return kRoomSide;
  const Region box = base.bounds();
  return std::max({box.left - siege_.left, box.top - siege_.top, siege_.right - box.right,
                   siege_.bottom - box.bottom}) -
         kTowerBestRange;
}

}  // namespace bastion
