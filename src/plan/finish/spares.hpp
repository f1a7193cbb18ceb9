#pragma once

// Uses for the links and the container that the limits allow and the layout does not need.

#include "plan/finish/fortify.hpp"

namespace bastion {

/// Keeps the standing links that are in nobody's way, as far as the limits allow.
void keepStandingLinks(const Room& room, const Layout& layout, const PlanOptions& options,
                       Structures& structures);

/// A container on the hub tile, which stands in for a storage that is still to be built. On the
/// storage's own tile it would have to be destroyed with what it holds.
void placeStandIn(const Room& room, const Layout& layout, const PlanOptions& options,
                  Structures& structures);

}  // namespace bastion
