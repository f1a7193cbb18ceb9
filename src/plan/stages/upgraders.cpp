#include "plan/stages/kept_ways.hpp"
#include "plan/stages/mines.hpp"
#include "plan/stages/router.hpp"
#include "plan/stages/stages.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The cost of one of the first `kUpgraderSpots` upgraders without a tile, on a tile that others
/// must pass, and under fire.
constexpr int kMissingSpotCost = 3000;
constexpr int kLaneCost = 1500;
constexpr int kFireCost = 400;
/// The cost of a step from the road to the block, and of a tile taken from the streets.
constexpr int kStepCost = 35;
constexpr int kPrimeTileCost = 20;
/// What a new link costs where one that stands would serve the upgraders, with fewer tiles.
constexpr int kNewLinkCost = kMissingSpotCost / 2;
/// How near to the controller the way from the road to the upgraders stays. Wider allows detours.
constexpr int kApproachRange = kCreepRange + 3;

struct Workplace {
  Tile link = kNoTile;
  Bitboard spots = {};
  /// The rest of the block, which is under fire.
  Bitboard spare = {};
  /// The spot nearest to the road.
  Tile nearest = kNoTile;
};

/// Finds the block around a link: the tiles on which upgraders can stand all at once, while every
/// way that led past the link still does.
class BlockFinder {
 public:
  BlockFinder(const Draft& draft, const Bitboard& free, const Steps& fromRoad)
      : draft_(draft),
        free_(free),
        fromRoad_(fromRoad),
        passable_(draft.passable()),
        inside_(passable_ - draft.defense.outside) {}

  /// The cost of the block around `link`. Its tiles go to `spots`, unless that is null.
  int costAt(Tile link, Bitboard* spots = nullptr) {
    const bool wasPassable = passable_.has(link);
    close(link);
    std::array<Tile, kUpgraderBlock> block{};
    int size = 0;
    // Taking a tile at the end of a nook frees the one before it.
    for (int before = -1; std::exchange(before, size) < size;) {
      Window(free_, link).forEach([&](Tile tile, bool /*isSide*/) {
        if (passable_.has(tile) && !isLane(tile)) close(block[size++] = tile);
      });
    }
    int cost = std::max(kUpgraderBlock - size, 0) * draft_.weights.of(&Priorities::upgraders);
    Window(free_, link).forEach([&](Tile tile, bool /*isSide*/) {
      if (!passable_.has(tile) || size >= kUpgraderSpots) return;
      close(block[size++] = tile);
      cost += kLaneCost;
    });

    int steps = Steps::kFar;
    int safe = 0;
    for (const Tile tile : std::span(block).first(size)) {
      reopen(tile);
      if (spots != nullptr) spots->add(tile);
      steps = std::min(steps, fromRoad_[tile]);
      const bool isSafe = !draft_.defense.inRange.has(tile);
      safe += isSafe ? 1 : 0;
      cost += draft_.reuseCost(kContainer, tile) +
              (isSafe && draft_.zone.has(tile) ? kPrimeTileCost : 0);
    }
    if (wasPassable) reopen(link);
    if (size == 0) return kNoFitCost;
    return cost + steps * kStepCost + std::max(kUpgraderSpots - size, 0) * kMissingSpotCost +
           std::max(kUpgraderSpots - safe, 0) * kFireCost;
  }

 private:
  bool isLane(Tile tile) const {
    return draft_.defense.perimeter.has(tile) || Window(passable_, tile).groups() > 1 ||
           (inside_.has(tile) && Window(inside_, tile).groups() > 1);
  }
  void close(Tile tile) {
    passable_.remove(tile);
    inside_.remove(tile);
  }
  void reopen(Tile tile) {
    passable_.add(tile);
    if (!draft_.defense.outside.has(tile)) inside_.add(tile);
  }

  const Draft& draft_;
  const Bitboard& free_;
  const Steps& fromRoad_;
  Bitboard passable_;
  Bitboard inside_;
};

/// Whether creeps still get to `spots` and to the controller once `link` stands.
bool leavesWays(const Draft& draft, Tile link, const Bitboard& spots) {
  const Tile controller = draft.context.room.controller;
  Bitboard passable = draft.passable();
  const auto touchesController = [&](const Bitboard& walk) {
    return Window(walk | draft.layout.parked(), controller).any();
  };
  const Bitboard before = passable;
  passable.remove(link);
  const Bitboard walk = draft.loadingTiles.flood(passable);
  return !(spots - walk).any() && KeptWays(draft).tryBlock(Bitboard::around(link, 0)) &&
         (touchesController(walk) || !touchesController(draft.loadingTiles.flood(before)));
}

