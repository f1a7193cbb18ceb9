// The rules on keeping attackers out.

#include "plan/judge/inspection.hpp"

namespace bastion {

using enum Structure;

void checkSealed(const Inspection& base, Findings& findings) {
  if (!base.allows(kRampart)) return;
  const Defense& defense = base.defense;
  const Bitboard uncovered = base.core - base.barriers;
  const Bitboard uncoverable = base.keptObstacles - base.room.buildable;
  findings.addUnless(uncoverable, uncovered & defense.outside, "attackers can walk to a structure");
  findings.addUnless(uncoverable, (uncovered & defense.inRange) - defense.outside,
                     "a structure in range of attackers has no rampart");
  // A tunnel takes no rampart either, but the plan need not have dug it.
  const Bitboard coverable = base.room.buildable | (base.room.walls - base.kept[kRoad]);
  findings.addUnless(~coverable | base.options.avoid, defense.controllerRing - base.barriers,
                     "attackers can touch the controller");
}

void checkDefense(const Inspection& base, Findings& findings) {
  const Bitboard& perimeter = base.defense.perimeter;
  const Bitboard unavoidable = base.kept[kWall] | base.stranded;
  const Bitboard buildings = base.core | base.built[kLink];
  findings.addUnless(unavoidable, perimeter & buildings, "a structure stands in the perimeter");
  findings.concedeAt((base.core & base.defense.front & unavoidable) - perimeter,
                     "a kept structure stands outside the perimeter, under a rampart of its own");
  findings.addUnless(~(perimeter - unavoidable).dilate(),
                     base.defense.attackSpots() - (perimeter & base.standable).dilate(),
                     "no defender can touch an attacker at the perimeter");

  const Bitboard& spawns = base.built[kSpawn];
  if (spawns.count() >= kGameLimits[kSpawn].back() && oneNukeHitsAll(spawns)) {
    findings.addUnless(base.givenCount(kSpawn) >= spawns.count(), spawns,
                       "one nuke hits every spawn");
  }
}

void checkWaste(const Inspection& base, Findings& findings) {
  const Defense& defense = base.defense;
  const Bitboard touched = defense.outside.dilate();
  const Bitboard approaches = defense.inRange - touched;
  Bitboard idle = base.barriers - defense.needed(base.core) - approaches - base.core -
                  base.built[kLink] - base.built[kContainer] - base.kept.barriers();
  if (!idle.any()) return;
  const Bitboard inner = defense.ground - touched;
  idle -= (base.options.enclose.tiles & inner).flood(inner).dilate() & defense.front;
  findings.addAt(idle, "a barrier guards nothing");
}

}  // namespace bastion
