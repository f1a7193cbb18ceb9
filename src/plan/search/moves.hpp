#pragma once

#include "plan/layout/draft.hpp"
#include "plan/search/state.hpp"

namespace bastion {

/// A recipe for a layout that differs from `parent` in one way. It refers to the parent's layout.
Recipe vary(const Survey& survey, const Candidate& parent, Random& random);

}  // namespace bastion
