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

bool oneNukeHitsAll(const Bitboard& tiles) {
  for (const Tile tile : tiles) {
    if ((tiles - Bitboard::around(tile, kNukeSpan)).any()) return false;
  }
  return true;
}

}  // namespace bastion
