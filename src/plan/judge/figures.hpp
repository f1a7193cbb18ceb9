#pragma once

#include "plan/judge/defense.hpp"
#include "plan/plan.hpp"

namespace bastion {

/// Thousandths of energy a tick.
int roadUpkeepOf(const Room& room, const Bitboard& roads);

Figures figuresOf(const Room& room, const Structures& structures, const Defense& defense);

}  // namespace bastion
