#pragma once

#include <vector>

#include "plan/stages/draft.hpp"

namespace bastion {

/// The slots that the missing spawns and extensions get: the cheapest, but first enough of them
/// near a spawn that stands already.
struct SlotChoice {
  /// Chooses among those of `offered` that are not `banned`.
  SlotChoice(const Draft& draft, const std::vector<Slot>& offered, const Bitboard& banned = {});

  Bitboard tiles;
  /// `kNoFitCost` if the slots are too few.
  int cost = 0;
};

/// Keeps a safe 2 by 2 free for defenders to form up in. Returns its tiles and the way to them.
Bitboard keepMuster(Draft& draft, const std::vector<Slot>& slots);

/// Paves slots that open a second way to where one idle creep would shut off many structures, as
/// far as that pays. Returns the choice among the slots that are left and not `banned`.
SlotChoice openBypasses(Draft& draft, const std::vector<Slot>& slots, Bitboard banned);

}  // namespace bastion
