// The rule that creeps get everywhere, while some of them stand still for good. It holds if it does
// for one hub tile and one tile beside the storage.

#include "plan/judge/inspection.hpp"

namespace bastion {

using enum Structure;

namespace {

/// The tiles of the miners and the fillers. Every container at a mine counts, but a given one only
/// if the plan does not say where its miners stand.
Bitboard workplacesOf(const Inspection& base) {
  const Spots& spots = base.plan.spots;
  Bitboard containers = base.built[kContainer] & base.room.mines().dilate();
  if (!spots.miners.empty()) containers -= base.given[kContainer];
  return containers | boardOf(spots.miners) | boardOf(spots.mineralMiner) | boardOf(spots.fillers);
}

/// The tiles that given structures alone cut off from `start`, on a walk over `ground`.
Bitboard fencedOff(const Inspection& base, const Bitboard& start, const Bitboard& parked,
                   const Bitboard& ground) {
  if (!base.givenObstacles.any()) return {};
  Bitboard givenSpots = parked & (base.given[kContainer] | base.given[kStorage].dilate());
  // Among kept structures, a source's miner may have no tile but in the only way to some of them.
  if (isBuiltUp(base.options)) givenSpots |= boardOf(base.plan.spots.miners);
  return ~start.flood(ground - base.givenObstacles - givenSpots);
}

void checkStructures(const Inspection& base, const Bitboard& parked, const Bitboard& walk,
                     const Bitboard& safeWalk, const Bitboard& excused, Findings& findings) {
  const Bitboard byParked = parked.dilate();
  const Bitboard byFillers = boardOf(base.plan.spots.fillers).dilate();
  const Bitboard byWalk = walk.dilate();
  const Bitboard keptOutside = base.stranded & byWalk;
  const Bitboard served = safeWalk.dilate() | byFillers | keptOutside;
  for (const Structure type : kStructures) {
    if (!isObstacle(type) || type == kSpawn || type == kStorage || type == kObserver ||
        type == kWall)
      continue;
    Bitboard lost = base.built[type] - served;
    if (type != kLab && type != kTower) lost -= byParked;
    if (type == kLink) lost -= byWalk;
    findings.addUnless(excused, lost, "is cut off", kStructureNames[type]);
  }
  // A filler or the hub creep may also be spawned straight onto its tile.
  const Bitboard spawnedOn =
      (boardOf(base.plan.spots.fillers) | base.hubs) & base.built[kSpawn].dilate();
  findings.addUnless(excused, parked - (parked & byWalk).dilate() - spawnedOn,
                     "a tile where a creep parks is cut off");
  findings.addUnless(excused, Bitboard::around(base.room.controller, 0) - byWalk - byParked,
                     "the controller is cut off");
}

/// The spawns that the options' structures and parked creeps surround, whatever the terrain.
Bitboard surroundedSpawns(const Inspection& base, const Bitboard& parked) {
  const auto hasFillers = [](const Stamp& stamp) { return !stamp.fillers.empty(); };
  Bitboard closed = base.givenObstacles | (parked & base.given[kStorage].dilate());
  if (std::ranges::any_of(base.options.stamps, hasFillers))
    closed |= boardOf(base.plan.spots.fillers);
  return base.given[kSpawn] - (~closed.dilate()).flood(~closed).dilate();
}

void checkFrom(const Inspection& base, const Bitboard& parked, Tile loadingTile,
               Findings& findings) {
  const Room& room = base.room;
  const Defense& defense = base.defense;
  const Bitboard start = Bitboard::around(loadingTile, 0);
  const Bitboard free = base.standable - parked;
  // A leak is a fault of the seal. It makes the whole base outside, but cuts nothing off.
  const bool leaks = (base.core - base.barriers - base.keptObstacles).intersects(defense.outside);
  const Bitboard inside = base.allows(kRampart) && !leaks ? free - defense.outside : free;
  const Bitboard walk = start.flood(free);
  const Bitboard safeWalk = start.flood(inside);
  const Bitboard fenced = fencedOff(base, start, parked, defense.ground & room.interior);
  const Bitboard given =
      base.givenObstacles | base.given[kContainer] | base.kept[kRampart] | room.features;
  // Kept structures may also leave a way that only leads around the outside.
  const Bitboard fencedInside =
      base.keptObstacles.any() && !leaks
          ? fencedOff(base, start, parked, (defense.ground & room.interior) - defense.outside)
          : fenced;
  const Bitboard excused = (given - (~fenced).dilate()) |
                           ((base.keptObstacles & walk.dilate()) - (~fencedInside).dilate());
  checkStructures(base, parked, walk, safeWalk, excused, findings);

  const Bitboard coveredWalk = start.flood(inside - (defense.inRange - base.barriers));
  const Bitboard repairable = (safeWalk.dilate() - free) | base.keptObstacles;
  if (!leaks) {
    findings.addUnless(base.keptObstacles.any() ? fencedInside : fenced & base.kept[kRampart],
                       defense.perimeter - coveredWalk - repairable,
                       "defenders cannot get to the perimeter under cover");
  }

  if (const Bitboard boxed =
          base.built[kSpawn] - safeWalk.dilate() - (base.stranded & walk.dilate());
      boxed.any()) {
    findings.addUnless((base.kept[kSpawn] & excused) | surroundedSpawns(base, parked), boxed,
                       "has no way out for a new creep", kStructureNames[kSpawn]);
  }
  findings.addUnless(fenced & base.given[kSpawn].dilate(),
                     (base.built[kSpawn].dilate() & free) - walk,
                     "a tile beside a spawn is a sealed pocket");
  findings.addAt((boardOf(base.plan.spots.upgraders) & free) - walk - parked.dilate(),
                 "an upgrader's tile is cut off");

  const Bitboard lostExits = room.exits - walk.flood(base.standable | room.exits);
  if (lostExits.any())
    findings.addUnless(fencedOff(base, start, parked, defense.ground),
                       lostExits & start.flood(room.open), "an exit is cut off");
}

}  // namespace

void checkAccess(const Inspection& base, Findings& findings) {
  const Bitboard named = boardOf(base.plan.spots.hub) & base.hubs;
  const Bitboard workplaces = workplacesOf(base);
  std::vector<Finding> fewest;
  const auto isOpenWith = [&](const Bitboard& parked) {
    for (const Tile loadingTile : base.loadingTiles - parked) {
      Findings attempt{findings.rule};
      checkFrom(base, parked, loadingTile, attempt);
      if (attempt.faults.empty()) {
        for (Finding& conceded : attempt.concessions)
          findings.concessions.push_back(std::move(conceded));
        return true;
      }
      if (fewest.empty() || attempt.faults.size() < fewest.size()) fewest.swap(attempt.faults);
    }
    return false;
  };
  if (!base.allows(kStorage)) {
    if (isOpenWith(workplaces) || !base.allows(kSpawn)) return;
  } else if (!base.hubs.any()) {
    findings.add("no tile touches the storage, the terminal and a link");
    return;
  }
  for (const Tile hub : named.any() ? named : base.hubs) {
    if (isOpenWith(workplaces | Bitboard::around(hub, 0))) return;
  }
  if (fewest.empty()) findings.add("the storage is cut off");
  for (Finding& fault : fewest) findings.faults.push_back(std::move(fault));
}

}  // namespace bastion
