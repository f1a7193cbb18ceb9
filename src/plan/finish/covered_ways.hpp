#pragma once

#include "grid/bitboard.hpp"

namespace bastion {

/// The ground on which defenders get to their posts.
struct Approaches {
  Tile start = kNoTile;
  /// Where defenders walk unharmed: out of the attackers' range, or under a rampart.
  Bitboard safe;
  /// Where a rampart would let defenders walk unharmed.
  Bitboard coverable;
  Bitboard posts;
  /// The structures that haulers must get beside.
  Bitboard visited;
  /// Ways prefer these tiles where the number of ramparts is the same.
  Bitboard roads;
};

/// Coverable tiles, none of them spare, that join to the start every post that can be joined,
/// and a tile beside each visited structure.
Bitboard coverWays(const Approaches& approaches);

}  // namespace bastion
