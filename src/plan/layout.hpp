#pragma once

#include <array>

#include "grid/bitboard.hpp"
#include "room/room.hpp"
#include "room/structures.hpp"

namespace bastion {

/// A base at the top level, as the search works on it: without levels, and with no ramparts but the
/// kept ones and those of the cut.
struct Layout {
  Structures structures;
  /// The storage that the base is built around.
  Tile storage = kNoTile;
  Tile hub = kNoTile;
  /// The spawn that the first extensions and the first tower gather around.
  Tile firstSpawn = kNoTile;
  /// Where the miner of each of `Room::mined` stands.
  std::array<Tile, kMostSources + 1> miners{};
  std::array<Tile, 2> inputLabs{};
  Bitboard upgraders;
  Bitboard fillers;

  /// The tiles of the hub creep, the miners and the fillers, which no other creep can pass.
  Bitboard parked() const {
    Bitboard tiles = fillers;
    if (hub != kNoTile) tiles.add(hub);
    for (const Tile miner : miners) {
      if (miner != kNoTile) tiles.add(miner);
    }
    return tiles;
  }
  /// The tiles of the hub creep and the sources' miners, with whom figures are measured.
  Bitboard alwaysParked(const Room& room) const {
    Bitboard tiles;
    if (hub != kNoTile) tiles.add(hub);
    for (std::size_t index = 0; index < room.sources.size(); ++index) {
      if (miners[index] != kNoTile) tiles.add(miners[index]);
    }
    return tiles;
  }
};

}  // namespace bastion
