#pragma once

#include <cstdint>

#include "grid/bitboard.hpp"

namespace bastion {

/// Which least cut to take: the one that hugs the tiles, or the one that encloses the most.
enum class Fit : std::uint8_t { kTight, kRoomy };

/// Where a perimeter can run.
struct CutArea {
  /// What attackers walk on.
  Bitboard ground;
  /// The part of `ground` that takes no barrier.
  Bitboard unwallable;
  /// What attackers reach wherever the barriers go.
  Bitboard exposed;
};

/// The fewest barriers that keep attackers off `core`, on which none stands, and off `coverable`,
/// on which they may. A cut over unwallable tiles is made again with those on one side of it.
Bitboard perimeterAround(const CutArea& area, Bitboard core, const Bitboard& coverable, Fit fit);

}  // namespace bastion
