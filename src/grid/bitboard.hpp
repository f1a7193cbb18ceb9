#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/bits.hpp"
#include "grid/geometry.hpp"

namespace bastion {

/// A tile of a room, as the index of its bit in a `Bitboard`. Tiles sort by y, then x, and every
/// neighbour of a room's tile has an index too, so a step needs no bounds check.
using Tile = int;
/// Stands for no tile. It lies in the margin, so no board of a room has it.
inline constexpr Tile kNoTile = 0;

inline constexpr int kTileStride = 64;
/// Empty rows above and below the room.
inline constexpr int kMarginRows = 2;
inline constexpr int kBoardRows = kRoomSide + 2 * kMarginRows;
inline constexpr int kTileLimit = kBoardRows * kTileStride;

constexpr Tile tileAt(Position at) { return (at.y + kMarginRows) * kTileStride + at.x; }
constexpr Position positionOf(Tile tile) { return {tile & 63, (tile >> 6) - kMarginRows}; }

/// The tile at a position, or `kNoTile` off the room.
constexpr Tile tileOrNone(Position at) { return Size{}.contains(at) ? tileAt(at) : kNoTile; }

constexpr int range(Tile a, Tile b) { return range(positionOf(a), positionOf(b)); }

/// A set of the tiles of a 50 by 50 room, one 64-bit word a row.
class Bitboard {
 public:
  using Row = std::uint64_t;
  static constexpr Row kFullRow = (Row{1} << kRoomSide) - 1;
  static constexpr int kFirstRow = kMarginRows;
  static constexpr int kEndRow = kMarginRows + kRoomSide;

  /// Visits tiles in ascending order. The board must outlive it, and gain no tile meanwhile.
  class Iterator {
   public:
    explicit Iterator(const Bitboard& board);
    Tile operator*() const { return row_ * kTileStride + std::countr_zero(bits_); }
    bool operator==(std::default_sentinel_t /*end*/) const { return bits_ == 0; }
    [[gnu::always_inline]] Iterator& operator++() {
      if ((bits_ &= bits_ - 1) == 0) nextRow();
      return *this;
    }

   private:
    void nextRow();

    const Bitboard* board_;
    Row rowsLeft_;
    int row_ = 0;
    Row bits_ = 0;
  };

  /// The part of `region` that lies in the room.
  static Bitboard of(Region region);
  /// The tiles within `radius` of `tile`.
  static Bitboard around(Tile tile, int radius);
  /// Every `falling`th diagonal that runs down to the right, and every `rising`th that runs up. One
  /// of each passes through `center`.
  static Bitboard diagonals(Position center, int falling, int rising);
  /// The tiles whose byte shares a bit with `bits`. `bytes` holds a room, row by row.
  static Bitboard pack(std::span<const std::uint8_t> bytes, std::uint8_t bits = 0xFF);
  /// The tiles whose byte is 255.
  static Bitboard packFull(std::span<const std::uint8_t> bytes);

  bool has(Tile tile) const { return (rows_[tile >> 6] >> (tile & 63) & 1) != 0; }
  void add(Tile tile) { rows_[tile >> 6] |= Row{1} << (tile & 63); }
  void remove(Tile tile) { rows_[tile >> 6] &= ~(Row{1} << (tile & 63)); }

  /// All `kBoardRows` words, for the other types of this folder.
  Row* rows() { return rows_.data(); }
  const Row* rows() const { return rows_.data(); }

  /// A bit for each row that has a tile.
  Row occupiedRows() const;

  bool any() const;
  bool intersects(const Bitboard& other) const;
  int count() const;
  /// The number of tiles that are in `other` too.
  int countIn(const Bitboard& other) const;
  int countIn(Region region) const;
  /// The least region that holds all tiles.
  Region bounds() const;
  std::vector<Position> positions() const;

  /// These tiles and their eight neighbours, `steps` times over.
  Bitboard dilate(int steps = 1) const;
  /// These tiles, each moved by `step`, as far as they stay in the room.
  Bitboard shifted(Position step) const;
  /// These tiles and all that steps through `passable` lead to from them.
  Bitboard flood(const Bitboard& passable) const;

  Bitboard operator&(const Bitboard& other) const;
  Bitboard operator|(const Bitboard& other) const;
  Bitboard operator-(const Bitboard& other) const;
  Bitboard operator~() const;
  Bitboard& operator&=(const Bitboard& other);
  Bitboard& operator|=(const Bitboard& other);
  Bitboard& operator-=(const Bitboard& other);
  bool operator==(const Bitboard& other) const = default;

  /// The lowest tile, or `kNoTile`.
  Tile first() const;
  /// Calls `visit` for each tile in `region`, in order, at the cost of that region's rows alone.
  template <class Visit>
  [[gnu::always_inline]] void forEachIn(Region region, Visit visit) const {
    const Row columns = columnsOf(region);
    for (int y = std::max(region.top, 0); y <= std::min(region.bottom, kRoomSide - 1); ++y) {
      for (const Tile tile : Bits(rows_[y + kMarginRows] & columns, tileAt({0, y}))) visit(tile);
    }
  }
  Iterator begin() const { return Iterator(*this); }
  static std::default_sentinel_t end() { return {}; }

 private:
  static constexpr Row columnsOf(Region region) {
    const int left = std::max(region.left, 0);
    const int right = std::min(region.right, kRoomSide - 1);
    return left > right ? 0 : (Row{2} << right) - (Row{1} << left);
  }

  struct Unset {};
  Bitboard(Unset /*rows*/);
  template <class Operation>
  Bitboard combine(const Bitboard& other, Operation operation) const;

  alignas(16) std::array<Row, kBoardRows> rows_;

 public:
  constexpr Bitboard() : rows_{} {}
};

/// What a step in each direction adds to a `Tile`.
inline constexpr std::array<std::int8_t, kDirectionCount> kTileSteps{-64, -63, 1,  65,
                                                                     64,  63,  -1, -65};

}  // namespace bastion
