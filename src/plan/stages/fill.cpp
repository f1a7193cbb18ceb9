#include "plan/stages/kept_ways.hpp"
#include "plan/stages/slot_choice.hpp"
#include "plan/stages/stages.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// A first tower this near to the first spawn is near enough.
constexpr int kNearRange = 3;

// A spawn's place is priced in ticks from the storage, which each of these trades against.
/// The roads that a new creep should have to step onto, and the price of each that is missing.
constexpr int kSpawnWays = 3;
constexpr int kMissingWayTicks = 2;
/// The price of a spawn under fire, and of a first spawn with no tower in `kEarlyRange`.
constexpr int kExposedSpawnTicks = 50;
constexpr int kTowerlessSpawnTicks = 200;
/// The price of a spawn that one nuke hits together with the storage and another spawn.
constexpr int kCripplingSpawnTicks = 100;
/// The range at which two spawns' creeps get in each other's way, and the price of that.
constexpr int kCloseSpawnRange = 2;
constexpr int kCloseSpawnTicks = 2;
/// The price of a spawn on a slot that was to stay free, and may be a way.
constexpr int kSpareSlotTicks = 1000;

/// Places the nuker, the observer, and whatever a modded server has more of.
bool placeLeftovers(Draft& draft, const std::vector<Slot>& slots, const Bitboard& chosen) {
  Bitboard beside;
  for (const Slot& slot : slots) beside.add(slot.tile);
  KeptWays ways(draft);
  ways.tryBlock(chosen);
  for (const Structure type : kStructures) {
    for (int left = isCore(type) && type > kTower ? draft.missing(type) : 0; left > 0; --left) {
      const Bitboard free = (draft.plots() & draft.defense.enclosed) - chosen;
      const Bitboard byHub = Bitboard::around(draft.layout.hub, 1);
      const Bitboard usable = type == kObserver ? free
                              : type == kNuker  ? free & (beside | byHub)
                                                : free & beside;
      const Tile tile = ways.takeCheapest(usable, {}, [&](Tile plot) {
        const bool wastesSlot = type == kObserver && beside.has(plot);
        return draft.exposureCost(plot) + range(plot, draft.layout.hub) +
               (wastesSlot ? kNearRange : 0);
      });
      if (tile == kNoTile) return false;
      draft.place(type, tile);
    }
  }
  return true;
}

/// Whether a spawn on `tile` keeps the spawns far enough apart, with `left` more to follow.
bool isSpacedOut(const Draft& draft, Tile tile, int left) {
  const Bitboard& spawns = draft.layout.structures[kSpawn];
  const Bitboard blast = Bitboard::around(tile, kNukeSpan);
  if (draft.context.options.nukeSpacing) return !spawns.intersects(blast);
  return left > 0 || spawns.count() < 2 || !oneNukeHitsAll(spawns | Bitboard::around(tile, 0));
}

/// Makes spawns of some of the `chosen` slots, and takes them out of those. A spawn that none of
/// them suits takes another slot, in place of the worst.
bool placeSpawns(Draft& draft, const std::vector<Slot>& slots, Bitboard& chosen) {
  Layout& layout = draft.layout;
  const Bitboard standable = draft.context.walkable - draft.solid - chosen;
  const Bitboard walk = draft.loadingTiles.flood(standable - layout.parked());
  // A new creep must not step into a pocket, or onto the tile of a parked one.
  const Bitboard unfit = (standable - walk).dilate();
  const Bitboard spare = draft.plots() - chosen;
  const Bitboard& towers =
      draft.context.fixed[kTower].any() ? draft.context.fixed[kTower] : layout.structures[kTower];
  layout.firstSpawn = draft.standingFirstSpawn();

  for (int left = draft.missing(kSpawn) - 1; left >= 0; --left) {
    Tile best = kNoTile;
    int least = kNoFitCost;
    const Bitboard crippling = cripplingTiles(layout.storage, layout.structures[kSpawn]);
    for (const auto [tile, ticks, slotCost] : slots) {
      const bool isSpare = spare.has(tile) && !draft.solid.has(tile);
      if (!(chosen.has(tile) || isSpare) || unfit.has(tile) || ticks >= least) continue;
      const int ways = Window(draft.roads(), tile).count();
      int cost = ticks + kMissingWayTicks * std::max(kSpawnWays - ways, 0) +
                 (draft.defense.inRange.has(tile) ? kExposedSpawnTicks : 0) +
                 (crippling.has(tile) ? kCripplingSpawnTicks : 0) + (isSpare ? kSpareSlotTicks : 0);
      if (layout.firstSpawn == kNoTile && towers.any()) {
        const int apart = range(tile, nearestTo(tile, towers));
        cost += std::max(apart - kNearRange, 0) + (apart > kEarlyRange ? kTowerlessSpawnTicks : 0);
      } else if (layout.firstSpawn != kNoTile &&
                 range(tile, layout.firstSpawn) <= kCloseSpawnRange) {
        cost += kCloseSpawnTicks;
      }
      if (cost >= least || !isSpacedOut(draft, tile, left)) continue;
      least = cost;
      best = tile;
    }
    if (best == kNoTile || !chosen.any()) return false;
    draft.place(kSpawn, best);
    const auto isChosen = [&](const Slot& slot) { return chosen.has(slot.tile); };
    chosen.remove(chosen.has(best) ? best
                                   : std::find_if(slots.rbegin(), slots.rend(), isChosen)->tile);
    if (layout.firstSpawn == kNoTile) layout.firstSpawn = best;
  }
  return true;
}

}  // namespace

bool fillSlots(Draft& draft) {
  const std::vector<Slot> slots = draft.slots();
  if (std::ssize(slots) < draft.missingRefills()) return false;
  const Bitboard muster = keepMuster(draft, slots);
  if (!placeLeftovers(draft, slots, SlotChoice(draft, slots, muster).tiles)) return false;
  Bitboard chosen = openBypasses(draft, slots, muster | draft.solid).tiles;
  if (!placeSpawns(draft, slots, chosen)) return false;
  for (const Tile tile : chosen) draft.place(kExtension, tile);
  return true;
}

}  // namespace bastion
