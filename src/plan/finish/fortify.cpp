#include "plan/finish/fortify.hpp"

#include "plan/finish/covered_ways.hpp"
#include "plan/finish/walls.hpp"
#include "plan/finish/war_ramparts.hpp"
#include "plan/judge/base.hpp"

namespace bastion {

using enum Structure;

namespace {

/// With `fortify`, the covered tiles in repair range of each tile of the perimeter.
constexpr int kWarRepairers = 8;

/// Where creeps can pass. A new container at a mine counts as taken, whoever it is meant for.
Bitboard passableTiles(const Room& room, const Layout& layout, const PlanOptions& options) {
  const Bitboard containers = layout.structures[kContainer] - options.keep[kContainer];
  return standableTiles(room, layout.structures) - layout.parked() -
         (containers & room.mines().dilate());
}

/// The tile beside the storage that leads to the most of `inside`, and then to the most of `safe`.
Tile mainLoadingTile(Tile storage, const Bitboard& inside, const Bitboard& safe) {
  Bitboard loadingTiles = Bitboard::around(storage, 1) & inside;
  Tile best = kNoTile;
  int bestReach = -1;
  while (loadingTiles.any()) {
    const Tile loadingTile =
        (loadingTiles.intersects(safe) ? loadingTiles & safe : loadingTiles).first();
    const Bitboard start = Bitboard::around(loadingTile, 0);
    const Bitboard safeWalk = start.flood(safe);
    loadingTiles -= safeWalk;
    if (best == kNoTile && !loadingTiles.any()) return loadingTile;
    const int reach = safeWalk.flood(inside).count() * kTileLimit +
                      (safe.has(loadingTile) ? safeWalk.count() : 0);
    if (reach > bestReach) {
      best = loadingTile;
      bestReach = reach;
    }
  }
  return best;
}

/// Keeps the ways off `tiles`, unless a post cannot be reached without them.
void goAround(const Bitboard& tiles, Approaches& approaches) {
  const Bitboard ground = approaches.safe | approaches.coverable;
  if (!tiles.intersects(ground) || tiles.has(approaches.start)) return;
  const Bitboard start = Bitboard::around(approaches.start, 0);
  if (approaches.posts.intersects(ground - start.flood(ground - tiles))) return;
  approaches.safe -= tiles;
  approaches.coverable -= tiles;
}

}  // namespace

Fortified fortify(const Room& room, const Layout& layout, const PlanOptions& options) {
  Fortified base{layout.structures, defenseOf(room, layout.structures, options), {}};
  if (options.most(kRampart) == 0) return base;
  Structures& structures = base.structures;
  Bitboard& ramparts = structures[kRampart];
  const Defense& defense = base.defense;
  const Bitboard core = structures.core();
  const Bitboard sites = room.buildable - options.avoid - structures[kWall];

  // Ramparts on the outside move the front, so they come first.
  const Bitboard exposed = (core | defense.controllerRing) & defense.outside & sites;
  if (exposed.any()) {
    ramparts |= exposed;
    base.defense = defenseOf(room, structures, options);
  }
  const Bitboard hub = Bitboard::around(layout.hub, 0);
  const Bitboard precious = core | hub | (structures[kLink] & hub.dilate());
  ramparts |= (precious & defense.inRange & sites) - defense.outside;
  if (options.keyRamparts) ramparts |= structures.key() & sites;
  const Bitboard approach = defense.inRange & defense.enclosed;
  if (options.fortify) ramparts |= secondLayerOf(defense, structures[kTower], sites);
  ramparts |= options.standing[kRampart] & defense.enclosed &
              (core | structures[kLink] | structures[kContainer] | approach);

  const Bitboard passable = passableTiles(room, layout, options);
  const Bitboard inside = passable - defense.outside;
  const Tile loadingTile =
      mainLoadingTile(layout.storage, inside, inside - (defense.inRange - ramparts));
  if (defense.inRange.has(loadingTile) && sites.has(loadingTile)) ramparts.add(loadingTile);
  const Bitboard underFire = (inside & defense.inRange) - ramparts;
  if (loadingTile == kNoTile) return base;
  const Bitboard filling = layout.alwaysParked(room) | layout.fillers;
  Approaches approaches{.start = loadingTile,
                        .safe = inside - underFire,
                        .coverable = underFire & sites,
                        .posts = defense.perimeter & inside,
                        .visited = structures.visited() - filling.dilate(),
                        .roads = structures[kRoad]};
  goAround(layout.upgraders, approaches);
  base.coveredWays = coverWays(approaches);
  if (options.walls || approaches.posts.intersects(options.standing[kWall]))
    raiseWalls(room, layout, options, passable, approaches, base);
  ramparts |= base.coveredWays;
  if (options.fortify) {
    const Bitboard safe = (inside - structures[kWall] - (defense.inRange - ramparts));
    const Bitboard covered = Bitboard::around(loadingTile, 0).flood(safe);
    ramparts |=
        coverRepairers(defense.perimeter, kWarRepairers, covered, inside & sites & approach);
  }
  return base;
}

}  // namespace bastion
