// The rules on keeping attackers out.

#include "plan/judge/inspection.hpp"

namespace bastion {

using enum Structure;

void checkSealed(const Inspection& base, Findings& findings) {
  if (!base.allows(kRampart)) return;
  const Defense& defense = base.defense;
  const Bitboard uncovered = base.core - base.barriers - (base.keptObstacles - base.room.buildable);
  findings.addAt(uncovered & defense.outside, "attackers can walk to a structure");
  findings.addAt((uncovered & defense.inRange) - defense.outside,
                 "a structure in range of attackers has no rampart");
  // A tunnel takes no rampart either, but the plan need not have dug it.
  const Bitboard coverable = base.room.buildable | (base.room.walls - base.kept[kRoad]);
  findings.addAt((defense.controllerRing & coverable) - base.barriers - base.options.avoid,
                 "attackers can touch the controller");
}

void checkDefense(const Inspection& base, Findings& findings) {
  const Bitboard& perimeter = base.defense.perimeter;
  const Bitboard unavoidable = base.kept[kWall] | (base.keptObstacles & base.unenclosable);
  const Bitboard chosen = perimeter - unavoidable;
  findings.addAt(chosen & (base.core | base.built[kLink]), "a structure stands in the perimeter");
  findings.addAt((chosen.dilate() & base.defense.outside) - (perimeter & base.standable).dilate(),
                 "no defender can touch an attacker at the perimeter");

  const Bitboard& spawns = base.built[kSpawn];
  if (spawns.count() >= kGameLimits[kSpawn].back() && base.dictated(kSpawn) < spawns.count() &&
      oneNukeHitsAll(spawns)) {
    findings.addAt(spawns, "one nuke hits every spawn");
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
