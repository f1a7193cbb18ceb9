#pragma once

#include "plan/optimizer/state.hpp"
#include "plan/stages/draft.hpp"

namespace bastion {

/// The standing structures for a first layout to do without: mostly none, else some types or all,
/// since they may break a rule.
Bitboard someToGiveUp(const PlanContext& context, Random& random);

/// The spec of a layout that differs from `parent` in one way. It refers to the parent's layout.
LayoutSpec vary(const PlanContext& context, const Candidate& parent, Random& random);

}  // namespace bastion
