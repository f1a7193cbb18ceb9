#include "plan/options.hpp"

#include "grid/walks.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

constexpr int kMostEarnings = 100'000;
/// The number of core structures in a base at level 3.
constexpr int kBuiltUp = 12;

std::optional<Error> checkKept(const Room& room, const PlanOptions& options) {
  Bitboard taken;
  for (const Structure type : kStructures) {
    const Bitboard& kept = options.keep[type];
    // A player's first spawn needs no construction site, and may stand beside an exit.
    const Bitboard sites = type == kSpawn ? room.open & room.interior : room.sitesFor(type);
    if (const Bitboard illegal = kept - sites; illegal.any())
      return invalidInput("keep has a structure on a tile where the game allows none",
                          illegal.positions());
    if (kept.count() > options.most(type))
      return invalidInput("keep has more of a structure than the limits allow", kept.positions());
    if (placementOf(type).sharesTile) continue;
    if (kept.intersects(taken))
      return invalidInput("keep has two structures on one tile", (kept & taken).positions());
    taken |= kept;
  }
  return std::nullopt;
}

/// Each stretch of kept walls through which the only way leads to a source, into range of the
/// controller, or to any exit.
Bitboard wallsInTheWay(const Room& room, const Structures& kept) {
  const Bitboard& walls = kept[kWall];
  const Bitboard ground = (((room.open | kept[kRoad]) & room.interior) - kept.obstacles()) | walls;
  const Bitboard homes = kept[kSpawn] | kept[kStorage];
  const Bitboard land = ground - walls;
  const Bitboard home =
      largestPart(homes.dilate().intersects(land) ? (homes.dilate() & land).flood(land) : land);
  Bitboard opened;
  const auto openWayTo = [&](const Bitboard& goal) {
    const Bitboard closed = walls - opened;
    opened |= shortestBreach(home, goal & ground, ground - closed, closed).flood(walls);
  };
  const Bitboard byExits = room.exits.dilate() & home.flood(ground);
  if (!home.intersects(byExits)) {
    opened = (byExits.flood(land).dilate() & walls).flood(walls);
    for (const Tile tile : byExits) openWayTo(Bitboard::around(tile, 0));
  }
  for (const Tile source : room.sources) openWayTo(Bitboard::around(source, 1));
  openWayTo(Bitboard::around(room.controller, kCreepRange));
  return opened;
}

}  // namespace

PlanOptions normalized(const Room& room, PlanOptions options) {
  Bitboard& walls = options.keep[kWall];
  // Only the walls around a novice area stand on the border and beside exits.
  walls -= ~room.interior | room.exits.dilate();
  if (std::exchange(options.keptWallsGiveWay, false) && walls.any()) {
    const Bitboard inTheWay = wallsInTheWay(room, options.keep);
    options.standing[kWall] |= inTheWay;
    walls -= inTheWay;
  }
  const Bitboard taken = options.keep.obstacles() | options.keep[kContainer];
  for (const Structure type : kStructures) {
    Bitboard& standing = options.standing[type];
    standing = (standing & room.sitesFor(type)) - options.keep[type] - options.avoid;
    if (type != kRampart) standing -= taken;
  }
  options.keyRamparts |= options.fortify;
  for (Stamp& stamp : options.stamps) stamp = blockOf(stamp);
  return options;
}

bool isBuiltUp(const PlanOptions& options) { return options.keep.core().count() >= kBuiltUp; }

std::optional<Error> checkOptions(const Room& room, const PlanOptions& given) {
  const PlanOptions options = normalized(room, given);
  if (options.effort < 1 || options.effort > kMostEffort)
    return invalidInput("effort must be from 1 to 1000000 work units");
  for (const Figure& figure : kFigures) {
    if (const int priority = options.priorities.*figure.priority;
        priority < 0 || priority > kHighestPriority)
      return invalidInput("priorities must be from 0 to 100 times the default");
  }
  const auto isEarned = [](int hundredths) {
    return hundredths >= 0 && hundredths <= kMostEarnings;
  };
  if (options.earningsPriority < 0 || options.earningsPriority > kHighestPriority ||
      !std::ranges::all_of(options.earnings, isEarned) ||
      (!options.earnings.empty() && std::ssize(options.earnings) != Size{}.tileCount()))
    return invalidInput(
        "earnings must be from 0 to 1000 energy for each tile, with a priority like a figure's");
  for (const Structure type : kStructures) {
    const Allowance& allowance = options.limits[type];
    if (allowance.front() < 0 || allowance.back() > kAnyNumber ||
        !std::is_sorted(allowance.begin(), allowance.end())) {
      return invalidInput(
          "limits must be from 0 to 2500, and must not fall from one level to the next");
    }
    std::size_t stamped = 0;
    for (const Stamp& stamp : options.stamps) stamped += stamp.buildings[type].size();
    if (stamped > static_cast<std::size_t>(options.most(type)))
      return invalidInput("the stamps have more of a structure than the limits allow");
  }
  for (const Structure type : {kSpawn, kStorage, kRoad, kRampart}) {
    if (options.most(type) == 0)
      return invalidInput("limits must allow a spawn, a storage, roads and ramparts");
  }
  if (options.anchor && !Size{}.contains(*options.anchor))
    return invalidInput("anchor is not a tile of the room");
  if (options.anchor && options.keep[kStorage].any() &&
      !options.keep[kStorage].has(tileAt(*options.anchor))) {
    return invalidInput("anchor is not where the kept storage stands; leave one of them out",
                        {*options.anchor});
  }
  for (const Stamp& stamp : options.stamps) {
    if (auto error = checkStamp(stamp)) return error;
  }
  return checkKept(room, options);
}

}  // namespace bastion
