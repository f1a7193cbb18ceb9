#pragma once

// These types serve inner loops that touch only some rows, and fuse several operations in one pass.
// Such a loop goes over a `Band`, and reads and writes a `Strip` of each board at each `RowPair`.

#include <utility>

#include "grid/bitboard.hpp"
#include "grid/simd.hpp"

namespace bastion {

/// Two rows of a board.
struct Strip {
  simd::Words words = {};

  friend Strip operator&(Strip a, Strip b) { return {a.words & b.words}; }
  friend Strip operator|(Strip a, Strip b) { return {a.words | b.words}; }
  friend Strip operator-(Strip a, Strip b) { return {a.words & ~b.words}; }
  bool any() const { return simd::any(words); }
  int count() const { return std::popcount(words[0]) + std::popcount(words[1]); }
};

/// Where a `Strip` lies. Each `board` is a `Bitboard` or a `ScratchBoard`. What `dilated` gives
/// may reach past the room's right side.
struct RowPair {
  int row = 0;
  /// The bit of each of the two rows in a `RowSet`.
  simd::Words marks = {};

  template <class Rows>
  Strip of(const Rows& board) const {
    return {wordsAt(board, 0)};
  }
  /// The board's tiles and their eight neighbours.
  template <class Rows>
  [[gnu::always_inline]] Strip dilated(const Rows& board) const {
    const simd::Words joined = wordsAt(board, -1) | wordsAt(board, 0) | wordsAt(board, 1);
    return {joined | (joined + joined) | joined >> 1};
  }
  /// The tiles from which an arrow leads to a tile of the board. `arrows` has a board of arrows for
  /// each step, in the order of a `Window`'s bits.
  template <class Rows>
  [[gnu::always_inline]] Strip leadingTo(const Rows& board,
                                         const std::array<Bitboard, 9>& arrows) const {
    const auto along = [&](int bit) { return wordsAt(arrows[bit], 0); };
    const simd::Words above = wordsAt(board, -1);
    const simd::Words level = wordsAt(board, 0);
    const simd::Words below = wordsAt(board, 1);
    return {((above + above) & along(0)) | (above & along(1)) | (above >> 1 & along(2)) |
            ((level + level) & along(3)) | (level >> 1 & along(5)) | ((below + below) & along(6)) |
            (below & along(7)) | (below >> 1 & along(8))};
  }
  template <class Rows>
  void put(Rows& board, Strip strip) const {
    simd::store(board.rows() + row, strip.words);
  }

  template <class Rows>
  [[gnu::always_inline]] simd::Words wordsAt(const Rows& board, int down) const {
    return simd::load<simd::Words>(board.rows() + row + down);
  }
};

/// Some rows of a room.
class RowSet {
 public:
  /// Collects the rows in which the strips of one pass have a tile.
  class Collector {
   public:
    void note(RowPair at, Strip strip) {
      marks_ |= at.marks & ~reinterpret_cast<simd::Words>(strip.words == 0);
    }
    RowSet found() const { return RowSet(marks_[0] | marks_[1]); }

   private:
    simd::Words marks_ = {};
  };

  RowSet() = default;
  static RowSet all() { return RowSet(Bitboard::kFullRow << Bitboard::kFirstRow); }

  bool any() const { return bits_ != 0; }
  Bitboard::Row bits() const { return bits_; }
  /// Adds the row of `tile`, unless that is `kNoTile`.
  void add(Tile tile) { bits_ |= Bitboard::Row{1} << (tile >> 6) & all().bits_; }
  RowSet operator|(RowSet other) const { return RowSet(bits_ | other.bits_); }
  Bits<Bitboard::Row> begin() const { return Bits(bits_); }
  static std::default_sentinel_t end() { return {}; }

 private:
  friend class Band;
  explicit RowSet(Bitboard::Row bits) : bits_(bits) {}

  Bitboard::Row bits_ = 0;
};

/// The tiles that `board` has in one row of a `RowSet`.
template <class Rows>
Bits<Bitboard::Row> tilesInRow(const Rows& board, int row) {
  return Bits(board.rows()[row], row * kTileStride);
}

/// Empties one row of a `RowSet` in `board`, and gives the x of each tile that it had.
inline Bits<Bitboard::Row> takeColumns(Bitboard& board, int row) {
  return Bits(std::exchange(board.rows()[row], 0));
}

/// The whole pairs of a room's rows that lie in or beside some rows.
class Band {
 public:
  struct Iterator {
    RowPair at;

    RowPair operator*() const { return at; }
    void operator++() { at = {at.row + 2, at.marks << 2}; }
    bool operator!=(int endRow) const { return at.row < endRow; }
  };

  explicit Band(RowSet rows)
      : first_(std::max(std::countr_zero(rows.bits_) - 1, Bitboard::kFirstRow) & ~1),
        end_(std::min(66 - std::countl_zero(rows.bits_), Bitboard::kEndRow) & ~1) {}

  Iterator begin() const { return {{first_, simd::Words{1, 2} << first_}}; }
  int end() const { return end_; }

 private:
  friend class ScratchBoard;

  int first_;
  int end_;
};

/// A board that starts out unset, where dozens are made and each is used in one band alone.
class ScratchBoard {
 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): `= default` would let a vector clear it.
  ScratchBoard() {}

  /// Clears as many rows beyond `band` as a pass over the next band, one step wider, can read.
  void clearAround(Band band) {
    for (const int row : {band.first_ - 4, band.first_ - 2, band.end_, band.end_ + 2})
      RowPair{row}.put(*this, {});
  }
  bool has(Tile tile) const { return (rows()[tile >> 6] >> (tile & 63) & 1) != 0; }
  void add(Tile tile) { rows()[tile >> 6] |= Bitboard::Row{1} << (tile & 63); }
  void remove(Tile tile) { rows()[tile >> 6] &= ~(Bitboard::Row{1} << (tile & 63)); }

  Bitboard::Row* rows() { return padded_.data() + 2; }
  const Bitboard::Row* rows() const { return padded_.data() + 2; }

 private:
  alignas(16) std::array<Bitboard::Row, kBoardRows + 4> padded_;
};

}  // namespace bastion
