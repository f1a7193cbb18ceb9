#include "plan/judge/inspection.hpp"

#include "plan/judge/base.hpp"
#include "plan/standards.hpp"

namespace bastion {

using enum Structure;

namespace {

/// This many structures within `kHubRange` of the storage may leave no room for a whole hub.
constexpr int kCrowd = 4;

void mark(Bitboard& board, Position at) {
  if (Size{}.contains(at)) board.add(tileAt(at));
}

Structures givenIn(const Structures& built, const PlanOptions& options) {
  Structures given = options.keep;
  for (const Stamp& stamp : options.stamps) {
    const Structures stamped = findStamp(stamp, built, options.keep);
    for (const Structure type : kStructures) given[type] |= stamped[type];
  }
  return given;
}

/// The `candidates` that touch a structure of a type, or all if the options keep it from them.
Bitboard touching(const Inspection& base, const Bitboard& candidates, Structure type) {
  const Bitboard beside = candidates & base.built[type].dilate();
  if (beside.any()) return beside;
  const bool isFixed = base.isUsedUp(type, 0) && (type == kLink || base.isStoragePinned());
  if (!base.allows(type) || isFixed) return candidates;
  Bitboard crowded;
  if (!base.isStoragePinned()) return crowded;
  for (const Tile tile : candidates) {
    if (base.isCrowded(Bitboard::around(tile, 1) - Bitboard::around(tile, 0))) crowded.add(tile);
  }
  return crowded;
}

}  // namespace

Bitboard boardOf(std::span<const Position> positions) {
  Bitboard board;
  for (const Position at : positions) mark(board, at);
  return board;
}

Bitboard boardOf(const std::optional<Position>& position) {
  Bitboard board;
  if (position) mark(board, *position);
  return board;
}

Structures structuresOf(const Plan& plan) {
  Structures structures;
  for (const Structure type : kStructures) {
    for (const Building& building : plan.buildings[type]) mark(structures[type], building.at);
  }
  return structures;
}

Inspection::Inspection(const Room& inRoom, const Plan& ofPlan, const PlanOptions& withOptions)
    : room(inRoom),
      plan(ofPlan),
      options(withOptions),
      kept(options.keep),
      built(structuresOf(plan)),
      given(givenIn(built, options)),
      defense(defenseOf(room, built, options)),
      core(built.core()),
      barriers(built.barriers()),
      standable(standableTiles(room, built)),
      keptObstacles(kept.obstacles()),
      givenObstacles(given.obstacles()),
      taken(givenObstacles | given[kContainer] | given[kRoad] | options.avoid),
      loadingTiles(built[allows(kStorage) ? kStorage : kSpawn].dilate() & standable),
      unenclosable(entrancesOf(room, options)
                       .flood((room.open | kept[kRoad]) - (room.buildable - options.avoid))
                       .dilate()),
      unmined(room.sitesFor(kExtractor)) {
  const bool leavesItOut =
      isBuiltUp(options) && !plan.spots.miners.empty() && !plan.spots.mineralMiner;
  if (!leavesItOut) unmined &= shutInFeatures(room, options, loadingTiles, defense.ground);
  if (keptObstacles.any()) {
    const Bitboard home =
        loadingTiles.flood(defense.ground - unenclosable - keptObstacles).dilate();
    stranded = (keptObstacles & unenclosable) | ((keptObstacles & defense.front) - home);
  }
  hubs = allows(kStorage) ? touching(*this, touching(*this, loadingTiles, kTerminal), kLink)
                          : Bitboard();
  const Bitboard named = boardOf(plan.spots.hub) & standable;
  if (named.any() && !named.intersects(hubs) &&
      (named.intersects(loadingTiles) ? isHubCrowded() : kept[kStorage].any()))
    hubs = named;
}

Bitboard Inspection::builtBy(Structure type, int level) const {
  Bitboard tiles;
  for (const Building& building : plan.buildings[type]) {
    if (building.rcl <= level) mark(tiles, building.at);
  }
  return tiles;
}

int Inspection::deadline(Structure type, int level) const {
  return std::max(level, levelAllowing(options.limits[type], built[type].count()));
}

Bitboard Inspection::joinedToStorage(const Bitboard& roads) const {
  return (built[allows(kStorage) ? kStorage : kSpawn].dilate() & roads).flood(roads);
}

int Inspection::givenCount(Structure type) const {
  int count = kept[type].count();
  for (const Stamp& stamp : options.stamps) count += static_cast<int>(stamp.buildings[type].size());
  return count;
}

bool Inspection::isUsedUp(Structure type, int jobs) const {
  const int count = built[type].count();
  return count >= options.most(type) && count - givenCount(type) <= jobs;
}

bool Inspection::isHubCrowded() const {
  const Bitboard hubParts =
      given[kStorage] | given[kTerminal] | given[kLink] | given[kFactory] | given[kPowerSpawn];
  const Bitboard pressing = (givenObstacles - hubParts) & built[kStorage].dilate(kHubRange);
  return isStoragePinned() && (pressing.count() >= kCrowd || isBuiltUp(options));
}

bool Inspection::isCrowded(const Bitboard& area) const {
  const Bitboard hubParts = built[kStorage] | built[kTerminal] | built[kLink] | built[kFactory] |
                            built[kPowerSpawn] | built[kContainer];
  return (area - built[kStorage]).intersects(taken) &&
         !(area - taken - hubParts - built[kRoad]).intersects(room.buildable);
}

}  // namespace bastion
