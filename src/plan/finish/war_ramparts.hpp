#pragma once

#include "plan/judge/defense.hpp"

namespace bastion {

/// A rampart on each tile of `coverable` behind those of the perimeter that attackers can stand at,
/// since the towers deal less there than boosted healers make good.
Bitboard secondLayerOf(const Defense& defense, const Bitboard& towers, const Bitboard& coverable);

/// Tiles of `coverable` that give each of `barriers` so many covered tiles in repair range, as far
/// as it has any. `covered` is where creeps walk unharmed, and each new tile joins it.
Bitboard coverRepairers(const Bitboard& barriers, int repairers, Bitboard covered,
                        Bitboard coverable);

}  // namespace bastion
