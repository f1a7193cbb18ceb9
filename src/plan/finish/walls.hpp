#pragma once

#include "plan/finish/covered_ways.hpp"
#include "plan/finish/fortify.hpp"

namespace bastion {

/// Turns one post after another into a wall, for as long as the base loses nothing by it, and
/// covers the ways to the rest. Without the option `walls`, it does so only where a wall stands.
void raiseWalls(const Room& room, const Layout& layout, const PlanOptions& options,
                const Bitboard& passable, const Approaches& approaches, Fortified& base);

}  // namespace bastion
