#pragma once

#include "plan/judge/defense.hpp"

namespace bastion {

/// What figures are measured on.
struct Base {
  /// `parked` holds the tiles of the hub creep and the sources' miners.
  Base(const Room& inRoom, const Structures& ofStructures, const Defense& withDefense,
       const Bitboard& parked = {});

  const Room& room;
  const Structures& structures;
  const Defense& defense;
  /// Where a creep can stand; where none is parked; and the free tiles beside the storage.
  Bitboard standable;
  Bitboard free;
  Bitboard loadingTiles;
};

/// Where a friendly creep can stand: open tiles and tunnels off the border, without an obstacle.
Bitboard standableTiles(const Room& room, const Structures& structures);

/// The controller and the mineral, if `ground` leads to them from `home`, but not past the kept
/// structures and the avoided tiles. A base works without a way to either.
Bitboard shutInFeatures(const Room& room, const PlanOptions& options, const Bitboard& home,
                        const Bitboard& ground);

}  // namespace bastion
