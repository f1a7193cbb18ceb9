#include "plan/stages/mines.hpp"
#include "plan/stages/router.hpp"
#include "plan/stages/stages.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The cost of an upgrader without a tile, of a step from the road to its tile, and of a tile taken
/// from the streets.
constexpr int kMissingSpotCost = 3000;
constexpr int kStepCost = 25;
constexpr int kPrimeTileCost = 60;
/// What a link of their own costs where one that stands would serve, at the price of fewer tiles.
constexpr int kNewLinkCost = kMissingSpotCost / 2;
/// How near to the controller the way from the road to the upgraders stays. Wider allows detours.
constexpr int kApproachRange = kCreepRange + 3;
/// Beyond this range of the controller, a link saves the upgraders too little.
constexpr int kFarthestLink = 8;

struct Workplace {
  Tile link = kNoTile;
  Bitboard spots = {};
  /// The spot nearest to the road.
  Tile nearest = kNoTile;
  int cost = 0;
};

Workplace workplaceAt(const Draft& draft, Tile link, Bitboard free, const Steps& fromRoad) {
  Workplace place{.link = link};
  free &= Bitboard::around(link, 1);
  free.remove(link);
  const auto costOf = [&](Tile tile) {
    const bool isPrime = draft.zone.has(tile) && !draft.defense.inRange.has(tile);
    return draft.salvageCost(kContainer, tile) + fromRoad[tile] * kStepCost +
           (isPrime ? kPrimeTileCost : 0) + (draft.favored.has(tile) ? kStepCost : 0) +
           (draft.defense.perimeter.has(tile) ? kPrimeTileCost : 0);
  };
  for (int count = 0; count < kUpgraderSpots; ++count) {
    const Tile spot = cheapestOf(free, costOf);
    place.cost += spot == kNoTile ? kMissingSpotCost : costOf(spot);
    if (spot == kNoTile) continue;
    if (place.nearest == kNoTile || fromRoad[spot] < fromRoad[place.nearest]) place.nearest = spot;
    place.spots.add(spot);
    free.remove(spot);
  }
  return place;
}

/// Whether creeps still get to `spots` and to the controller once `link` stands.
bool leavesWays(const Draft& draft, Tile link, const Bitboard& spots) {
  const Bitboard byController = Bitboard::around(draft.survey.room.controller, 1);
  Bitboard passable = draft.passable();
  passable.remove(link);
  const Bitboard walk = draft.doors.flood(passable);
  return !(spots - walk).any() && (walk | draft.layout.parked()).intersects(byController);
}

/// The best tile for a link with `free` ones around it, or none.
Workplace bestWorkplace(const Draft& draft, const Bitboard& free, const Steps& fromRoad) {
  const Bitboard& standing = draft.layout.structures[kLink];
  const Bitboard passable = draft.passable();
  const bool addsLink = draft.missing(kLink) > 0;
  // A link that the hub creep or a miner works from serves upgraders too only if none is left.
  const Bitboard busy = addsLink ? draft.layout.parked().dilate() : Bitboard();
  Bitboard links = ((standing - busy) | draft.plots()) & free.dilate();
  while (true) {
    Workplace best;
    for (const Tile link : links) {
      Workplace place = workplaceAt(draft, link, free, fromRoad);
      if (!standing.has(link))
        place.cost += addsLink ? linkCost(draft, passable, link) + kNewLinkCost : kMissingSpotCost;
      if (place.spots.any() && (best.link == kNoTile || place.cost < best.cost)) best = place;
    }
    if (best.link == kNoTile || leavesWays(draft, best.link, best.spots)) return best;
    links.remove(best.link);
  }
}

/// In a corridor or beside an exit: tiles in range, on the road if need be, and the nearest link
/// that is in nobody's way.
Workplace crampedWorkplace(const Draft& draft, Bitboard inRange, const Bitboard& near) {
  const Tile controller = draft.survey.room.controller;
  Workplace place;
  for (int count = 0; count < kUpgraderSpots && inRange.any(); ++count) {
    const Tile spot = cheapestOf(inRange, [&](Tile tile) {
      return range(tile, controller) + (draft.roads().has(tile) ? kCreepRange : 0);
    });
    inRange.remove(spot);
    place.spots.add(place.nearest = spot);
  }
  const Bitboard passable = draft.passable();
  const Steps steps(place.spots, near);
  const Bitboard plots = (place.spots.flood(near) & draft.plots()) - place.spots;
  const Tile link = cheapestOf(plots, [&](Tile plot) {
    return steps[plot] * kPrimeTileCost + linkCost(draft, passable, plot);
  });
  if (draft.missing(kLink) > 0 && leavesWays(draft, link, place.spots)) place.link = link;
  return place;
}

void placeContainer(Draft& draft, const Workplace& place) {
  const Room& room = draft.survey.room;
  const Bitboard standing = place.spots & draft.claimed & draft.survey.options.standing[kContainer];
  const Tile tile = standing.any() ? standing.first() : place.nearest;
  const int forMineral = room.mineral == kNoTile ? 0 : 1;
  const bool isByMine =
      Bitboard::around(tile, 1).intersects(room.features - Bitboard::around(room.controller, 0));
  if (draft.missing(kContainer) > forMineral && !isByMine && room.open.has(tile) &&
      !place.spots.intersects(draft.layout.structures[kContainer])) {
    draft.place(kContainer, tile);
  }
}

bool settleUpgraders(Draft& draft) {
  const Tile controller = draft.survey.room.controller;
  const Bitboard passable = draft.passable();
  const Bitboard near = passable & Bitboard::around(controller, kApproachRange);
  const Bitboard road = draft.network() & near;
  Bitboard inRange = Bitboard::around(controller, kCreepRange) & road.flood(near) & draft.pavable();
  // The mineral's miner comes later, and needs a tile too.
  if (const Tile mineral = draft.survey.room.mineral; mineral != kNoTile) {
    const Bitboard beside = Bitboard::around(mineral, 1) & passable;
    if (beside.count() <= kUpgraderSpots + 1) draft.walkways |= beside, inRange -= beside;
  }

  Workplace best = bestWorkplace(draft, inRange - draft.roads(), Steps(road, near));
  if (best.link == kNoTile) {
    const Bitboard farther = passable & Bitboard::around(controller, kFarthestLink);
    best = crampedWorkplace(draft, inRange, farther);
    if (!best.spots.any()) return false;
    if (best.link != kNoTile) draft.place(kLink, best.link);
  } else if (draft.missing(kLink) > 0 || draft.layout.structures[kLink].has(best.link)) {
    draft.place(kLink, best.link);
  } else {
    // Without a link to spare, the container stands in its place.
    best.nearest = best.link;
    draft.reserved.add(best.link);
  }
  placeContainer(draft, best);
  draft.layout.upgraders = best.spots;
  draft.reserved |= best.spots - draft.roads();
  draft.blemishes += (kUpgraderSpots - (best.spots - draft.roads()).count()) * kMissingSpotCost;

  for (const Tile spot : best.spots - (road & draft.pinned).dilate()) {
    if (!clearWayFrom(draft, Bitboard::around(spot, 0))) return false;
  }
  return clearWayFrom(draft, Bitboard::around(controller, 1)) ||
         draft.layout.parked().dilate().has(controller);
}

}  // namespace

bool placeUpgraders(Draft& draft) {
  if (settleUpgraders(draft)) return true;
  draft.stuck = Bitboard::around(draft.survey.room.controller, 0);
  return false;
}

}  // namespace bastion
