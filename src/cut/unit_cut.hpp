#pragma once

#include "grid/bitboard.hpp"

namespace bastion {

/// The fewest tiles of `ground` that meet every walk over `ground` from an entry to a final, both
/// ends included. Among such sets it is the one nearest to the entries.
Bitboard unitCut(const Bitboard& ground, const Bitboard& entries, const Bitboard& finals);

}  // namespace bastion
