#pragma once

#include "cut/min_cut.hpp"
#include "grid/board.hpp"

namespace bastion {

/// The two sides of a cut, as masks of open tiles, with the options worked in.
struct Terminals {
  /// Where attackers start.
  Mask exits;
  /// What attackers reach wherever the walls go, since no wall can stand on the way.
  Mask exposed;
  /// What attackers must not reach and no wall may stand on.
  Mask core;
  /// What attackers must not reach: the core, the tiles one step from it, and any padding.
  Mask guarded;
  /// The cost of a wall on each tile.
  Mask weights;
};

/// Fails where there is no center, or no wall can seal it.
[[gnu::noinline]] Result<Terminals> findTerminals(const Board& board, const Links& links,
                                                  MaskView center, const CutOptions& options);

}  // namespace bastion
