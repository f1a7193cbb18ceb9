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
};

bool oneNukeHitsAll(const Bitboard& tiles);

}  // namespace bastion
