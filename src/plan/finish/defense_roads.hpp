#pragma once

#include "plan/finish/fortify.hpp"

namespace bastion {

/// Paves the posts, and the covered ways between the stretches of the perimeter that attackers walk
/// between, so that defenders keep pace with them.
void paveDefense(const Room& room, const Layout& layout, const PlanOptions& options,
                 Fortified& base);

/// Lays what joins the roads to each stretch of the perimeter, and brings one within repair range
/// of each of its tiles. A layout of the search has those already.
void paveToPerimeter(const Room& room, const Layout& layout, const PlanOptions& options,
                     Fortified& base);

}  // namespace bastion
