#include "room/structures.hpp"

#include "room/rules.hpp"

namespace bastion {

using enum Structure;

Bitboard Structures::core() const {
  Bitboard tiles;
  for (const Structure type : kStructures) {
    if (isCore(type)) tiles |= (*this)[type];
  }
  return tiles;
}

Bitboard Structures::obstacles() const { return core() | (*this)[kLink] | (*this)[kWall]; }

Bitboard Structures::barriers() const { return (*this)[kRampart] | (*this)[kWall]; }

Bitboard Structures::refilled() const {
  return (*this)[kSpawn] | (*this)[kExtension] | (*this)[kTower];
}

Bitboard Structures::key() const {
  return (*this)[kSpawn] | (*this)[kTower] | (*this)[kStorage] | (*this)[kTerminal];
}

int leastTowerDamage(const Bitboard& towers, const Bitboard& spots) {
  const std::vector<Position> positions = towers.positions();
  int least = kTowerBestDamage * towers.count();
  for (const Tile spot : spots) {
    int damage = 0;
    for (const Position tower : positions) damage += towerDamage(range(tower, positionOf(spot)));
    least = std::min(least, damage);
  }
  return least;
}

bool oneNukeHitsAll(const Bitboard& tiles) {
  for (const Tile tile : tiles) {
    if ((tiles - Bitboard::around(tile, kNukeSpan)).any()) return false;
  }
  return true;
}

Bitboard worstNukeOn(const Bitboard& tiles) {
  const std::vector<Position> all = tiles.positions();
  Region worst = Region::none();
  std::ptrdiff_t most = 0;
  for (const Position left : all) {
    for (const Position top : all) {
      const Region blast{left.x, top.y, left.x + kNukeSpan, top.y + kNukeSpan};
      if (!blast.contains(left) || !blast.contains(top)) continue;
      const auto hit = std::ranges::count_if(all, [&](Position at) { return blast.contains(at); });
      if (hit <= most) continue;
      most = hit;
      worst = blast;
    }
  }
  return most == 0 ? Bitboard() : tiles & Bitboard::of(worst);
}

bool oneNukeCripples(Tile storage, const Bitboard& spawns) {
  // Three tiles lie under one nuke if each two of them do.
  return worstNukeOn(spawns & Bitboard::around(storage, kNukeSpan)).count() > 1;
}

Bitboard cripplingTiles(Tile storage, const Bitboard& spawns) {
  const Bitboard near = Bitboard::around(storage, kNukeSpan);
  return (spawns & near).dilate(kNukeSpan) & near;
}

}  // namespace bastion
