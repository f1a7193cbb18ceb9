#pragma once

#include <span>
#include <vector>

#include "colony/ledger.hpp"

namespace bastion {

/// A source that could be mined.
struct MineCandidate {
  int source = 0;
  int room = 0;
  int steps = 0;
  /// What the mine earns beyond `estimatedMineAt`, since it is built already.
  double bonus = 0;
};

/// Up to `count` sets that take no more than `parts`, the most promising first, and then the set of
/// the nearest that fit. `candidates` must have the nearest first, and each set keeps that order.
std::vector<std::vector<MineCandidate>> promisingSets(std::span<const MineCandidate> candidates,
                                                      double parts, int count);

}  // namespace bastion
