#pragma once

#include <vector>

#include "cut/min_cut.hpp"
#include "cut/terminals.hpp"

namespace bastion {

struct GeneralCut {
  Mask tiles;
  int flow = 0;
  /// The flow's routes, on request: from beside the exposed tiles to a guarded or reward tile.
  std::vector<std::vector<int>> routes;
};

/// The least cut for any size, weight and neighbourhood.
[[gnu::noinline]] GeneralCut generalCut(const Board& board, const Links& links,
                                        const Terminals& terminals, const CutOptions& options,
                                        bool wantsRoutes);

/// What can be walked to from `seeds` without stepping on `cut`.
Mask floodUpTo(const Links& links, MaskView seeds, MaskView cut);

}  // namespace bastion
