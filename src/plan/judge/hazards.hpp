#pragma once

#include <vector>

#include "plan/judge/base.hpp"
#include "plan/judge/check.hpp"

namespace bastion {

/// The tiles of the creeps that stand still while they work.
struct ParkedCreeps {
  /// The hub creep, the sources' miners and the fillers, who fill what they touch.
  Bitboard filling;
  Bitboard upgraders;
};

/// What a good player would not accept in a new plan, though the rules allow it.
std::vector<Finding> hazardsOf(const Base& base, const ParkedCreeps& creeps);

/// The exits to which `blocked` lengthens the way by more than `kLongestDetour` steps.
Bitboard detouredExits(const Room& room, const Bitboard& loadingTiles, const Bitboard& free,
                       const Bitboard& blocked);

/// The top left tile of each 2 by 2 of `tiles`.
Bitboard squaresIn(const Bitboard& tiles);
constexpr std::array<Tile, 4> squareAt(Tile corner) {
  return {corner, corner + 1, corner + kTileStride, corner + kTileStride + 1};
}

/// Whether the towers deal less than `kGoodTowerDamage` each on some attack spot.
bool areTowersWeak(const Bitboard& towers, const Defense& defense);

}  // namespace bastion
