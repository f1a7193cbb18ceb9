#pragma once

#include "grid/bitboard.hpp"
#include "grid/board.hpp"

namespace bastion {

/// `unitCut` with a weight for each tile of the room, row by row. No walk from an entry to a final
/// may lie on unbuildable tiles alone. A free tile on the rim is in the result, needed or not.
Bitboard weightedCut(const Bitboard& ground, MaskView weights, const Bitboard& entries,
                     const Bitboard& finals);

}  // namespace bastion
