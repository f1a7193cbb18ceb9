#pragma once

#include "plan/judge/defense.hpp"
#include "plan/plan.hpp"

namespace bastion {

Figures figuresOf(const Room& room, const Structures& structures, const Defense& defense);

}  // namespace bastion
