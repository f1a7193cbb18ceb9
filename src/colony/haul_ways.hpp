#pragma once

// How haulers use remotes that are planned: their paths, and the links at which they unload.

#include "colony/remotes.hpp"

namespace bastion {

/// A link in the home that spares one mine's haulers the rest of their path.
struct HaulerLink {
  Position at;
  int mine = 0;
  /// How many of the link's mines must be worked for a new link to pay.
  int leastMines = 0;
};

struct HaulWays {
  /// Each mine's path from beside the storage to beside its container, with both exits of a pair. A
  /// mine to which the roads do not lead has none.
  std::vector<RemoteTile> steps;
  std::vector<HaulerLink> links;
};

/// `around` has the remotes' roads as those that stand. Fails for a plan without a storage.
Result<HaulWays> haulWaysOf(const Room& room, const Plan& plan, const Surroundings& around,
                            const std::vector<RemoteTile>& containers);

}  // namespace bastion
