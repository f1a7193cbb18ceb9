#pragma once

#include "plan/figures.hpp"
#include "plan/judge/defense.hpp"

namespace bastion {

/// What figures are measured on.
struct Base {
  const Room& room;
  const Structures& structures;
  const Defense& defense;
};

Figures figuresOf(const Base& base);

/// Thousandths of energy a tick.
int roadUpkeepOf(const Room& room, const Bitboard& roads);

}  // namespace bastion
