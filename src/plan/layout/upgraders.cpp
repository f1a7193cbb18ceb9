#include "plan/layout/mines.hpp"
#include "plan/layout/router.hpp"
#include "plan/layout/stages.hpp"
#include "plan/standards.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The cost of an upgrader without a tile, of a step from the road to its tile, and of a tile taken
/// from the streets.
constexpr int kMissingSpotCost = 3000;
constexpr int kStepCost = 25;
constexpr int kPrimeTileCost = 60;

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
    return fromRoad[tile] * kStepCost + (isPrime ? kPrimeTileCost : 0) +
           (draft.favored.has(tile) ? kStepCost : 0) +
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

}  // namespace

bool placeUpgraders(Draft& draft) {
  const Tile controller = draft.survey.room.controller;
  const Structures& structures = draft.layout.structures;
  const Bitboard passable = draft.passable();
  const Bitboard near = passable & Bitboard::around(controller, kCreepRange + 3);
  const Bitboard road = draft.network() & near;
  const Steps fromRoad(road, near);
  Bitboard free = (Bitboard::around(controller, kCreepRange) & road.flood(near) & draft.pavable()) -
                  draft.roads();
  // The mineral's miner comes later, and needs a tile too.
  if (const Tile mineral = draft.survey.room.mineral; mineral != kNoTile) {
    const Bitboard beside = Bitboard::around(mineral, 1) & passable;
    if (beside.count() <= kUpgraderSpots + 1) draft.walkways |= beside, free -= beside;
  }

  const bool addsLink = draft.missing(kLink) > 0;
  // A link that the hub creep or a miner works from serves upgraders too only if none is left.
  const Bitboard busy = addsLink ? draft.layout.parked().dilate() : Bitboard();
  const Bitboard links = (structures[kLink] - busy) | draft.plots();
  Workplace best;
  for (const Tile link : links& free.dilate()) {
    Workplace place = workplaceAt(draft, link, free, fromRoad);
    if (!structures[kLink].has(link))
      place.cost +=
          addsLink ? linkCost(draft, passable, link) + kMissingSpotCost / 2 : kMissingSpotCost;
    if (place.spots.any() && (best.link == kNoTile || place.cost < best.cost)) best = place;
  }
  if (best.link == kNoTile) return false;

  // Without a link to spare, the container stands in its place.
  if (addsLink || structures[kLink].has(best.link)) {
    draft.place(kLink, best.link);
  } else {
    best.nearest = best.link;
    draft.reserved.add(best.link);
  }
  const int forMineral = draft.survey.room.mineral == kNoTile ? 0 : 1;
  const bool isByMine =
      Bitboard::around(best.nearest, 1)
          .intersects(draft.survey.room.features - Bitboard::around(controller, 0));
  if (draft.missing(kContainer) > forMineral && !isByMine &&
      !best.spots.intersects(structures[kContainer])) {
    draft.place(kContainer, best.nearest);
  }
  draft.layout.upgraders = best.spots;
  draft.reserved |= best.spots;
  draft.blemishes += (kUpgraderSpots - best.spots.count()) * kMissingSpotCost;

  for (const Tile spot : best.spots - (road & draft.pinned).dilate()) {
    if (!clearWayFrom(draft, Bitboard::around(spot, 0))) return false;
  }
  return clearWayFrom(draft, Bitboard::around(controller, 1)) ||
         draft.layout.parked().dilate().has(controller);
}

}  // namespace bastion
