#pragma once

#include "grid/bitboard.hpp"

namespace bastion {

/// The ground on which defenders get to their posts.
struct Approaches {
  Tile start = kNoTile;
  /// Where they walk unharmed: out of the attackers' range, or under a rampart.
  Bitboard safe;
  /// Where they would with a rampart.
  Bitboard coverable;
  Bitboard posts;
  /// Chosen where the number of ramparts is the same.
  Bitboard roads;
};

/// Coverable tiles, none of them spare, that join to the start every post that can be joined.
Bitboard coverWays(const Approaches& approaches);

}  // namespace bastion
