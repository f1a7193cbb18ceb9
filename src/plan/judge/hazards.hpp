#pragma once

#include <vector>

#include "plan/judge/base.hpp"
#include "plan/judge/check.hpp"

namespace bastion {

/// The creeps that stand still, beside those that `Base` knows.
struct Crew {
  /// The hub creep, the sources' miners and the fillers, who fill what they touch.
  Bitboard filling;
  Bitboard upgraders;
};

/// What a good player would not accept in a new plan, though the rules allow it.
std::vector<Fault> hazardsOf(const Base& base, const Crew& crew);

/// The exits that are more than `kLongestDetour` steps farther from `doors` while `blocked` is.
Bitboard detouredExits(const Room& room, const Bitboard& doors, const Bitboard& free,
                       const Bitboard& blocked);

/// The top left tile of each 2 by 2 of `tiles`.
Bitboard squaresIn(const Bitboard& tiles);

}  // namespace bastion
