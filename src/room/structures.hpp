#pragma once

#include "grid/bitboard.hpp"
#include "room/structure_type.hpp"

namespace bastion {

/// Where the structures of each type stand.
struct Structures : ByStructure<Bitboard> {
  /// What belongs behind the ramparts.
  Bitboard core() const;
  /// What blocks a friendly creep.
  Bitboard obstacles() const;
  /// Ramparts and constructed walls.
  Bitboard barriers() const;
  /// What haulers refill all the time: spawns, extensions and towers.
  Bitboard refilled() const;
  /// What haulers come to all the time: the refilled structures, and the labs.
  Bitboard visited() const { return refilled() | (*this)[Structure::kLab]; }
  /// What a base cannot lose in a siege: spawns, towers, the storage and the terminal.
  Bitboard key() const;
};

/// The least damage that `towers` together deal on one of `spots`, or their best without any.
int leastTowerDamage(const Bitboard& towers, const Bitboard& spots);

bool oneNukeHitsAll(const Bitboard& tiles);
/// The most of `tiles` that one nuke can hit.
Bitboard worstNukeOn(const Bitboard& tiles);
/// Whether one nuke can hit the storage and two of `spawns`.
bool oneNukeCripples(Tile storage, const Bitboard& spawns);
/// The tiles on which one more spawn would let one nuke hit the storage and two spawns.
Bitboard cripplingTiles(Tile storage, const Bitboard& spawns);

}  // namespace bastion
