#pragma once

#include "grid/bitboard.hpp"

namespace bastion {

/// What a board has of the 3 by 3 tiles around one tile, as 9 bits in reading order.
class Window {
 public:
  static constexpr int kTiles = 9;

  /// The bit of the tile that lies `step` from the middle.
  static constexpr int bitOf(int step) { return ((step + 65) >> 6) * 3 + ((step + 65) & 3); }
  static constexpr unsigned with(unsigned bits, int bit) { return bits | 1U << bit; }
  static constexpr unsigned without(unsigned bits, int bit) { return bits & ~(1U << bit); }

  /// `board` is a `Bitboard` or a `ScratchBoard`.
  template <class Rows>
  [[gnu::always_inline]] Window(const Rows& board, Tile middle) : middle_(middle) {
    const Bitboard::Row* row = board.rows() + (middle >> 6);
    const int x = middle & 63;
    bits_ = threeAt(row[-1], x) | threeAt(row[0], x) << 3 | threeAt(row[1], x) << 6;
  }

  bool any() const { return bits_ != 0; }
  int count() const { return std::popcount(bits_); }
  /// The window's tiles whose bits are among `bits`.
  Window operator&(unsigned bits) const {
    Window part = *this;
    part.bits_ &= bits;
    return part;
  }
  /// Whether two windows with the same middle share a tile.
  bool intersects(Window other) const { return (bits_ & other.bits_) != 0; }
  /// How many separate groups the middle's neighbours form. With one, no walk needs the middle.
  int groups() const;

  /// The first corner or the middle, or else the first side. There must be `any`.
  Tile firstOffSides() const {
    const unsigned preferred = bits_ & kCornersAndMiddle;
    return middle_ + kSteps[std::countr_zero(preferred != 0 ? preferred : bits_)];
  }

  /// Calls `visit(tile, isSide)` for each tile, in reading order.
  template <class Visit>
  [[gnu::always_inline]] void forEach(Visit visit) const {
    for (const int bit : Bits(bits_)) visit(middle_ + kSteps[bit], bit % 2 == 1);
  }

 private:
  static constexpr unsigned kCornersAndMiddle = 0b101'010'101;
  static constexpr std::array<std::int8_t, 9> kSteps{-65, -64, -63, -1, 0, 1, 63, 64, 65};

  [[gnu::always_inline]] static unsigned threeAt(Bitboard::Row row, int x) {
    return static_cast<unsigned>(row << 1 >> x) & 7U;
  }

  Tile middle_;
  unsigned bits_;
};

}  // namespace bastion
