#pragma once

// Uses for the links and the container that the limits allow and the layout does not need.

#include "plan/finish/fortify.hpp"

namespace bastion {

/// Keeps standing links, and puts the others beside the ways to the farthest exits, where they save
/// the haulers of remote mines the most steps. None of them lengthens a way.
void placeSpareLinks(const Room& room, const Layout& layout, const PlanOptions& options,
                     Fortified& base);

/// A container on the hub tile, which stands in for a storage that is still to be built. On the
/// storage's own tile it would have to be destroyed with what it holds.
void placeStandIn(const Room& room, const Layout& layout, const PlanOptions& options,
                  Structures& structures);

}  // namespace bastion