/// The best tile for a link with `free` ones around it, or none.
Workplace bestWorkplace(const Draft& draft, const Bitboard& free, const Steps& fromRoad) {
  const Bitboard& standing = draft.layout.structures[kLink];
  const Bitboard passable = draft.passable();
  const bool addsLink = draft.missing(kLink) > 0;
  // A link that the hub creep or a miner works from serves upgraders too only if none is left.
  const Bitboard busy = addsLink ? draft.layout.parked().dilate() : Bitboard();
  Bitboard links = ((standing - busy) | draft.plots()) & free.dilate();
  BlockFinder finder(draft, free, fromRoad);
  while (links.any()) {
    Workplace best;
    best.link = cheapestOf(links, [&](Tile link) {
      if (standing.has(link)) return finder.costAt(link);
      return finder.costAt(link) +
             (addsLink ? linkCost(draft, passable, link) + kNewLinkCost : kMissingSpotCost);
    });
    if (finder.costAt(best.link, &best.spots) == kNoFitCost) break;
    links.remove(best.link);
    if (!leavesWays(draft, best.link, best.spots)) continue;
    // Where enough of the block is safe, nobody need stand on the rest.
    if (const Bitboard safe = best.spots - draft.defense.inRange; safe.count() >= kUpgraderSpots) {
      best.spare = best.spots - safe;
      best.spots = safe;
    }
    best.nearest = cheapestOf(best.spots, [&](Tile spot) {
      return fromRoad[spot] * kDirectionCount - Window(best.spots, spot).count();
    });
    return best;
  }
  return {};
}

/// The upgraders' place in a corridor or beside an exit: tiles in range, on the road if need be,
/// and the nearest link that is in nobody's way.
Workplace crampedWorkplace(const Draft& draft, Bitboard inRange, const Bitboard& near) {
  const Tile controller = draft.context.room.controller;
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
  const Tile link = cheapestOf(
      plots, [&](Tile plot) { return steps[plot] * kStepCost + linkCost(draft, passable, plot); });
  if (draft.missing(kLink) > 0 && leavesWays(draft, link, place.spots)) place.link = link;
  return place;
}

void placeContainer(Draft& draft, const Workplace& place) {
  const Room& room = draft.context.room;
  const Bitboard standing =
      place.spots & draft.toReuse & draft.context.options.standing[kContainer];
  const Tile tile = standing.any() ? standing.first() : place.nearest;
  const int forMineral = room.mineral == kNoTile ? 0 : 1;
  const bool isByMine = Bitboard::around(tile, 1).intersects(room.mines());
  if (draft.missing(kContainer) > forMineral && !isByMine && room.open.has(tile) &&
      !place.spots.intersects(draft.layout.structures[kContainer])) {
    draft.place(kContainer, tile);
  }
}

bool tryPlaceUpgraders(Draft& draft) {
  const Tile controller = draft.context.room.controller;
  const Bitboard passable = draft.passable();
  const Bitboard near = passable & Bitboard::around(controller, kApproachRange);
  const Bitboard road = draft.network() & near;
  Bitboard inRange = Bitboard::around(controller, kCreepRange) & road.flood(near) & draft.pavable();
  if (const Bitboard inside = inRange - draft.defense.outside - draft.defense.front;
      draft.context.options.fortify && inside.any())
    inRange = inside;
  // The mineral's miner comes later, and needs a tile too.
  if (const Tile mineral = draft.context.room.mineral; mineral != kNoTile) {
    const Bitboard beside = Bitboard::around(mineral, 1) & passable;
    if (beside.count() <= kUpgraderSpots + 1) draft.walkways |= beside, inRange -= beside;
  }

  Workplace best = bestWorkplace(draft, inRange - draft.roads(), Steps(road, near));
  if (best.link == kNoTile) {
    const Bitboard farther = passable & Bitboard::around(controller, kFarthestUpgraderLink);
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
  draft.walkways |= best.spare;
  draft.penalties +=
      std::max(kUpgraderSpots - (best.spots - draft.roads()).count(), 0) * kMissingSpotCost;

  for (Bitboard left = best.spots; left.any();) {
    const Bitboard part = takePart(left);
    if (!part.intersects((road & draft.pinned).dilate()) && !clearWayFrom(draft, part))
      return false;
  }
  // Where there is no way, the checks decide whether kept structures are the cause.
  return clearWayFrom(draft, Bitboard::around(controller, 1)) ||
         draft.layout.parked().dilate().has(controller) || draft.context.fixed.obstacles().any();
}

}  // namespace

bool placeUpgraders(Draft& draft) {
  if (tryPlaceUpgraders(draft)) return true;
  draft.stuck = Bitboard::around(draft.context.room.controller, 0);
  return false;
}

}  // namespace bastion
