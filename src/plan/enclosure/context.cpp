#include "plan/enclosure/context.hpp"

#include <utility>

#include "plan/enclosure/tunnels.hpp"
#include "plan/judge/base.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// A storage with fewer plots than this among its neighbours has no room for a hub and a way in.
constexpr int kLeastStorageRoom = 4;
constexpr int kFastFillerRadius = 2;
/// The cost of 0.01 energy a tick less from remote mines. Higher pays more ramparts for them.
constexpr int kEarningsWeight = 40;

/// The tiles by the controller that can be inside: those beside it, and some to upgrade from.
Bitboard upgradingGroundOf(const PlanContext& context) {
  const Bitboard land = largestPart(context.enclosable);
  const Bitboard sides = Bitboard::around(context.room.controller, 1) & land;
  return sides.dilate() & land;
}

void findWhatToEnclose(PlanContext& context) {
  const Room& room = context.room;
  const Enclose& enclose = context.options.enclose;
  Bitboard wanted = enclose.tiles & context.ground;
  context.unenclosable = wanted - context.enclosable;
  const auto addNeighbors = [&](Tile feature) {
    const Bitboard neighbors = Bitboard::around(feature, 1) & largestPart(context.enclosable);
    if (!neighbors.any()) context.unenclosable.add(feature);
    wanted |= neighbors;
  };
  if (enclose.controller) addNeighbors(room.controller);
  if (context.options.fortify) wanted |= upgradingGroundOf(context);
  for (const Tile mined : room.mined()) {
    if (mined == room.mineral ? enclose.mineral : enclose.sources) addNeighbors(mined);
  }
  for (const Tile tile : enclose.tiles& room.features) addNeighbors(tile);
  const Bitboard ways = context.enclosable - context.fixed[kWall];
  // A kept structure needs a tile to be worked from, too. One that attackers touch in any case may
  // stay outside, but for the storage.
  const Bitboard held = (context.fixedCore & context.enclosable) | context.fixed[kStorage];
  context.mustEnclose = joinParts((wanted | held.dilate()) & ways, ways);
  if (context.mustEnclose.any()) context.toMustEnclose = Steps(context.mustEnclose, ways);
}

void findStorageTiles(PlanContext& context, const Bitboard& mainland) {
  if (context.options.anchor) {
    context.storageTiles.add(tileAt(*context.options.anchor));
  } else if (context.fixed[kStorage].any()) {
    context.storageTiles.add(context.fixed[kStorage].first());
  } else {
    Bitboard tiles = context.plots & context.enclosable;
    // A base behind a tunnel could not earn the energy to dig it.
    if (!context.fixedCore.any() && !context.mustEnclose.any()) tiles &= mainland;
    // The hub tile touches the storage and a terminal that is kept.
    const Bitboard byTerminal = tiles & context.fixed[kTerminal].dilate(2);
    if (byTerminal.any()) tiles = byTerminal;
    const Bitboard room = context.walkable & context.enclosable;
    for (const Tile tile : tiles) {
      const auto isFar = [tile](const Destination& to) { return to.steps[tile] == Steps::kFar; };
      if (Window(room, tile).count() > kLeastStorageRoom &&
          std::none_of(context.destinations.begin(), context.destinations.end(), isFar)) {
        context.storageTiles.add(tile);
      }
    }
  }
}

void findHomeTiles(PlanContext& context) {
  const PlanOptions& options = context.options;
  context.homeTiles = context.storageTiles;
  if (!context.mustEnclose.any() || options.anchor || context.fixed[kStorage].any()) return;
  for (const Tile tile : context.storageTiles) {
    if (context.toMustEnclose[tile] == Steps::kFar) context.homeTiles.remove(tile);
  }
  if (options.enclose.any()) context.storageTiles = context.homeTiles;
}

int radiusOf(const Stamp& stamp) {
  Region bounds = Region::none();
  for (const Structure type : kStructures) {
    if (!isCore(type)) continue;
    for (const auto [x, y] : stamp.buildings[type]) bounds = bounds.including({x, y});
  }
  if (bounds.left > bounds.right) return 0;
  return std::min(bounds.right - bounds.left, bounds.bottom - bounds.top) / 2;
}

}  // namespace

