#include "plan/judge/hazards.hpp"

#include "grid/walks.hpp"
#include "plan/judge/hauler_walk.hpp"
#include "plan/judge/inspection.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

void findNukeHazards(const Structures& built, Findings& findings) {
  findings.rule = "nukedTowers";
  if (const Bitboard hit = worstNukeOn(built[kTower]); hit.count() > kMostNukedTowers)
    findings.addAt(hit, "one nuke hits more than three towers");

  findings.rule = "nukedSpawns";
  const Tile storage = built[kStorage].first();
  if (storage != kNoTile && oneNukeCripples(storage, built[kSpawn])) {
    findings.addAt(built[kStorage] | (built[kSpawn] & Bitboard::around(storage, kNukeSpan)),
                   "one nuke hits the storage and two spawns");
  }
}

void findSiegeHazards(const Base& base, const ParkedCreeps& creeps, Findings& findings) {
  const Defense& defense = base.defense;
  const Bitboard open = base.free - creeps.upgraders;
  const Bitboard safe = open - defense.outside - (defense.inRange - base.structures.barriers());
  const Bitboard covered = (base.loadingTiles & safe).flood(safe);
  findings.rule = "weakTowers";
  if (areTowersWeak(base.structures[kTower], defense)) {
    const auto damageAt = [&](Tile spot) {
      return leastTowerDamage(base.structures[kTower], Bitboard::around(spot, 0));
    };
    findings.addAt(Bitboard::around(cheapestOf(defense.attackSpots(), damageAt), 0),
                   "the towers deal less than half their damage at the perimeter");
  }
  findings.rule = "underFire";
  findings.addAt(base.structures.visited() - (covered | creeps.filling).dilate(),
                 "a spawn, extension, tower or lab can be filled only under fire");
  findings.rule = "coveredWay";
  findings.addAt((defense.perimeter & open) - covered,
                 "no covered way leads to the perimeter while the upgraders work");
}

}  // namespace

std::vector<Finding> hazardsOf(const Base& base, const ParkedCreeps& creeps) {
  Findings findings;
  findNukeHazards(base.structures, findings);
  if (!base.loadingTiles.any()) return std::move(findings.faults);

  findings.rule = "farTower";
  findings.addAt(HaulerWalk(base.room, base.structures, base.standable)
                     .missedBy(kFarthestTowerTicks, base.structures[kTower]),
                 "a tower is more than 15 ticks from the storage");
  // A base that attackers walk into has a fault, which says more.
  if ((base.loadingTiles - base.defense.outside).any()) findSiegeHazards(base, creeps, findings);
  findings.rule = "exitDetour";
  if (detouredExits(base.room, base.loadingTiles, base.free, creeps.upgraders).any())
    findings.addAt(creeps.upgraders, "the upgraders lengthen the way to an exit by more than 4");
  return std::move(findings.faults);
}

bool areTowersWeak(const Bitboard& towers, const Defense& defense) {
  return leastTowerDamage(towers, defense.attackSpots()) < kGoodTowerDamage * towers.count();
}

Bitboard detouredExits(const Room& room, const Bitboard& loadingTiles, const Bitboard& free,
                       const Bitboard& blocked) {
  Rings direct(loadingTiles, free | room.exits);
  Rings around(loadingTiles - blocked, (free | room.exits) - blocked);
  Bitboard reached;
  const auto goAround = [&] {
    around.advance();
    reached |= around.ring();
  };
  for (int step = 0; step < kLongestDetour; ++step) goAround();
  Bitboard detoured;
  while (direct.advance()) {
    goAround();
    detoured |= (direct.ring() & room.exits) - reached;
  }
  return detoured;
}

Bitboard squaresIn(const Bitboard& tiles) {
  const Bitboard pairs = tiles & tiles.shifted({-1, 0});
  return pairs & pairs.shifted({0, -1});
}

}  // namespace bastion
