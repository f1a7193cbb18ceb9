// The rules that options add.

#include "plan/judge/inspection.hpp"
#include "room/rules.hpp"

namespace bastion {

using enum Structure;

namespace {

void checkMineEnclosed(const Inspection& base, Tile mined, Findings& findings) {
  const Bitboard sides = Bitboard::around(mined, 1) & base.room.open;
  const Bitboard containers = sides & base.built[kContainer];
  const Bitboard spots = containers.any() ? containers : sides;
  const Bitboard choices = sides.intersects(base.kept[kContainer]) ? containers : sides;
  if (!spots.intersects(base.defense.enclosed) && (choices - base.unenclosable).any()) {
    findings.addAt(spots, "a miner stands outside the perimeter");
  }
}

}  // namespace

void checkKeep(const Inspection& base, Findings& findings) {
  for (const Structure type : kStructures) {
    findings.addAt(base.kept[type] - base.built[type], "is to be kept, but is not in the plan",
                   kStructureNames[type]);
  }
}

void checkAvoid(const Inspection& base, Findings& findings) {
  if (!base.options.avoid.any()) return;
  for (const Structure type : kStructures) {
    if (type == kExtractor) continue;
    findings.addAt((base.built[type] - base.kept[type]) & base.options.avoid,
                   "stands on a tile that is to be left empty", kStructureNames[type]);
  }
}

void checkAnchor(const Inspection& base, Findings& findings) {
  const std::optional<Position>& anchor = base.options.anchor;
  if (anchor && base.allows(kStorage) && !base.built[kStorage].has(tileOrNone(*anchor))) {
    findings.add("the storage is not on the anchor");
    findings.faults.back().positions.push_back(*anchor);
  }
}

void checkEnclose(const Inspection& base, Findings& findings) {
  const Room& room = base.room;
  const Enclose& enclose = base.options.enclose;
  const Defense& defense = base.defense;
  if (enclose.sources) {
    for (const Tile source : room.sources) checkMineEnclosed(base, source, findings);
  }
  if (enclose.mineral && room.mineral != kNoTile) checkMineEnclosed(base, room.mineral, findings);
  if (enclose.controller) {
    const Bitboard sides = Bitboard::around(room.controller, 1) & room.open;
    const Bitboard connected = defense.enclosed.flood(defense.ground);
    findings.addAt((sides & connected) - defense.enclosed - base.unenclosable,
                   "a tile beside the controller is outside the perimeter");
  }
  findings.addAt(enclose.tiles & defense.ground & defense.outside.dilate(),
                 "a tile that is to be enclosed is not behind the perimeter");
}

void checkNukeSpacing(const Inspection& base, Findings& findings) {
  if (!base.options.nukeSpacing) return;
  const Bitboard& spawns = base.built[kSpawn];
  Bitboard close;
  Bitboard kept;
  for (const Tile spawn : spawns) {
    const Bitboard hit = spawns & Bitboard::around(spawn, kNukeSpan);
    if (hit.count() > 1) (base.kept[kSpawn].has(spawn) ? kept : close) |= hit;
  }
  findings.addUnless(kept - close, kept | close, "one nuke hits two spawns");
}

void checkExitRoads(const Inspection& base, Findings& findings) {
  if (!base.options.exitRoads) return;
  const Spots& spots = base.plan.spots;
  const Bitboard pavable = base.standable - base.options.avoid - boardOf(spots.miners) -
                           boardOf(spots.mineralMiner) - boardOf(spots.upgraders);
  const Bitboard inReach = base.loadingTiles.flood(pavable).dilate();
  const Bitboard paved = base.joinedToStorage(base.built[kRoad]).dilate();
  for (const Bitboard& side : base.room.exitsBySide()) {
    if (side.intersects(paved)) continue;
    findings.addUnless(!side.intersects(inReach), side, "no road leads to the exits of a side");
  }
}

void checkKeyRamparts(const Inspection& base, Findings& findings) {
  if (!base.options.keyRamparts) return;
  findings.addUnless(~base.room.buildable | base.options.avoid, base.built.key() - base.barriers,
                     "a spawn, tower, storage or terminal has no rampart");
}

}  // namespace bastion
