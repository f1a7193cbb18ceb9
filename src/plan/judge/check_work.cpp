// The rules on a base that works: its hub, labs, mines, roads, and the spots of its creeps.

#include "grid/walks.hpp"
#include "plan/judge/hauler_walk.hpp"
#include "plan/judge/inspection.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {

using enum Structure;

namespace {

/// Whether two of `inputs` have `wanted` of `labs` in their common reach.
bool hasInputPair(const Bitboard& inputs, const Bitboard& labs, int wanted) {
  for (const Tile first : inputs) {
    const Bitboard reached = labs & Bitboard::around(first, kLabRange);
    if (reached.count() < wanted) continue;
    for (const Tile second : inputs& reached) {
      if (second > first && (reached & Bitboard::around(second, kLabRange)).count() >= wanted) {
        return true;
      }
    }
  }
  return false;
}

/// How many labs one pair of inputs must reach. None, where the given labs allow no such cluster.
int clusterSize(const Inspection& base) {
  const int size = std::min(base.built[kLab].count(), kLabCluster);
  const Bitboard& givenLabs = base.given[kLab];
  if (size < kLeastLabs) return 0;
  if (!givenLabs.any()) return size;
  const bool mayAdd = givenLabs != base.built[kLab];
  const Bitboard inUse =
      base.taken | base.built[kRoad] | base.built[kLink] | base.built[kContainer];
  const Bitboard sites = mayAdd ? givenLabs | (base.room.buildable - inUse) : givenLabs;
  Bitboard inputs = sites;
  for (const Tile lab : givenLabs) inputs &= Bitboard::around(lab, kLabRange);
  // Labs that fill every site wall each other in.
  constexpr int kWayTiles = 2;
  return hasInputPair(inputs, sites, size + (mayAdd ? kWayTiles : 0)) ? size : 0;
}

void checkLabs(const Inspection& base, Findings& findings) {
  const Bitboard& labs = base.built[kLab];
  if (labs.count() >= kLeastLabs &&
      !hasInputPair(labs, labs, std::min(labs.count(), kLabCluster))) {
    findings.addUnless(clusterSize(base) == 0 || isBuiltUp(base.options), labs,
                       "no two labs are in range 2 of all the others");
  }
  if (!base.allows(kStorage)) return;
  const Bitboard far =
      HaulerWalk(base.room, base.built, base.standable).missedBy(kFarthestLabTicks, labs);
  const int spare = std::max(labs.count() - kLabCluster, 0);
  if (far.count() <= spare) return;
  const Bitboard byGiven = base.given[kLab].dilate(2 * kLabRange);
  const bool isForced = (far - byGiven).count() <= spare || isBuiltUp(base.options);
  findings.addUnless(isForced ? far : byGiven, far, "a lab is more than 12 ticks from the storage");
}

Bitboard minesOf(const Inspection& base) {
  Bitboard mines =
      base.allows(kExtractor) ? base.room.sitesFor(kExtractor) - base.unmined : Bitboard();
  for (const Tile source : base.room.sources) mines.add(source);
  return mines;
}

void checkContainers(const Inspection& base, const Bitboard& mines, Findings& findings) {
  const Bitboard bare = mines - base.built[kContainer].dilate();
  if (!bare.any()) return;
  const Bitboard ruledOut = base.room.open & (base.keptObstacles | base.options.avoid);
  const Bitboard walledIn = ruledOut.dilate() - (base.room.open - ruledOut).dilate();
  findings.addUnless(base.isUsedUp(kContainer, (mines - bare).count()) ? bare : walledIn, bare,
                     "a source or the mineral has no container");
}

/// Whether one of `spots` has a neighbour for a way in, and another for a link that plugs no way.
bool hasRoomForLink(const Inspection& base, const Bitboard& spots) {
  const Bitboard ground = (base.defense.ground & base.room.interior) - base.givenObstacles;
  const Bitboard byController = Bitboard::around(base.room.controller, 1) & ground;
  const Bitboard plots =
      base.room.buildable - base.taken - (byController.count() == 1 ? byController : Bitboard());
  for (const Tile spot : spots& base.loadingTiles.flood(ground)) {
    const Bitboard beside = (Bitboard::around(spot, 1) & ground) - Bitboard::around(spot, 0);
    if (beside.count() < 2) continue;
    for (const Tile tile : beside& plots) {
      if (Window(ground, tile).groups() == 1) return true;
    }
  }
  return false;
}

void checkLinks(const Inspection& base, Findings& findings) {
  const Room& room = base.room;
  const Bitboard linked = base.loadingTiles.flood(base.standable) & base.built[kLink].dilate();
  int jobs = base.hubs.intersects(linked) ? 1 : 0;
  Bitboard unlinked;
  Bitboard cramped;
  for (const Tile source : room.sources) {
    const Bitboard sides = Bitboard::around(source, 1);
    const Bitboard containers = sides & base.built[kContainer];
    const Bitboard spots = containers.any() ? containers : sides & base.standable;
    if (spots.intersects(linked)) {
      ++jobs;
      continue;
    }
    unlinked.add(source);
    const bool isAmongKept = sides.dilate().intersects(base.keptObstacles | base.kept[kContainer]);
    if (isAmongKept || !hasRoomForLink(base, sides) || base.isCrowded(spots.dilate()))
      cramped.add(source);
  }
  const Bitboard upgrading = Bitboard::around(room.controller, kCreepRange);
  const bool upgradersHaveLink = upgrading.intersects(linked);
  const bool isUsedUp = base.isUsedUp(kLink, jobs + (upgradersHaveLink ? 1 : 0));
  findings.addUnless(isUsedUp ? unlinked : cramped, unlinked,
                     "a source has no link beside its container");
  if (upgradersHaveLink) return;
  findings.addUnless(isUsedUp || isBuiltUp(base.options) || base.isCrowded(upgrading.dilate()) ||
                         !hasRoomForLink(base, upgrading),
                     Bitboard::around(room.controller, 0), "the upgraders have no link");
}

void checkRoads(const Inspection& base, const Bitboard& mines, Findings& findings) {
  if (base.built[kRoad].count() >= base.options.most(kRoad)) return;
  const Bitboard byMiners = base.joinedToStorage(base.built[kRoad]).dilate(2);
  const Bitboard repaired = byMiners.dilate(kCreepRange - 2);
  findings.addAt(mines - byMiners, "no road leads from the storage to a source or the mineral");
  findings.addAt(Bitboard::around(base.room.controller, 0) - repaired.dilate(),
                 "no road leads from the storage to the controller");
  findings.addUnless(isBuiltUp(base.options) ? ~Bitboard() : base.keptObstacles.dilate(kCreepRange),
                     base.defense.perimeter - repaired,
                     "no road is within repair range of the perimeter");
}

bool canMine(const Inspection& base, Position spot, Tile mined) {
  const Bitboard sides = Bitboard::around(mined, 1) & base.standable;
  const Bitboard containers = sides & base.built[kContainer];
  // A kept container may lie in a way that the miner would block.
  const bool hasOwn = (containers - base.kept[kContainer]).any();
  return mined != kNoTile && (hasOwn ? containers : sides).has(tileOrNone(spot));
}

bool areDistinctTilesOf(std::span<const Position> positions, const Bitboard& allowed) {
  return boardOf(positions).countIn(allowed) == std::ssize(positions);
}

}  // namespace

