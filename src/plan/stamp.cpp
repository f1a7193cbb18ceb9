#include "plan/stamp.hpp"

#include "plan/standards.hpp"

namespace bastion {
namespace {

using enum Structure;

Region boundsOf(const Stamp& stamp) {
  Region bounds = Region::none();
  for (const auto& list : stamp.buildings.values) {
    for (const Position at : list) bounds = bounds.including(at);
  }
  for (const Position at : stamp.fillers) bounds = bounds.including(at);
  return bounds;
}

bool fitsInRoom(Region bounds) {
  return std::int64_t{bounds.right} - bounds.left < kRoomSide &&
         std::int64_t{bounds.bottom} - bounds.top < kRoomSide;
}

/// The stamp's structures that stand in `built` when it is placed so, or none if too few do.
std::optional<Structures> matchAt(const Stamp& stamp, Position shift, int orientation,
                                  const Structures& built, const Structures& kept) {
  const auto tileOf = [&](Position at) { return tileOrNone(shift + oriented(at, orientation)); };
  for (const Structure type : kStructures) {
    if (!isObstacle(type)) break;
    const Bitboard present = type == kExtension ? built[type] | kept.core() : built[type];
    int missing = 0;
    for (const Position at : stamp.buildings[type]) missing += present.has(tileOf(at)) ? 0 : 1;
    if (missing > 0 && missing > kept[type].count()) return std::nullopt;
  }
  Structures found;
  for (const Structure type : kStructures) {
    for (const Position at : stamp.buildings[type]) {
      if (built[type].has(tileOf(at))) found[type].add(tileOf(at));
    }
  }
  return found;
}

}  // namespace

bool isBunker(const Stamp& stamp) {
  int share = 0;
  for (const Structure type : kStructures) {
    if (isCore(type))
      share += 2 * static_cast<int>(stamp.buildings[type].size()) - kGameLimits[type].back();
  }
  return share >= 0;
}

bool isOnRim(const Stamp& stamp, Position at) {
  Region cross = Region::none();
  for (const Structure type : kStructures) {
    if (!isObstacle(type)) break;
    for (const Position other : stamp.buildings[type]) {
      if (other.x == at.x || other.y == at.y) cross = cross.including(other);
    }
  }
  return cross.left >= at.x || cross.right <= at.x || cross.top >= at.y || cross.bottom <= at.y;
}

Stamp blockOf(const Stamp& stamp) {
  const Region bounds = boundsOf(stamp);
  if (stamp.buildings[kSpawn].empty() || !fitsInRoom(bounds)) return stamp;
  // A stamp's own coordinates may be negative, so it is drawn from its top left corner.
  const Position corner{bounds.left, bounds.top};
  Structures drawn;
  for (const Structure type : kStructures) {
    for (const Position at : stamp.buildings[type]) drawn[type].add(tileAt(at - corner));
  }
  const Bitboard core = drawn.core();
  const Bitboard perimeter =
      drawn[kWall] | (drawn[kRampart] - core - drawn[kLink] - drawn[kContainer]);
  if (!isBunker(stamp) && !perimeter.any() && !drawn[kExtractor].any()) return stamp;

  drawn[kWall] = drawn[kExtractor] = {};
  const Bitboard byCore = core.dilate() | drawn[kStorage].dilate(kHubRange);
  for (const Structure type : {kLink, kContainer, kRoad}) drawn[type] &= byCore;
  drawn[kRampart] &= core | drawn[kLink] | drawn[kContainer];
  drawn[kRoad] -= drawn.obstacles();
  Stamp block{{}, stamp.fillers};
  for (const Structure type : kStructures) {
    for (const Tile tile : drawn[type]) block.buildings[type].push_back(positionOf(tile) + corner);
  }
  return block;
}

std::optional<Error> checkStamp(const Stamp& stamp) {
  const auto& lists = stamp.buildings.values;
  if (std::all_of(lists.begin(), lists.end(), [](const auto& list) { return list.empty(); }))
    return invalidInput("a stamp has no structure");
  const Region bounds = boundsOf(stamp);
  if (!fitsInRoom(bounds)) return invalidInput("a stamp is larger than a room");
  if (!stamp.buildings[kWall].empty() || !stamp.buildings[kExtractor].empty())
    return invalidInput("a stamp without a spawn cannot hold a constructed wall or an extractor");
  const auto tileOf = [&](Position at) { return tileAt(at - Position{bounds.left, bounds.top}); };
  Bitboard solid;
  Bitboard covered;
  for (const Structure type : kStructures) {
    for (const Position at : stamp.buildings[type]) {
      const Tile tile = tileOf(at);
      if (type == kRampart && !covered.has(tile))
        return invalidInput("a stamp has a rampart that covers none of its structures", {at});
      if (type != kRampart && (type == kRoad ? solid : covered).has(tile))
        return invalidInput("a stamp has two structures on one tile", {at});
      if (isObstacle(type)) solid.add(tile);
      if (type != kRoad) covered.add(tile);
    }
  }
  for (const Position at : stamp.fillers) {
    if (solid.has(tileOf(at))) return invalidInput("a stamp has a filler on a structure", {at});
  }
  return std::nullopt;
}

Structures findStamp(const Stamp& stamp, const Structures& built, const Structures& kept) {
  // Kept structures excuse as many missing ones, so among one more than that, one must stand.
  for (const Structure type : kStructures) {
    const std::vector<Position>& list = stamp.buildings[type];
    const int tries = kept[type].count() + 1;
    if (!isObstacle(type) || std::ssize(list) < tries) continue;
    for (int index = 0; index < tries; ++index) {
      for (const Tile tile : built[type]) {
        for (int orientation = 0; orientation < kOrientations; ++orientation) {
          const Position shift = positionOf(tile) - oriented(list[index], orientation);
          if (auto found = matchAt(stamp, shift, orientation, built, kept)) return *found;
        }
      }
    }
    break;
  }
  return {};
}

}  // namespace bastion
