#pragma once

#include "plan/finish/fortify.hpp"

namespace bastion {

/// Paves the posts, and the covered ways between the stretches of the perimeter that attackers walk
/// between, so that defenders keep pace with them.
void paveDefense(const Room& room, const Layout& layout, const PlanOptions& options,
                 Fortified& base);

}  // namespace bastion
