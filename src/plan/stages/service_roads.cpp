#include "plan/judge/base.hpp"
#include "plan/stages/mines.hpp"
#include "plan/stages/router.hpp"
#include "plan/stages/stages.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The new roads that a step less to an exit is worth. Fewer shares more with the other roads.
constexpr int kExitStepRoads = 4;

bool openMineral(Draft& draft) {
  const int index = static_cast<int>(draft.context.room.sources.size());
  const Bitboard network = draft.network();
  for (const Bitboard& tiles : minerTiles(draft, index)) {
    if (tiles.intersects(network - draft.context.fixed[kRoad]) && shareMiner(draft, index))
      return true;
    const Route route = connect(draft, tiles, network - tiles, draft.pavable(), false);
    if (route.found()) return openMine(draft, index, route.start);
  }
  return shareMiner(draft, index);
}

bool reachMineral(Draft& draft) {
  const PlanContext& context = draft.context;
  const Room& room = context.room;
  const Bitboard shutIn = shutInFeatures(room, context.options, draft.loadingTiles, context.ground);
  if (!(room.sitesFor(kExtractor) - shutIn).any()) return true;
  if (!openMineral(draft)) return isBuiltUp(context.options);
  if (draft.missing(kExtractor) > 0) draft.place(kExtractor, room.mineral);
  return true;
}

/// A road to the exit of each side that is nearest to the storage, if a way leads there.
void reachExits(Draft& draft) {
  const PlanContext& context = draft.context;
  for (const Bitboard& side : context.room.exitsBySide()) {
    const Bitboard pavable = draft.pavable() | (draft.roads() & draft.passable());
    const Bitboard ends = side.dilate() & pavable;
    if (!ends.any()) continue;
    draft.pin(findRoute(draft, {.starts = draft.loadingTiles,
                                .ends = ends,
                                .passable = pavable,
                                .stepCost = kExitStepRoads * context.weights.upkeep})
                  .tiles);
  }
}

/// A road onto each stretch of the perimeter, and one within repair range of each of its tiles.
bool reachPerimeter(Draft& draft) {
  const Defense& defense = draft.defense;
  const Bitboard inside = (defense.enclosed | defense.perimeter) &
                          (draft.pavable() | (draft.roads() - draft.solid - draft.layout.parked()));
  // What kept structures fence off is for the checks to judge.
  const bool mayFence = draft.context.fixed.obstacles().any();
  const Bitboard posts = defense.perimeter & draft.passable();
  Bitboard network = draft.innerNetwork();
  for (Bitboard left = posts - (network & posts).flood(posts); left.any();) {
    const Route route = connect(draft, left, network, inside, true);
    // Upgraders may stand in the way of a road, but not of a defender.
    if (!route.found() && !clearWayFrom(draft, left)) {
      draft.stuck = left;
      if (mayFence) break;
      return false;
    }
    network |= route.tiles;
    left -= ((route.tiles | draft.walkways) & posts).flood(posts);
  }
  Bitboard repaired = defense.perimeter - draft.context.fixed[kWall];
  if (mayFence) repaired &= (network.flood(inside) - defense.perimeter).dilate(kCreepRange);
  for (Bitboard left = repaired - (network & draft.pinned).dilate(kCreepRange); left.any();) {
    // The farthest first, since the road there passes the others.
    Bitboard farthest = left;
    for (Bitboard near = network.dilate(kCreepRange + 1); (left - near).any(); near = near.dilate())
      farthest = left - near;
    const Route route = connect(
        draft, Bitboard::around(anyOf(farthest, draft.random), kCreepRange) - defense.perimeter,
        network, inside, true);
    if (!route.found()) {
      draft.stuck = farthest;
      return false;
    }
    network |= route.tiles;
    left -= (route.tiles & draft.pinned).dilate(kCreepRange);
  }
  return true;
}

/// Joins kept and stamped structures to the roads. What cannot be is for the checks to judge.
void reachWhatStands(Draft& draft) {
  const Bitboard inside = (draft.defense.enclosed | draft.defense.perimeter) & draft.pavable();
  Bitboard network = draft.innerNetwork();
  const Bitboard byParked = draft.layout.parked().dilate() & draft.layout.structures[kExtension];
  for (const Tile tile : (draft.served & draft.defense.enclosed) - network.dilate() - byParked) {
    const Bitboard beside = Bitboard::around(tile, 1);
    if (beside.intersects(network)) continue;
    const Route route = connect(draft, beside, network, inside, true);
    if (route.found()) {
      network = draft.innerNetwork();
    } else {
      clearWayFrom(draft, beside);
    }
  }
  // A kept spawn that no perimeter holds must be filled all the same.
  for (const Tile tile : draft.context.fixedRefilled - draft.defense.enclosed) {
    const Bitboard beside = Bitboard::around(tile, 1);
    const Bitboard roads = draft.network();
    if (!beside.intersects(roads)) connect(draft, beside, roads, draft.pavable(), true);
  }
  // What has no road that stays needs a way that stays free.
  const Bitboard visited =
      draft.context.fixed[kLink] | (draft.context.fixedCore - draft.defense.enclosed);
  for (const Tile tile : visited - (draft.innerNetwork() & draft.pinned).dilate())
    clearWayFrom(draft, Bitboard::around(tile, 1));
}

}  // namespace

bool layServiceRoads(Draft& draft) {
  if (!reachMineral(draft)) {
    draft.stuck = Bitboard::around(draft.context.room.mineral, 0);
    return false;
  }
  reachWhatStands(draft);
  if (draft.context.options.exitRoads) reachExits(draft);
  // An exit that attackers do not come from may lie inside, and must not be built shut.
  const Bitboard byExit =
      draft.context.room.exits.dilate() & draft.passable() & draft.defense.enclosed;
  for (Bitboard left = byExit; left.any();) clearWayFrom(draft, takePart(left));
  return reachPerimeter(draft);
}

}  // namespace bastion