void checkIndustry(const Inspection& base, Findings& findings) {
  checkLabs(base, findings);
  if (!base.allows(kStorage)) return;
  findings.concedeAt(base.hubs - base.loadingTiles, "the hub tile does not touch the kept storage");
  for (const Structure type : {kTerminal, kLink}) {
    if (!base.hubs.any() || !base.allows(type) || base.hubs.dilate().intersects(base.built[type]))
      continue;
    findings.concedeAt(base.built[kStorage], "is not in reach of the hub tile beside the storage",
                       kStructureNames[type]);
  }
  const Bitboard nearHub = base.hubs.dilate(kHubRange);
  for (const Structure type : {kFactory, kPowerSpawn}) {
    const Bitboard& tiles = base.built[type];
    if (tiles.intersects(nearHub)) continue;
    const bool isCrowded =
        base.isHubCrowded() || (base.isStoragePinned() && base.isCrowded(nearHub - base.hubs));
    findings.addUnless(isCrowded || base.givenCount(type) > 0, tiles,
                       "is more than 2 from the hub tile", kStructureNames[type]);
  }
}

void checkEconomy(const Inspection& base, Findings& findings) {
  const Bitboard mines = minesOf(base);
  checkContainers(base, mines, findings);
  checkLinks(base, findings);
  checkRoads(base, mines, findings);
}

void checkSpots(const Inspection& base, Findings& findings) {
  const Room& room = base.room;
  const Spots& spots = base.plan.spots;
  const auto expect = [&](bool isSound, std::span<const Position> positions, const char* message) {
    if (isSound) return;
    findings.add(message);
    findings.faults.back().positions.assign(positions.begin(), positions.end());
  };
  if (spots.hub) {
    expect((base.allows(kStorage) ? base.hubs : base.standable).has(tileOrNone(*spots.hub)),
           {&*spots.hub, 1}, "the hub spot does not touch the storage, the terminal and a link");
  }
  bool minersFit = spots.miners.empty() || spots.miners.size() == room.sources.size();
  for (std::size_t index = 0; minersFit && index < spots.miners.size(); ++index) {
    minersFit = canMine(base, spots.miners[index], room.sources[index]);
  }
  expect(minersFit, spots.miners, "the miners do not each stand on their source's container");
  if (spots.mineralMiner) {
    expect(canMine(base, *spots.mineralMiner, room.mineral), {&*spots.mineralMiner, 1},
           "the mineral's miner does not stand on its container");
  }
  const Bitboard upgrading = Bitboard::around(room.controller, kCreepRange) & base.standable;
  expect(areDistinctTilesOf(spots.upgraders, upgrading), spots.upgraders,
         "the upgraders do not each have a free tile in range of the controller");
  expect(areDistinctTilesOf(spots.fillers, base.standable), spots.fillers,
         "the fillers do not each have a free tile");

  const std::vector<Position>& inputs = base.plan.inputLabs;
  if (inputs.empty()) return;
  const Bitboard& labs = base.built[kLab];
  const int size = clusterSize(base);
  expect(areDistinctTilesOf(inputs, labs) &&
             (size == 0 || (inputs.size() == 2 && hasInputPair(boardOf(inputs), labs, size))),
         inputs, "the input labs are not two labs in range 2 of the others");
}

}  // namespace bastion
