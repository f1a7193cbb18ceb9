#include "plan/stages/slot_choice.hpp"

#include "plan/judge/chokes.hpp"
#include "plan/judge/hazards.hpp"
#include "plan/standards.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The cost of a base without a safe 2 by 2 for its defenders. It outweighs two ramparts.
constexpr int kNoMusterCost = 4000;
/// A slot under that square is worse than four roads.
constexpr int kSlotRoads = 5;
/// The most bypasses that are tried. More seldom pays.
constexpr int kMostBypasses = 4;
/// A creep that shuts off no more than this is not worth a slot.
constexpr int kHarmlessChoke = 2;

/// One or two of `chosen` that join the far half of what lies behind `choke` to the rest of `free`.
Bitboard bypassOf(Tile choke, const Bitboard& loadingTiles, Bitboard free, const Bitboard& chosen) {
  free.remove(choke);
  const Bitboard before = (loadingTiles & free).flood(free);
  const Bitboard start = Bitboard::around(choke, 0);
  const Bitboard behind = start.flood(free - before) - start;
  const Bitboard deep = behind - growUntil(start, behind, behind, behind.count() / 2);
  for (const Bitboard& goal : {deep, behind}) {
    const Bitboard first = chosen & before.dilate();
    const Bitboard last = chosen & goal.dilate();
    if (first.intersects(last)) {
      const auto nearness = [choke](Tile tile) { return -range(tile, choke); };
      return Bitboard::around(cheapestOf(first & last, nearness), 0);
    }
    const Tile entry = (first & last.dilate()).first();
    if (entry == kNoTile) continue;
    Bitboard bypass = Bitboard::around((Bitboard::around(entry, 1) & last).first(), 0);
    bypass.add(entry);
    return bypass;
  }
  return {};
}

}  // namespace

SlotChoice::SlotChoice(const Draft& draft, const std::vector<Slot>& offered,
                       const Bitboard& banned) {
  int wanted = draft.missingRefills();
  const auto take = [&](const Bitboard& area, int count) {
    for (const Slot& slot : offered) {
      if (count <= 0 || wanted == 0) return;
      if (!area.has(slot.tile) || tiles.has(slot.tile)) continue;
      tiles.add(slot.tile);
      cost += slot.cost;
      --count;
      --wanted;
    }
  };
  if (const Tile spawn = draft.standingFirstSpawn(); spawn != kNoTile) {
    const Bitboard home = Bitboard::around(spawn, kEarlyRange);
    const int early = draft.context.options.limits[kExtension][kEarlyExtensionLevel - 1];
    take(home - banned, early - (home & draft.layout.structures[kExtension]).count());
  }
  take(~banned, wanted);
  if (wanted > 0) cost = kNoFitCost;
}

Bitboard keepMuster(Draft& draft, const std::vector<Slot>& slots) {
  const Bitboard chosen = SlotChoice(draft, slots).tiles;
  const Bitboard safe =
      (draft.passable() & draft.defense.enclosed) - draft.defense.inRange - draft.layout.upgraders;
  const Bitboard lanes = draft.loadingTiles.flood(safe & draft.roads());
  const Bitboard reached = lanes.dilate() | lanes.flood(safe - chosen);
  const Tile corner = cheapestOf(squaresIn(safe) & reached.dilate(), [&](Tile first) {
    int cost = 0;
    bool isReached = false;
    for (const Tile tile : squareAt(first)) {
      cost += chosen.has(tile) ? kSlotRoads : lanes.has(tile) ? 1 : 0;
      isReached |= reached.has(tile);
    }
    return isReached ? cost : kNoFitCost;
  });
  Bitboard square;
  if (corner != kNoTile) {
    for (const Tile tile : squareAt(corner)) square.add(tile);
  }
  const auto left =
      std::ranges::count_if(slots, [&](const Slot& at) { return !square.has(at.tile); });
  if (square.intersects(reached) && left >= draft.missingCore() - draft.missing(kObserver)) {
    if (!square.intersects(lanes.dilate()))
      square |= Steps(lanes, safe - chosen).wayFrom((square & reached).first());
    draft.walkways |= square;
    return square;
  }
  draft.penalties += kNoMusterCost;
  return {};
}

SlotChoice openBypasses(Draft& draft, const std::vector<Slot>& slots, Bitboard banned) {
  const Bitboard inside = (draft.context.walkable - draft.solid - draft.defense.outside) -
                          draft.layout.alwaysParked(draft.context.room);
  const Bitboard loadingTiles = Bitboard::around(draft.layout.storage, 1) & inside;
  const Bitboard visited = draft.layout.structures.visited();
  SlotChoice best(draft, slots, banned);
  int least = kNoFitCost;
  Bitboard roads = draft.roads();
  SlotChoice choice = best;
  for (int count = 0; count <= kMostBypasses && choice.cost < least; ++count) {
    const Chokes chokes(loadingTiles, inside - choice.tiles, visited | choice.tiles);
    const Tile worst = chokes.worstOf(roads);
    const int shutOff = chokes.shutOffBy(worst);
    if (const int cost = choice.cost + chokeUnitsOf(shutOff) * draft.weights.of(&Priorities::choke);
        cost < least) {
      least = cost;
      best = choice;
      draft.roads() = roads;
    }
    if (shutOff <= kHarmlessChoke) break;
    const Bitboard bypass = bypassOf(worst, loadingTiles, inside - choice.tiles, choice.tiles);
    if (!bypass.any()) break;
    roads |= bypass;
    banned |= bypass;
    choice = SlotChoice(draft, slots, banned);
  }
  return best;
}

}  // namespace bastion
