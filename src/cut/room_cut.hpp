#pragma once

// Cuts of a plain room by the bit-parallel engines. Each gives none for an error, or for a case
// that needs the general engine. `options` have no rewards.

#include <optional>

#include "cut/min_cut.hpp"
#include "grid/bitboard.hpp"

namespace bastion {

std::optional<Bitboard> unitRoomCut(MaskView walls, MaskView center, const CutOptions& options);
std::optional<Bitboard> weightedRoomCut(MaskView walls, MaskView center, const CutOptions& options);

}  // namespace bastion