PlanContext::PlanContext(Room givenRoom, PlanOptions givenOptions)
    : room(std::move(givenRoom)),
      options(normalized(room, std::move(givenOptions))),
      weights(options.priorities),
      reuse(room, options, weights),
      fixed(options.keep),
      fixedCore(fixed.core()),
      fixedRefilled(fixed.refilled()),
      fixedBarriers(fixed.barriers()),
      entrances(entrancesOf(room, options)) {
  const Bitboard mainland = mainlandOf(room, standableTiles(room, fixed) - options.avoid);
  fixed[kRoad] |= tunnelsToEverything(room, options, mainland);
  ground = room.open | (fixed[kRoad] - room.features);
  walkable = standableTiles(room, fixed);
  pavable = walkable - (options.avoid - fixed[kRoad]);
  plots = (room.buildable & pavable) - fixed[kRoad] - fixed[kContainer];

  unwallable = ((ground - room.buildable) | (ground & options.avoid)) - fixedBarriers;
  exposed = entrances.flood(unwallable);
  // A kept structure that attackers touch wherever the ramparts go is a part of the perimeter.
  unwallable |= (fixedCore | fixed[kLink]) - exposed.dilate();
  enclosable = ground - exposed.dilate();
  findWhatToEnclose(*this);

  const auto addDestination = [this](Tile tile, int reach) {
    destinations.push_back(
        {tile, reach, Steps(Bitboard::around(tile, reach) & pavable, pavable | fixed[kStorage])});
  };
  for (const Tile source : room.sources) addDestination(source, 1);
  addDestination(room.controller, kCreepRange);
  for (const Bitboard& side : room.exitsBySide()) {
    if (side.any()) toSides.emplace_back(side, walkable | fixed[kStorage]);
  }
  for (const int earnings : options.earnings) mostEarnings = std::max(mostEarnings, earnings);
  earningsWeight = weightBeside(options.priorities, options.earningsPriority, kEarningsWeight);
  findStorageTiles(*this, mainland);
  findHomeTiles(*this);
  for (const Stamp& stamp : options.stamps) {
    if (!isBunker(stamp) || stamp.buildings[kStorage].empty()) continue;
    bunker = Bunker(stamp, (plots & enclosable) | fixedCore | fixed[kLink], pavable & enclosable,
                    homeTiles);
    storageTiles &= bunker.storageTiles();
    homeTiles &= storageTiles;
  }

  for (const Structure type : kStructures) {
    if (isCore(type)) coreCount += missing(type, fixed);
    if (type <= kTower) refillCount += missing(type, fixed);
  }
  if (options.fastFiller) stampRadius = kFastFillerRadius;
  for (const Stamp& stamp : options.stamps) stampRadius = std::max(stampRadius, radiusOf(stamp));
}

std::optional<Error> PlanContext::whyNoFit() const {
  if (unenclosable.any()) {
    return Error{ErrorCode::kNoFit,
                 "some of enclose is too near an exit to be inside a perimeter; leave it out",
                 unenclosable.positions()};
  }
  const Bitboard shutIn = shutInFeatures(room, options, mainlandOf(room, pavable), ground);
  for (const Tile feature : room.features - shutIn) {
    if (feature == room.mineral && !room.sitesFor(kExtractor).any()) continue;
    if (!Bitboard::around(feature, 1)
             .intersects(feature == room.controller ? walkable : pavable & room.open)) {
      return Error{ErrorCode::kNoFit,
                   "the controller, a source or the mineral has no free tile beside it",
                   {positionOf(feature)}};
    }
  }
  if (options.anchor && !((plots | fixed[kStorage]) & enclosable).has(tileAt(*options.anchor))) {
    return Error{
        ErrorCode::kNoFit,
        "the storage does not fit on the anchor, which must be a free tile away from the exits",
        {*options.anchor}};
  }
  if (!storageTiles.any()) {
    return Error{
        ErrorCode::kNoFit,
        bunker.exists()
            ? "the room has no open ground for the bunker, however it is turned"
            : "no tile has room for the storage and a way to the controller and every source",
        (fixed[kStorage].any() ? fixed[kStorage] : room.features).positions()};
  }
  if (plots.countIn(enclosable) < coreCount) {
    return Error{ErrorCode::kNoFit,
                 "the room has fewer tiles that ramparts can guard than the base has structures",
                 largestPart(walkable).positions()};
  }
  return std::nullopt;
}

int PlanContext::haulFrom(Tile tile) const {
  int ticks = 0;
  for (const Destination& destination : destinations)
    ticks += std::max(destination.steps[tile] - 1, 0);
  return ticks;
}

int PlanContext::remoteLossAt(Tile tile) const {
  if (options.earnings.empty()) return 0;
  const int loss = mostEarnings - options.earnings[Size{}.indexOf(positionOf(tile))];
  return static_cast<int>(
      std::min<std::int64_t>(std::int64_t{loss} * earningsWeight, kNoFitCost / 4));
}

int PlanContext::gatesFrom(Tile tile) const {
  int steps = 0;
  int sides = 0;
  for (const Steps& toSide : toSides) {
    if (toSide[tile] == Steps::kFar) continue;
    steps += toSide[tile];
    ++sides;
  }
  return kGateUnits * steps / std::max(sides, 1);
}

int PlanContext::missing(Structure type, const Structures& placed) const {
  return std::max(options.most(type) - placed[type].count(), 0);
}

Defense PlanContext::defenseOf(const Bitboard& cut, Tile storage) const {
  Bitboard core = fixedCore;
  // A kept storage may stand in the perimeter, with enclosed ground behind it.
  core |= Bitboard::around(storage, enclosable.has(storage) ? 0 : 1);
  return bastion::defenseOf(room, ground, entrances, cut | fixedBarriers, core);
}

}  // namespace bastion
