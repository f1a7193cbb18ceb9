#include "grid/band.hpp"

namespace bastion {

using Row = Bitboard::Row;

RowSet RowSet::of(const Bitboard& board) {
  Row bits = 0;
  for (int row = 0; row < kBoardRows; ++row) bits |= Row{board.rows()[row] != 0} << row;
  return RowSet(bits);
}

void Band::findHoles(const Bitboard& ring, Bitboard& holes) const {
  const Row* rim = ring.rows();
  Row* rows = holes.rows();
  const int first = first_;
  const int end = end_;
  // A tile of a hole has the ring somewhere above it and somewhere below it.
  Row seen = 0;
  for (int row = first; row < end; ++row) rows[row] = (seen |= rim[row]) & ~rim[row];
  seen = 0;
  for (int row = end - 1; row >= first; --row) rows[row] &= seen |= rim[row];
  // And it has ring or hole on all four sides.
  const auto erode = [&](int row) {
    const Row closed = rows[row] | rim[row];
    const Row lost = rows[row] & ~(closed << 1 & closed >> 1 & (rows[row - 1] | rim[row - 1]) &
                                   (rows[row + 1] | rim[row + 1]));
    rows[row] ^= lost;
    return lost;
  };
  for (Row lost = 1; lost != 0;) {
    lost = 0;
    for (int row = first; row < end; ++row) erode(row);
    for (int row = end - 1; row >= first; --row) lost |= erode(row);
  }
}

}  // namespace bastion
