#include "plan/site/survey.hpp"

#include <utility>

#include "plan/judge/hauler_walk.hpp"

namespace bastion {
namespace {

using enum Structure;

/// A storage with fewer plots than this among its neighbours has no room for a hub and a way in.
constexpr int kLeastStorageRoom = 4;

/// The fewest tiles of `rock` that join `from` to `to` over `passable`. Empty where none will do.
Bitboard shortestTunnel(const Bitboard& from, const Bitboard& to, const Bitboard& passable,
                        const Bitboard& rock) {
  std::vector<Bitboard> depths{from.flood(passable)};
  while (!depths.back().intersects(to)) {
    const Bitboard dug = depths.back().dilate() & rock;
    if (!(dug - depths.back()).any()) return {};
    depths.push_back((depths.back() | dug).flood(passable));
  }
  Bitboard tunnel;
  Bitboard joined = (to & depths.back()).flood(passable);
  for (std::size_t depth = depths.size() - 1; depth > 0; --depth) {
    const Tile tile = (joined.dilate() & rock & depths[depth - 1].dilate()).first();
    if (tile == kNoTile) break;
    tunnel.add(tile);
    joined = (joined | tunnel).flood(passable);
  }
  return tunnel;
}

Bitboard tunnelsToEverything(const Room& room, const PlanOptions& options) {
  const Bitboard rock =
      (room.walls & room.interior) - room.features - options.avoid - room.exits.dilate();
  Bitboard walkable = standingRoom(room, options.keep) - options.avoid;
  const Bitboard mainland = largestPart(walkable);
  Bitboard visited = room.features | options.keep[kSpawn] | options.keep[kStorage];
  if (options.anchor) visited.add(tileAt(*options.anchor));
  Bitboard tunnels;
  for (const Tile tile : visited) {
    tunnels |=
        shortestTunnel(mainland, Bitboard::around(tile, 1) & walkable, walkable, rock - tunnels);
    walkable |= tunnels;
  }
  return tunnels;
}

/// Joins the parts of `tiles` by ways over `passable`, as far as there are any.
Bitboard joinParts(const Bitboard& tiles, const Bitboard& passable) {
  if (!tiles.any()) return tiles;
  Bitboard joined = Bitboard::around(tiles.first(), 0).flood(tiles);
  while ((tiles - joined).any()) {
    const Steps steps(joined, passable);
    const Tile nearest = cheapestOf(tiles - joined, [&](Tile tile) { return steps[tile]; });
    joined.add(nearest);
    joined = (joined | steps.wayFrom(nearest)).flood(tiles);
  }
  return joined;
}

void findWhatToEnclose(Survey& survey) {
  const Room& room = survey.room;
  const Enclose& enclose = survey.options.enclose;
  Bitboard wanted = enclose.tiles & survey.ground;
  survey.unenclosable = wanted - survey.enclosable;
  const auto addNeighbors = [&](Tile feature) {
    const Bitboard neighbors = Bitboard::around(feature, 1) & largestPart(survey.enclosable);
    if (!neighbors.any()) survey.unenclosable.add(feature);
    wanted |= neighbors;
  };
  if (enclose.controller) addNeighbors(room.controller);
  for (const Tile mined : room.mined()) {
    if (mined == room.mineral ? enclose.mineral : enclose.sources) addNeighbors(mined);
  }
  for (const Tile tile : enclose.tiles& room.features) addNeighbors(tile);
  const Bitboard ways = survey.enclosable - survey.fixed[kWall];
  // A kept structure needs a tile to be worked from, too.
  survey.mustEnclose = joinParts((wanted | survey.fixedCore.dilate()) & ways, ways);
  if (survey.mustEnclose.any()) survey.toMustEnclose = Steps(survey.mustEnclose, ways);
}

void findStorageTiles(Survey& survey) {
  if (survey.options.anchor) {
    survey.storageTiles.add(tileAt(*survey.options.anchor));
  } else if (survey.fixed[kStorage].any()) {
    survey.storageTiles.add(survey.fixed[kStorage].first());
  } else {
    Bitboard tiles = survey.plots & survey.enclosable;
    // The hub tile touches the storage and a terminal that is kept.
    const Bitboard byTerminal = tiles & survey.fixed[kTerminal].dilate(2);
    if (byTerminal.any()) tiles = byTerminal;
    const Bitboard room = survey.walkable & survey.enclosable;
    for (const Tile tile : tiles) {
      const bool isCutOff = survey.mustEnclose.any() && survey.toMustEnclose[tile] == Steps::kFar;
      const auto isFar = [tile](const Destination& to) { return to.steps[tile] == Steps::kFar; };
      if (std::popcount(windowAt(room.rows(), tile)) > kLeastStorageRoom && !isCutOff &&
          std::none_of(survey.destinations.begin(), survey.destinations.end(), isFar)) {
        survey.storageTiles.add(tile);
      }
    }
  }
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

Survey::Survey(Room surveyedRoom, PlanOptions givenOptions)
    : room(std::move(surveyedRoom)),
      options(std::move(givenOptions)),
      weights(options.priorities),
      fixed(options.keep),
      fixedCore(fixed.core()),
      fixedRefilled(fixed.refilled()),
      fixedBarriers(fixed.barriers()),
      entrances(entrancesOf(room, options)) {
  fixed[kRoad] |= tunnelsToEverything(room, options);
  ground = room.open | (fixed[kRoad] - room.features);
  walkable = standingRoom(room, fixed);
  pavable = walkable - (options.avoid - fixed[kRoad]);
  plots = (room.buildable & pavable) - fixed[kRoad] - fixed[kContainer];

  unwallable = (ground - room.buildable) | (ground & options.avoid) | fixedCore | fixed[kLink];
  unwallable -= fixedBarriers;
  exposed = entrances.flood(unwallable);
  enclosable = ground - exposed.dilate();
  findWhatToEnclose(*this);

  const auto addDestination = [this](Tile tile, int reach) {
    destinations.push_back(
        {tile, reach, Steps(Bitboard::around(tile, reach) & pavable, pavable | fixed[kStorage])});
  };
  for (const Tile source : room.sources) addDestination(source, 1);
  addDestination(room.controller, kCreepRange);
  findStorageTiles(*this);

  for (const Structure type : kStructures) {
    if (isCore(type)) coreCount += missing(type, fixed);
    if (type <= kTower) refillCount += missing(type, fixed);
  }
  if (options.fastFiller) stampRadius = 2;
  for (const Stamp& stamp : options.stamps) stampRadius = std::max(stampRadius, radiusOf(stamp));
}

std::optional<Error> Survey::obstacle() const {
  if (unenclosable.any()) {
    return Error{ErrorCode::kNoFit,
                 "some of enclose is too near an exit to be inside a perimeter; leave it out",
                 unenclosable.positions()};
  }
  for (const Tile feature : room.features) {
    if (!Bitboard::around(feature, 1)
             .intersects(feature == room.controller ? walkable : pavable & room.open)) {
      return Error{ErrorCode::kNoFit,
                   "the controller, a source or the mineral has no free tile beside it",
                   {positionOf(feature)}};
    }
  }
  if (options.anchor && !(storageTiles & (plots | fixed[kStorage])).intersects(enclosable)) {
    return Error{
        ErrorCode::kNoFit,
        "the storage does not fit on the anchor, which must be a free tile away from the exits",
        {*options.anchor}};
  }
  if (!storageTiles.any()) {
    return Error{ErrorCode::kNoFit,
                 "no tile has room for the storage and a way to the controller and every source"};
  }
  if ((plots & enclosable).count() < coreCount) {
    return Error{ErrorCode::kNoFit,
                 "the room has fewer tiles that ramparts can guard than the base has structures"};
  }
  return std::nullopt;
}

int Survey::haulFrom(Tile tile) const {
  int ticks = 0;
  for (const Destination& destination : destinations)
    ticks += std::max(destination.steps[tile] - 1, 0);
  return ticks;
}

int Survey::missing(Structure type, const Structures& placed) const {
  return std::max(options.most(type) - placed[type].count(), 0);
}

Defense Survey::defenseOf(const Bitboard& walls, Tile storage) const {
  Bitboard core = fixedCore;
  core.add(storage);
  return bastion::defenseOf(room, ground, entrances, walls | fixedBarriers, core);
}

}  // namespace bastion
