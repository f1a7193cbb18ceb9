#pragma once

#include "plan/options.hpp"

namespace bastion {

/// The ground on which a base belongs. Among the parts of `walkable` that are large enough for one,
/// it is the part that touches the most sources and the controller.
Bitboard mainlandOf(const Room& room, Bitboard walkable);

/// The cheapest tunnels from `mainland` to what cannot be reached at all without one.
Bitboard tunnelsToEverything(const Room& room, const PlanOptions& options,
                             const Bitboard& mainland);

}  // namespace bastion
