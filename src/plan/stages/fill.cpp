#include "plan/stages/kept_ways.hpp"
#include "plan/stages/slot_choice.hpp"
#include "plan/stages/stages.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// A first tower this near to the first spawn is near enough.
constexpr int kHandyRange = 3;

// A spawn's place is priced in ticks from the storage, which each of these trades against.
/// The roads that a new creep should have to step onto, and the price of each that is missing.
constexpr int kSpawnWays = 3;
constexpr int kMissingWayTicks = 2;
/// A spawn under fire, and a first spawn with no tower in `kEarlyRange`: both are last resorts.
constexpr int kExposedSpawnTicks = 50;
constexpr int kLonelySpawnTicks = 200;
/// A spawn that one nuke hits together with the storage and another spawn.
constexpr int kCripplingSpawnTicks = 100;
/// A spawn so near to the first that their creeps get in each other's way.
constexpr int kCloseSpawnRange = 2;
constexpr int kCloseSpawnTicks = 2;
/// A spawn on a slot that was to stay free, which may be a way: the very last resort.
constexpr int kSpareSlotTicks = 1000;

/// The nuker, the observer, and whatever a modded server has more of.
bool placeLeftovers(Draft& draft, const std::vector<Slot>& slots, const Bitboard& chosen) {
  Bitboard beside;
  for (const Slot& slot : slots) beside.add(slot.tile);
  KeptWays ways(draft);
  ways.tryBlock(chosen);
  for (const Structure type : kStructures) {
    for (int left = isCore(type) && type > kTower ? draft.missing(type) : 0; left > 0; --left) {
      const Bitboard free = (draft.plots() & draft.defense.yard) - chosen;
      const Bitboard byHub = Bitboard::around(draft.layout.hub, 1);
      const Bitboard usable = type == kObserver ? free
                              : type == kNuker  ? free & (beside | byHub)
                                                : free & beside;
      const Tile tile = ways.takeCheapest(usable, {}, [&](Tile plot) {
        const bool wastesSlot = type == kObserver && beside.has(plot);
        return draft.exposureCost(plot) + range(plot, draft.layout.hub) +
               (wastesSlot ? kHandyRange : 0);
      });
      if (tile == kNoTile) return false;
      draft.place(type, tile);
    }
  }
  return true;
}

/// Whether a spawn on `tile` leaves the spawns as far apart as they must be once `left` more
/// follow.
bool isSpacedOut(const Draft& draft, Tile tile, int left) {
  const Bitboard& spawns = draft.layout.structures[kSpawn];
  const Bitboard blast = Bitboard::around(tile, kNukeSpan);
  if (draft.survey.options.nukeSpacing) return !spawns.intersects(blast);
  return left > 0 || spawns.count() < 2 || !oneNukeHitsAll(spawns | Bitboard::around(tile, 0));
}

/// Makes spawns of some of the `chosen` slots, and takes them out of those. A spawn that none of
/// them suits takes another slot, in place of the worst.
bool placeSpawns(Draft& draft, const std::vector<Slot>& slots, Bitboard& chosen) {
  Layout& layout = draft.layout;
  const Bitboard standable = draft.survey.walkable - draft.solid - chosen;
  const Bitboard walk = draft.doors.flood(standable - layout.parked());
  // A new creep must not step into a pocket, or onto the tile of a parked one.
  const Bitboard unfit = (standable - walk).dilate();
  const Bitboard spare = draft.plots() - chosen;
  const Bitboard& towers =
      draft.survey.fixed[kTower].any() ? draft.survey.fixed[kTower] : layout.structures[kTower];
  layout.firstSpawn = draft.standingFirstSpawn();

  for (int left = draft.missing(kSpawn) - 1; left >= 0; --left) {
    Tile best = kNoTile;
    int least = kHopeless;
    const Bitboard crippling = cripplingTiles(layout.storage, layout.structures[kSpawn]);
    for (const auto [tile, ticks, slotCost] : slots) {
      const bool isSpare = spare.has(tile) && !draft.solid.has(tile);
      if (!(chosen.has(tile) || isSpare) || unfit.has(tile) || ticks >= least) continue;
      const int ways = Window(draft.roads(), tile).count();
      int cost = ticks + kMissingWayTicks * std::max(kSpawnWays - ways, 0) +
                 (draft.defense.inRange.has(tile) ? kExposedSpawnTicks : 0) +
                 (crippling.has(tile) ? kCripplingSpawnTicks : 0) + (isSpare ? kSpareSlotTicks : 0);
      if (layout.firstSpawn == kNoTile && towers.any()) {
        const int apart =
            range(tile, cheapestOf(towers, [at = tile](Tile tower) { return range(tower, at); }));
        cost += std::max(apart - kHandyRange, 0) + (apart > kEarlyRange ? kLonelySpawnTicks : 0);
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
