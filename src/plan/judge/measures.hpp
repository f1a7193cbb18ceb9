#pragma once

#include "plan/figures.hpp"
#include "plan/judge/base.hpp"

namespace bastion {

Figures figuresOf(const Base& base);

/// The upkeep of `roads`, in thousandths of energy a tick.
int roadUpkeepOf(const Room& room, const Bitboard& roads);

}  // namespace bastion
