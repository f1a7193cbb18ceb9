#pragma once

#include <cstdint>

#include "grid/bitboard.hpp"

namespace bastion {

/// Of the least cuts around some tiles: the one that hugs them, or the one that encloses the most.
enum class Fit : std::uint8_t { kTight, kRoomy };

/// Where a perimeter can run.
struct Field {
  /// What attackers walk on.
  Bitboard ground;
  /// The part of it that takes no barrier.
  Bitboard unwallable;
  /// What attackers reach wherever the barriers go.
  Bitboard exposed;
};

/// The fewest barriers that keep attackers off `core`, on which none stands, and off `coverable`,
/// on which they may. A cut over unwallable tiles is made again with those on one side of it.
Bitboard perimeterAround(const Field& field, Bitboard core, const Bitboard& coverable, Fit fit);

}  // namespace bastion
