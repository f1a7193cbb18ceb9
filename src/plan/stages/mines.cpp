#include "plan/stages/mines.hpp"

#include "plan/stages/kept_ways.hpp"
#include "plan/stages/router.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The cost of a link that may block a corridor, and of one that takes a tile from the streets.
constexpr int kBlockingCost = 600;
constexpr int kZoneCost = 80;
/// The cost of a link that attackers can walk to.
constexpr int kOutsideCost = 30;
/// A link keeps off the tiles of another feature that has so few, where that costs little.
constexpr int kScarceTiles = 3;

/// The free tiles beside the other sources, the mineral and the controller that have few of them.
Bitboard scarceTiles(const Draft& draft, int index, int most) {
  const std::vector<Tile> mined = draft.context.room.mined();
  const Bitboard passable = draft.passable();
  Bitboard scarce;
  for (int other = 0; other <= std::ssize(mined); ++other) {
    const bool isController = other == std::ssize(mined);
    if (other == index || (!isController && draft.layout.miners[other] != kNoTile)) continue;
    const Bitboard beside =
        Bitboard::around(isController ? draft.context.room.controller : mined[other], 1) & passable;
    if (beside.count() <= most) scarce |= beside;
  }
  return scarce;
}

bool wantsLink(const Draft& draft, int index) {
  // The last link is the upgraders'.
  return index < std::ssize(draft.context.room.sources) && draft.missing(kLink) > 1;
}

/// Joins the roads behind a miner who parks on one to the storage again, where another way leads.
void bypassMiner(Draft& draft, Tile miner) {
  for (const Tile road : Bitboard::around(miner, 1) & draft.roads() & draft.pavable()) {
    const Bitboard network = draft.network();
    if (network.has(road)) continue;
    const Bitboard behind = Bitboard::around(road, 0).flood(draft.roads() & draft.pavable());
    draft.pin(
        findRoute(draft, {.starts = behind, .ends = network, .passable = draft.pavable()}).tiles);
  }
}

}  // namespace

int linkCost(const Draft& draft, const Bitboard& passable, Tile tile) {
  const bool isPrime = draft.zone.has(tile) && !draft.defense.inRange.has(tile);
  return draft.reuseCost(kLink, tile) + (Window(passable, tile).groups() > 1 ? kBlockingCost : 0) +
         (isPrime ? kZoneCost : 0) + (draft.defense.outside.has(tile) ? kOutsideCost : 0) +
         (draft.favored.has(tile) ? kZoneCost : 0) + Window(passable, tile).count();
}

std::array<Bitboard, 4> minerTiles(const Draft& draft, int index) {
  const PlanContext& context = draft.context;
  const Tile mined = context.room.mined()[index];
  Bitboard free =
      (Bitboard::around(mined, 1) & draft.pavable() & context.room.open) - draft.loadingTiles;
  const Enclose& enclose = context.options.enclose;
  if (mined == context.room.mineral ? enclose.mineral : enclose.sources)
    free &= draft.defense.enclosed;

  const KeptWays ways(draft);
  Bitboard inTheWay;
  for (const Tile tile : free) {
    if (!KeptWays(ways).tryPark(tile)) inTheWay.add(tile);
  }
  // A source must be mined, whatever its miner blocks.
  if (inTheWay != free || mined == context.room.mineral) free -= inTheWay;

  const Bitboard passable = draft.passable();
  const Bitboard plots = draft.plots();
  Bitboard fair = free - (draft.roads() - context.fixed[kRoad]) - scarceTiles(draft, index, 1);
  Bitboard good;
  for (const Tile tile : Bitboard(fair)) {
    const Bitboard beside = Bitboard::around(tile, 1) - Bitboard::around(tile, 0);
    const bool needsLink =
        wantsLink(draft, index) && !beside.intersects(draft.layout.structures[kLink]);
    if (needsLink && (!beside.intersects(plots) || beside.countIn(passable) < 2)) {
      fair.remove(tile);
    } else if (Window(passable, tile).groups() == 1 && !draft.defense.perimeter.has(tile)) {
      good.add(tile);
    }
  }
  const Bitboard standing = draft.toReuse & context.options.standing[kContainer] & fair;
  return {(free & context.fixed[kContainer]) | standing, good, fair - good, free - fair};
}

bool openMine(Draft& draft, int index, Tile tile) {
  draft.layout.miners[index] = tile;
  draft.reserved.add(tile);
  draft.served.add(tile);
  if (draft.roads().has(tile)) bypassMiner(draft, tile);
  if (draft.missing(kContainer) > 0) draft.place(kContainer, tile);
  const Bitboard beside = Bitboard::around(tile, 1);
  if (!wantsLink(draft, index) || beside.intersects(draft.layout.structures[kLink])) return true;

  const Bitboard passable = draft.passable();
  const Bitboard scarce = scarceTiles(draft, index, kScarceTiles);
  const Bitboard plots = (beside & draft.plots()) - scarceTiles(draft, index, 1);
  const Tile link = KeptWays(draft).takeCheapest(plots, {}, [&](Tile plot) {
    return linkCost(draft, passable, plot) + (scarce.has(plot) ? kZoneCost : 0);
  });
  // Where there is no tile for a link, the checks decide whether another miner's tile had one.
  if (link != kNoTile) draft.place(kLink, link);
  return true;
}

bool shareMiner(Draft& draft, int index) {
  const Tile mined = draft.context.room.mined()[index];
  for (const Tile miner : draft.layout.miners) {
    if (miner != kNoTile && range(miner, mined) == 1) return openMine(draft, index, miner);
  }
  return false;
}

}  // namespace bastion
