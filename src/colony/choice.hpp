#pragma once

#include <span>
#include <vector>

#include "colony/ledger.hpp"

namespace bastion {

/// A source that could be mined.
struct Offer {
  int source = 0;
  int territory = 0;
  int steps = 0;
  /// What it earns beyond `estimatedMineAt`, since it is built already.
  double bonus = 0;
};

/// Up to `count` sets of `offers` that take no more than `parts`, the most promising first, and
/// then the nearest that fit. Each is in the order of `offers`, which must have the nearest first.
std::vector<std::vector<Offer>> promisingSets(std::span<const Offer> offers, double parts,
                                              int count);

}  // namespace bastion
