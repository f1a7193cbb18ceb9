#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/geometry.hpp"
#include "grid/simd.hpp"

namespace bastion {

/// A tile of a room, as the index of its bit in a `Bitboard`. Tiles sort by y, then x, and every
/// neighbour of a room's tile has an index too, so a step needs no bounds check.
using Tile = int;
/// Lies in the margin, so no board of a room has it.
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

  /// Visits tiles in ascending order. The board must outlive it.
  class Iterator {
   public:
    explicit Iterator(const Bitboard& board) : board_(&board) { skipEmptyRows(); }
    Tile operator*() const { return row_ * kTileStride + std::countr_zero(bits_); }
    bool operator==(std::default_sentinel_t /*end*/) const { return bits_ == 0; }
    Iterator& operator++() {
      bits_ &= bits_ - 1;
      skipEmptyRows();
      return *this;
    }

   private:
    void skipEmptyRows() {
      while (bits_ == 0 && ++row_ < kEndRow) bits_ = board_->rows_[row_];
    }
    const Bitboard* board_;
    int row_ = kFirstRow - 1;
    Row bits_ = 0;
  };

  /// The part of `region` that lies in the room.
  static Bitboard of(Region region);
  /// The tiles within `radius` of `tile`.
  static Bitboard around(Tile tile, int radius);
  /// The tiles whose byte shares a bit with `bits`. `bytes` holds a room, row by row.
  static Bitboard pack(std::span<const std::uint8_t> bytes, std::uint8_t bits = 0xFF);

  bool has(Tile tile) const { return (rows_[tile >> 6] >> (tile & 63) & 1) != 0; }
  void add(Tile tile) { rows_[tile >> 6] |= Row{1} << (tile & 63); }
  void remove(Tile tile) { rows_[tile >> 6] &= ~(Row{1} << (tile & 63)); }

  /// All `kBoardRows` words, for algorithms that work on a few rows at a time.
  Row* rows() { return rows_.data(); }
  const Row* rows() const { return rows_.data(); }

  bool any() const { return intersects(*this); }
  bool intersects(const Bitboard& other) const;
  int count() const;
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
  Tile first() const { return any() ? *begin() : kNoTile; }
  Iterator begin() const { return Iterator(*this); }
  static std::default_sentinel_t end() { return {}; }

 private:
  struct Unset {};
  Bitboard(Unset /*rows*/);
  template <class Operation>
  Bitboard combine(const Bitboard& other, Operation operation) const;

  alignas(16) std::array<Row, kBoardRows> rows_;

 public:
  constexpr Bitboard() : rows_{} {}
};

/// The two rows at `rows`, each joined with the rows above and below and spread by one column.
inline simd::Words dilatedPair(const Bitboard::Row* rows) {
  using simd::load, simd::Words;
  const auto joined = load<Words>(rows - 1) | load<Words>(rows) | load<Words>(rows + 1);
  return joined | (joined + joined) | joined >> 1;
}

struct RowSpan {
  int first;
  int end;
};

/// The whole pairs of a room's rows that lie in or beside `liveRows`, which has a bit for each row.
inline RowSpan pairsAround(Bitboard::Row liveRows) {
  return {std::max(std::countr_zero(liveRows) - 1, Bitboard::kFirstRow) & ~1,
          std::min(66 - std::countl_zero(liveRows), Bitboard::kEndRow) & ~1};
}

/// The 3 by 3 tiles around `tile` in `rows`, as 9 bits in reading order.
inline unsigned windowAt(const Bitboard::Row* rows, Tile tile) {
  const Bitboard::Row* middle = rows + (tile >> 6);
  const auto three = [x = tile & 63](Bitboard::Row row) { return unsigned(row << 1 >> x) & 7U; };
  return three(middle[-1]) | three(middle[0]) << 3 | three(middle[1]) << 6;
}

/// From a tile to its neighbour in each direction.
inline constexpr std::array<std::int8_t, kDirectionCount> kTileSteps{-64, -63, 1,  65,
                                                                     64,  63,  -1, -65};

/// From a window's middle to each of its bits.
inline constexpr std::array<std::int8_t, 9> kWindowSteps{-65, -64, -63, -1, 0, 1, 63, 64, 65};

}  // namespace bastion
