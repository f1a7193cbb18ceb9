#include "running/siege.hpp"

#include "grid/sort.hpp"
#include "grid/walks.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The key structures, the most valuable first. The first two hold the colony's stock, and since a
/// nuke kills every creep, nothing is built again without a spawn.
constexpr std::array kKeyTypes{kStorage, kTerminal, kSpawn, kTower};
/// Hits beyond the damage, so that a rampart that has decayed for 1,000 ticks still holds.
constexpr int kNukeMargin = 3000;

std::int64_t nukeDamageOn(Tile tile, std::span<const Position> landings) {
  std::int64_t damage = 0;
  for (const Position landing : landings) {
    const int apart = range(positionOf(tile), landing);
    if (apart <= kNukeRange) damage += apart == 0 ? kNukeCenterDamage : kNukeDamage;
  }
  return damage;
}

}  // namespace

std::vector<Section> sectionsOf(const BaseAtLevel& base) {
  const Defense& defense = base.defense;
  const std::array<Bitboard, 4> sides = base.room.exitsBySide();
  std::vector<Section> sections;
  for (Bitboard left = defense.perimeter; left.any();) {
    const Bitboard stretch = takePart(left);
    const Bitboard spots = stretch.dilate() & defense.outside;
    std::vector<int> exits;
    const Bitboard approach = spots.flood(defense.outside);
    for (int side = 0; side < std::ssize(sides); ++side) {
      if (sides[side].intersects(approach)) exits.push_back(2 * side + 1);
    }
    sections.push_back({stretch.positions(), (stretch & base.standable).positions(),
                        spots.positions(), std::move(exits),
                        leastTowerDamage(base.built[kTower], spots)});
  }
  return sections;
}

std::vector<Position> keyRampartsOf(const BaseAtLevel& base) {
  std::vector<Position> tiles;
  Bitboard left = base.built.key() & base.room.buildable;
  for (const Structure type : kKeyTypes) {
    for (const Tile tile : base.built[type] & left) tiles.push_back(positionOf(tile));
    left -= base.built[type];
  }
  return tiles;
}

Bitboard tilesUnderFire(const BaseAtLevel& base) {
  return base.defense.inRange - base.built[kRampart];
}

std::vector<NukeRampart> nukeRamparts(const BaseAtLevel& base, std::span<const Position> landings) {
  const auto damageOn = [&](Tile tile) { return nukeDamageOn(tile, landings); };
  const auto isSpared = [&](Tile tile) { return damageOn(tile) == 0; };
  std::vector<NukeRampart> ramparts;
  Bitboard left = base.room.buildable;
  const auto cover = [&](const Bitboard& tiles, std::int64_t worth) {
    const auto first = std::ssize(ramparts);
    for (const Tile tile : tiles& left) {
      const std::int64_t damage = damageOn(tile);
      if (damage == 0 || damage > worth * kHitsPerEnergy ||
          damage + kNukeMargin > kMostRampartHits[base.rcl - 1])
        continue;
      ramparts.push_back({positionOf(tile), static_cast<int>(damage) + kNukeMargin});
      left.remove(tile);
    }
    std::span added = std::span(ramparts).subspan(first);
    sortBy(added, [](NukeRampart one) { return one.hits; });
  };
  constexpr std::int64_t kAnyPrice = INT32_MAX;
  for (const Structure type : {kStorage, kTerminal, kSpawn}) cover(base.built[type], kAnyPrice);
  // A tower costs a tenth of its cover, but the room must not be left without any.
  const Bitboard& towers = base.built[kTower];
  const Tile safest =
      cheapestOf(towers, [&](Tile tile) { return static_cast<int>(damageOn(tile) / kNukeDamage); });
  if (safest != kNoTile && !isSpared(safest)) cover(Bitboard::around(safest, 0), kAnyPrice);
  std::array types = kStructures;
  sortBy(types, [](Structure type) { return -kBuildEnergy[type]; });
  for (const Structure type : types) cover(base.built[type], kBuildEnergy[type]);
  return ramparts;
}

}  // namespace bastion
