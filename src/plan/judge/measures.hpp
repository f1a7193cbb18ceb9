#pragma once

#include "plan/figures.hpp"
#include "plan/judge/base.hpp"

namespace bastion {

Figures figuresOf(const Base& base);
/// `gates` and `rally` alone, whose ways lead over the perimeter.
Figures perimeterFiguresOf(const Base& base);

/// The upkeep of `roads`, in thousandths of energy a tick.
int roadUpkeepOf(const Room& room, const Bitboard& roads);

}  // namespace bastion
