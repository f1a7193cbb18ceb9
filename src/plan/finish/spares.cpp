#include "plan/finish/spares.hpp"

#include "grid/sort.hpp"
#include "grid/walks.hpp"
#include "plan/judge/base.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// A link loses 3% of what it sends. It must save this many steps to be worth that.
constexpr int kLeastSavedSteps = 6;
/// Haulers pass by a link that is this near to their way, so another would save them little.
constexpr int kLinkSpacing = 4;

struct NearestExit {
  Tile exit;
  /// A side's nearest exit goes before its others, which lead to the same room.
  bool isNearest;
};

/// The nearest tile of each stretch of exits. One for each side leads, the farthest first.
std::vector<NearestExit> nearestExitsOf(const Room& room, const Steps& steps) {
  const auto stepsTo = [&](Tile tile) { return steps[tile]; };
  std::vector<NearestExit> targets;
  for (Bitboard side : room.exitsBySide()) {
    const Tile nearest = cheapestOf(side, stepsTo);
    while (side.any()) {
      const Tile exit = cheapestOf(takePart(side), stepsTo);
      if (steps[exit] < Steps::kFar) targets.push_back({exit, exit == nearest});
    }
  }
  sortBy(targets, [&](NearestExit target) {
    return (target.isNearest ? 0 : Steps::kFar) - steps[target.exit];
  });
  return targets;
}

}  // namespace

void placeSpareLinks(const Room& room, const Layout& layout, const PlanOptions& options,
                     Fortified& base) {
  Structures& structures = base.structures;
  Bitboard& links = structures[kLink];
  const auto hasSpare = [&] { return links.count() < options.most(kLink); };
  if (!hasSpare()) return;
  Bitboard free = standableTiles(room, structures) - layout.parked() - layout.upgraders;
  const Bitboard loadingTiles = Bitboard::around(layout.storage, 1) & free;
  const Steps steps(loadingTiles, free | room.exits);
  const std::vector<NearestExit> targets = nearestExitsOf(room, steps);
  Bitboard ways;
  for (const NearestExit target : targets) ways |= steps.wayFrom(target.exit);
  const Bitboard reached = loadingTiles.flood(free);
  const Bitboard plots = (room.buildable & reached) - ways - options.avoid - structures[kRoad] -
                         structures[kContainer] - structures[kRampart] - room.features.dilate() -
                         (structures.obstacles() | layout.parked() | layout.upgraders).dilate();
  const auto tryLink = [&](Tile tile) {
    if (!hasSpare() || Window(free, tile).groups() != 1) return false;
    links.add(tile);
    free.remove(tile);
    return true;
  };
  for (const Tile tile : options.standing[kLink] & plots) tryLink(tile);

  // Inside, a link could take a tile that defenders need.
  const Bitboard open = plots - options.standing.obstacles() -
                        (base.defense.enclosed - base.defense.inRange).dilate() -
                        base.defense.front.dilate();
  Bitboard spares = links & options.standing[kLink];
  for (const NearestExit target : targets) {
    const Bitboard way = steps.wayFrom(target.exit) & room.interior;
    const Bitboard road = structures[kRoad] & Bitboard::around(target.exit, kLinkSpacing);
    const Bitboard lane = options.exitRoads && road.any() ? road : way;
    Bitboard choices = (lane.dilate() & open) - spares.dilate(kLinkSpacing);
    while (choices.any() && hasSpare()) {
      const Tile tile = cheapestOf(choices, [&](Tile at) { return -steps[at]; });
      choices.remove(tile);
      if (steps[tile] < kLeastSavedSteps) break;
      if (!tryLink(tile)) continue;
      spares.add(tile);
      break;
    }
  }
}

void placeStandIn(const Room& room, const Layout& layout, const PlanOptions& options,
                  Structures& structures) {
  Bitboard& containers = structures[kContainer];
  const Bitboard storage = Bitboard::around(layout.storage, 0);
  const bool isWanted = options.standing[kContainer].has(layout.hub) ||
                        !storage.intersects(options.keep[kStorage] | options.standing[kStorage]);
  // Beside a mine it would pass for a miner's.
  const Bitboard sites = room.open - room.mines().dilate();
  const bool hasStorageAtOnce = options.limits[kStorage].front() > 0;
  if (!isWanted || hasStorageAtOnce || containers.count() >= options.most(kContainer) ||
      containers.intersects(storage.dilate()) || !sites.has(layout.hub))
    return;
  containers.add(layout.hub);
}

}  // namespace bastion
