#pragma once

#include "plan/judge/defense.hpp"
#include "plan/layout.hpp"
#include "plan/options.hpp"

namespace bastion {

struct Fortified {
  /// The layout's structures with all their ramparts and walls.
  Structures structures;
  Defense defense;
  /// The ramparts under which defenders walk to the perimeter.
  Bitboard coveredWays;
};

/// Covers what attackers can shoot at and the defenders' ways, and applies the option `walls`.
Fortified fortify(const Room& room, const Layout& layout, const PlanOptions& options);

}  // namespace bastion
