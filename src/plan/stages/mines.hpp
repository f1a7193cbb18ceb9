#pragma once

#include "plan/stages/draft.hpp"

namespace bastion {

/// The tiles to try for the miner of `Room::mined()[index]`: the best kind first, the worst last.
std::array<Bitboard, 4> minerTiles(const Draft& draft, int index);

/// Parks a miner on `tile`, with its container and, at a source, its link.
bool openMine(Draft& draft, int index, Tile tile);

/// Lets the miner of another source or the mineral serve this one too, if one stands beside it.
bool shareMiner(Draft& draft, int index);

/// What it costs to put a link on `tile`, given where creeps can walk.
int linkCost(const Draft& draft, const Bitboard& passable, Tile tile);

}  // namespace bastion
