#include "plan/stages/mines.hpp"
#include "plan/stages/router.hpp"
#include "plan/stages/stages.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

/// A mine with so few free tiles needs them, and a haul takes this long a detour to spare them.
constexpr int kScarceMinerTiles = 2;
constexpr int kMinerDetourTicks = 3;
/// How far from the enclosed ground a standing tunnel inside may run and still be used.
constexpr int kInnerTunnelDepth = 2;

/// The standing tunnels that a road can take without changing what is inside or under fire. No new
/// one pays: it costs 45,000 and 0.15 a tick, a step less saves a source's haulers 0.02 a tick, and
/// links do the hauling by the time that a room can afford one.
Bitboard usableTunnels(const Draft& draft) {
  const Room& room = draft.context.room;
  const Defense& defense = draft.defense;
  const Bitboard rock = draft.context.options.standing[Structure::kRoad] - draft.context.ground -
                        Bitboard::around(room.controller, 1) - room.exits.dilate();
  if (!rock.any()) return rock;
  const Bitboard inner =
      defense.enclosed.dilate(kInnerTunnelDepth) - (defense.outside | defense.front).dilate();
  const Bitboard outer = ~(defense.enclosed | defense.perimeter).dilate(kCreepRange);
  return rock & (inner | outer);
}

/// What a haul road should not run over: the tiles that the other miners will need.
Bitboard wantedByMiners(const Draft& draft, int index) {
  const std::vector<Tile> mined = draft.context.room.mined();
  Bitboard wanted;
  for (int other = 0; other < std::ssize(mined); ++other) {
    const Bitboard beside = Bitboard::around(mined[other], 1) & (draft.pavable() - draft.roads());
    if (other == index || draft.layout.miners[other] != kNoTile) continue;
    wanted |= beside.count() <= kScarceMinerTiles
                  ? beside
                  : beside & draft.context.fixed[Structure::kContainer];
  }
  return wanted;
}

Route routeTo(Draft& draft, int index, const Bitboard& ends, const Bitboard& rock,
              const Bitboard& closed = {}) {
  const PlanContext& context = draft.context;
  if (!ends.any()) return {};
  const Bitboard byStorage = Bitboard::around(draft.layout.storage, 1);
  const bool isSource = index < std::ssize(context.room.sources);
  return findRoute(draft, {.starts = byStorage & draft.loadingTiles.dilate(),
                           .ends = ends,
                           .passable = (draft.pavable() | rock) - closed,
                           .stepCost = context.weights.haulTick,
                           .penalized = wantedByMiners(draft, isSource ? index : -1),
                           .penalty = kMinerDetourTicks * context.weights.haulTick,
                           .destination = &context.destinations[index]});
}

/// `route`, or if that takes every plot beside its miner, one that leaves a plot for the link.
Route sparingLink(Draft& draft, int index, const Route& route, const Bitboard& rock) {
  const Bitboard miner = Bitboard::around(route.end, 0);
  const Bitboard plots = (miner.dilate() & draft.plots()) - miner;
  if ((plots - route.tiles).any()) return route;
  const Bitboard passable = draft.passable();
  for (const Tile plot : plots) {
    if (Window(passable, plot).groups() > 1) continue;
    const Route around = routeTo(draft, index, miner, rock, Bitboard::around(plot, 0));
    if (around.found()) return around;
  }
  return route;
}

bool reachSource(Draft& draft, int index, const Bitboard& rock) {
  for (const Bitboard& tiles : minerTiles(draft, index)) {
    // A tile that a road runs over already is the last resort, since its miner would block it.
    if (tiles.intersects(draft.roads() - draft.context.fixed[Structure::kRoad]) &&
        shareMiner(draft, index))
      return true;
    const Route route = routeTo(draft, index, tiles, rock);
    if (!route.found()) continue;
    draft.pin(sparingLink(draft, index, route, rock).tiles);
    return openMine(draft, index, route.end);
  }
  return shareMiner(draft, index);
}

bool reachController(Draft& draft, int index, const Bitboard& rock) {
  const Tile controller = draft.context.room.controller;
  // Through a wall the range may be reached in a place where upgraders have no room.
  const Bitboard inRange = Bitboard::around(controller, kCreepRange) & draft.pavable();
  Bitboard roomy;
  for (Bitboard left = inRange; left.any();) {
    const Bitboard part = takePart(left);
    if (part.count() > kUpgraderSpots) roomy |= part;
  }
  Route route = routeTo(draft, index, roomy, rock);
  if (!route.found()) route = routeTo(draft, index, inRange, rock);
  draft.pin(route.tiles);
  return route.found();
}

}  // namespace

bool layHaulRoads(Draft& draft) {
  const PlanContext& context = draft.context;
  const Bitboard rock = usableTunnels(draft);
  // The first road is the freest and the others join it, so each seed starts with another.
  const int count = static_cast<int>(context.destinations.size());
  const int first = draft.random.below(count);
  for (int turn = 0; turn < count; ++turn) {
    const int index = (first + turn) % count;
    if ((index == count - 1 ? reachController : reachSource)(draft, index, rock)) continue;
    draft.stuck = Bitboard::around(context.destinations[index].tile, 0);
    return false;
  }
  if (draft.roads().intersects(rock)) {
    draft.defense = defenseOf(context.room, draft.layout.structures, context.options);
  }
  return true;
}

}  // namespace bastion
