// The rules on what is built, where the game accepts it, and when.

#include "plan/judge/inspection.hpp"
#include "plan/standards.hpp"

namespace bastion {

using enum Structure;

namespace {

constexpr int kLatestContainerLevel = 2;
constexpr int kLatestSourceRoadLevel = 4;
constexpr int kLatestPerimeterLevel = 5;
/// With fewer safe tiles than this around a given first spawn, streets and structures may not fit.
constexpr int kEarlyShelter = 24;

int listed(const Inspection& base, Structure type) {
  return static_cast<int>(base.plan.buildings[type].size());
}

int mostListed(const Inspection& base, Structure type) {
  return std::max(base.options.most(type), base.kept[type].count());
}

void checkEarlyRange(const Inspection& base, Structure type, int level, Findings& findings) {
  const Bitboard firstSpawn = base.builtBy(kSpawn, 1);
  if (!firstSpawn.any()) return;
  const Bitboard nearby = firstSpawn.dilate(kEarlyRange);
  const Bitboard early = base.builtBy(type, level);
  // Higher limits do not ask for more structures around the spawn than the game's do.
  if (early.countIn(nearby) >= kGameLimits[type][level - 1]) return;
  const bool isSplit = base.isStoragePinned() && !nearby.intersects(base.built[kStorage]);
  const Bitboard shelter = (nearby & base.defense.enclosed) - base.defense.inRange - base.taken;
  const bool isExcused =
      firstSpawn.intersects(base.given[kSpawn]) && (isSplit || shelter.count() < kEarlyShelter);
  findings.addUnless(isExcused ? early : base.given[type] | base.options.standing[type],
                     early - nearby, "is built early, far from the first spawn",
                     kStructureNames[type]);
}

void checkEarlyMining(const Inspection& base, Findings& findings) {
  const Bitboard& containers = base.built[kContainer];
  const Bitboard late =
      containers - base.builtBy(kContainer, base.deadline(kContainer, kLatestContainerLevel));
  const Bitboard roads = base.joinedToStorage(base.built[kRoad]);
  const Bitboard earlyRoads =
      base.joinedToStorage(base.builtBy(kRoad, base.deadline(kRoad, kLatestSourceRoadLevel)));
  Bitboard sources;
  for (const Tile source : base.room.sources) sources.add(source);
  // What never comes at all is a fault of the economy.
  findings.addAt((sources & late.dilate()) - (containers - late).dilate(),
                 "a source gets its container after RCL 2");
  const Bitboard lateTunnels = base.room.walls - base.builtBy(kRoad, kTunnelLevel - 1);
  findings.addUnless(~base.joinedToStorage(roads - lateTunnels).dilate(2),
                     (sources & roads.dilate(2)) - earlyRoads.dilate(2),
                     "a source gets its road after RCL 4");
}

void checkClosing(const Inspection& base, Findings& findings) {
  const Bitboard perimeter = base.defense.perimeter - base.kept.barriers();
  int first = INT32_MAX;
  int last = 0;
  for (const Structure type : {kRampart, kWall}) {
    for (const Building& barrier : base.plan.buildings[type]) {
      if (!perimeter.has(tileOrNone(barrier.at))) continue;
      first = std::min(first, barrier.rcl);
      last = std::max(last, barrier.rcl);
    }
  }
  if (first < last || last > base.deadline(kWall, base.deadline(kRampart, kLatestPerimeterLevel))) {
    findings.add("the perimeter does not close at one level by RCL 5");
  }
}

void checkListing(const Inspection& base, Structure type, Findings& findings) {
  Bitboard seen;
  Bitboard repeated;
  std::vector<Position> strays;
  for (const Building& building : base.plan.buildings[type]) {
    const Tile tile = tileOrNone(building.at);
    if (tile == kNoTile) {
      strays.push_back(building.at);
    } else {
      (seen.has(tile) ? repeated : seen).add(tile);
    }
  }
  findings.addAt(repeated, "is listed twice", kStructureNames[type]);
  if (strays.empty()) return;
  findings.add("is outside the room", kStructureNames[type]);
  findings.faults.back().positions = std::move(strays);
}

}  // namespace

void checkCounts(const Inspection& base, Findings& findings) {
  for (const Structure type : kStructures) {
    if (listed(base, type) > mostListed(base, type)) {
      findings.add("is planned more often than the limits allow", kStructureNames[type]);
    } else if (isCore(type) && listed(base, type) < base.options.most(type)) {
      findings.add("is planned less often than the limits allow", kStructureNames[type]);
    }
  }
  const Room& room = base.room;
  if (!base.allows(kExtractor) || room.mineral == kNoTile) return;
  const Bitboard bare = Bitboard::around(room.mineral, 0) - base.built[kExtractor];
  if (base.unmined.any()) return findings.concedeAt(base.unmined, "the mineral cannot be mined");
  if (room.sitesFor(kExtractor).any()) return findings.addAt(bare, "the mineral has no extractor");
  findings.concedeAt(bare, "the mineral is beside an exit, where the game allows no extractor");
}

void checkLevels(const Inspection& base, Findings& findings) {
  for (const Structure type : kStructures) {
    Allowance added{};
    int unleveled = 0;
    for (const Building& building : base.plan.buildings[type]) {
      ++(building.rcl >= 1 && building.rcl <= kTopLevel ? added[building.rcl - 1] : unleveled);
    }
    if (unleveled > 0) {
      findings.add("has no rcl from 1 to 8", kStructureNames[type]);
      continue;
    }
    const bool isUrgent = isCore(type) || type == kLink || type == kExtractor;
    int standing = 0;
    bool isEarly = false;
    bool isLate = false;
    // At the top level all stand, and their number is a matter of the counts.
    for (int index = 0; index < kTopLevel - 1; ++index) {
      const int allowed = base.options.limits[type][index];
      standing += added[index];
      isEarly |= standing > allowed;
      isLate |= isUrgent && standing < std::min(allowed, listed(base, type));
    }
    if (isEarly) findings.add("is built before the limits allow it", kStructureNames[type]);
    if (isLate) findings.add("is built later than the limits allow it", kStructureNames[type]);
  }
}

void checkGrowth(const Inspection& base, Findings& findings) {
  checkEarlyRange(base, kExtension, kEarlyExtensionLevel, findings);
  checkEarlyRange(base, kTower, kEarlyTowerLevel, findings);
  checkEarlyMining(base, findings);
  checkClosing(base, findings);
}

void checkPlacement(const Inspection& base, Findings& findings) {
  Bitboard solid;
  Bitboard stacked;
  for (const Structure type : kStructures) {
    const Bitboard& tiles = base.built[type];
    if (listed(base, type) != tiles.count()) checkListing(base, type, findings);
    findings.addAt(tiles - base.room.sitesFor(type) - base.kept[type], "cannot be built there",
                   kStructureNames[type]);
    if (placementOf(type).sharesTile || placementOf(type).onMineral) continue;
    stacked |= solid & tiles;
    solid |= tiles;
  }
  findings.addAt(stacked, "two structures share a tile");
  findings.addAt((base.built[kRoad] - base.kept[kRoad]) & base.built.obstacles(),
                 "a road lies under a structure");
}

}  // namespace bastion
