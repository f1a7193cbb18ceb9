#pragma once

#include <vector>

#include "colony/remotes.hpp"

namespace bastion {

/// For each tile of the home, row by row: what remote mines would earn with the storage there, in
/// hundredths of energy a tick. It is an estimate, for `PlanOptions::earnings`.
std::vector<int> earningsByTile(const Room& room, const Surroundings& around);

}  // namespace bastion
