#pragma once

#include <vector>

#include "plan/layout.hpp"
#include "plan/plan.hpp"

namespace bastion {

/// The `undug` tunnels that cannot wait for `kTunnelLevel`, each with the level at which creeps
/// need it to get to their work. `buildings` has the levels of all but the roads.
std::vector<Building> urgentTunnels(const Room& room, const Layout& layout,
                                    const ByStructure<std::vector<Building>>& buildings,
                                    Bitboard undug);

}  // namespace bastion
