#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grid/bitboard.hpp"
#include "grid/board.hpp"
#include "grid/result.hpp"
#include "room/structure_type.hpp"

namespace bastion {

inline constexpr std::uint8_t kSwampBit = 2;
inline constexpr int kMostSources = 4;

/// A room of the game as nature made it. Make one with `makeRoom`.
struct Room {
  Tile controller = kNoTile;
  std::vector<Tile> sources;
  Tile mineral = kNoTile;

  Bitboard walls;
  /// Swamps that are not walls too.
  Bitboard swamps;
  /// Walls that are swamps too, where a tunnel costs five times as much.
  Bitboard swampyWalls;
  /// The controller, the sources and the mineral, which block movement.
  Bitboard features;
  /// The tiles that are neither wall nor feature.
  Bitboard open;
  /// All tiles but the border.
  Bitboard interior;
  /// The open border tiles.
  Bitboard exits;
  /// Where any structure may stand: open, and neither an exit nor beside one.
  Bitboard buildable;

  /// The sources, then the mineral.
  std::vector<Tile> mined() const;
  /// The sources and the mineral, as a board.
  Bitboard mines() const { return features - Bitboard::around(controller, 0); }
  /// The exits to the north, east, south and west.
  std::array<Bitboard, 4> exitsBySide() const;
  /// Where the game accepts this type. Of the features' tiles, only the extractor's is included.
  Bitboard sitesFor(Structure type) const;
};

/// `terrain` has the game's bit mask for each tile, row by row.
Result<Room> makeRoom(MaskView terrain, Position controller, std::span<const Position> sources,
                      std::optional<Position> mineral);

}  // namespace bastion
