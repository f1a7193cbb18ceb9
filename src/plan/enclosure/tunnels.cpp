#include "plan/enclosure/tunnels.hpp"

#include "grid/walks.hpp"
#include "plan/judge/base.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// A base seldom fits on fewer tiles.
constexpr int kLeastMainland = 400;

int priceOf(const Room& room, const Bitboard& tunnels) {
  return (tunnels - room.swampyWalls).count() +
         kSwampRoadUpkeep * tunnels.countIn(room.swampyWalls);
}

}  // namespace

Bitboard mainlandOf(const Room& room, Bitboard walkable) {
  Bitboard work = room.features;
  work.remove(room.mineral);
  Bitboard best;
  int bestRank = 0;
  while (walkable.any()) {
    const Bitboard part = takePart(walkable);
    const int size = part.count();
    const int rank = size + (size < kLeastMainland ? 0 : part.dilate().countIn(work) * kTileLimit);
    if (rank <= bestRank) continue;
    best = part;
    bestRank = rank;
  }
  return best;
}

Bitboard tunnelsToEverything(const Room& room, const PlanOptions& options,
                             const Bitboard& mainland) {
  const Bitboard rock =
      (room.walls & room.interior) - room.features - options.avoid - room.exits.dilate();
  Bitboard walkable = standableTiles(room, options.keep) - options.avoid;
  Bitboard visited = room.features | options.keep[kSpawn] | options.keep[kStorage];
  if (options.anchor) visited.add(tileAt(*options.anchor));
  // What only the options shut in gets no tunnel, unless the base cannot do without it.
  visited -= mainland.flood((room.open | options.keep[kRoad]) & room.interior).dilate();
  std::vector<Bitboard> goals;
  for (const Tile source : room.sources) {
    goals.push_back(Bitboard::around(source, 1));
    visited.remove(source);
  }
  for (const Tile tile : visited) goals.push_back(Bitboard::around(tile, 1));
  goals.push_back(Bitboard::around(room.controller, kCreepRange));

  Bitboard tunnels;
  for (Bitboard& goal : goals) {
    goal &= walkable;
    const Bitboard shortest = shortestBreach(mainland, goal, walkable, rock - tunnels);
    if (!shortest.any()) continue;
    const Bitboard dry =
        shortestBreach(mainland, goal, walkable, rock - tunnels - room.swampyWalls);
    tunnels |= dry.any() && priceOf(room, dry) < priceOf(room, shortest) ? dry : shortest;
    walkable |= tunnels;
  }
  return tunnels;
}

}  // namespace bastion
