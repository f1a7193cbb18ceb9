#include "grid/bitboard.hpp"

#include "grid/band.hpp"

namespace bastion {

// No operation is inlined: a call is cheap beside 25 vectors, and a module loads by its size.

using simd::load;
using simd::store;
using simd::Words;

// Only the margins are cleared: the caller writes every row of the room.
Bitboard::Bitboard(Unset /*rows*/) {
  store(rows(), Words{});
  store(rows() + kEndRow, Words{});
}

template <class Operation>
[[gnu::noinline]] Bitboard Bitboard::combine(const Bitboard& other, Operation operation) const {
  Bitboard result{Unset{}};
#pragma GCC unroll 25
  for (int row = kFirstRow; row < kEndRow; row += 2) {
    store(result.rows() + row,
          operation(load<Words>(rows() + row), load<Words>(other.rows() + row)));
  }
  return result;
}

[[gnu::noinline]] Bitboard Bitboard::operator&(const Bitboard& other) const {
  return combine(other, [](Words a, Words b) { return a & b; });
}

[[gnu::noinline]] Bitboard Bitboard::operator|(const Bitboard& other) const {
  return combine(other, [](Words a, Words b) { return a | b; });
}

[[gnu::noinline]] Bitboard Bitboard::operator-(const Bitboard& other) const {
  return combine(other, [](Words a, Words b) { return a & ~b; });
}

[[gnu::noinline]] Bitboard Bitboard::operator~() const {
  return combine(*this, [](Words a, Words /*b*/) { return a ^ kFullRow; });
}

namespace {

template <class Operation>
Bitboard& update(Bitboard& board, const Bitboard& other, Operation operation) {
#pragma GCC unroll 5
  for (int row = Bitboard::kFirstRow; row < Bitboard::kEndRow; row += 2) {
    Bitboard::Row* pair = board.rows() + row;
    store(pair, operation(load<Words>(pair), load<Words>(other.rows() + row)));
  }
  return board;
}

}  // namespace

[[gnu::noinline]] Bitboard& Bitboard::operator&=(const Bitboard& other) {
  return update(*this, other, [](Words a, Words b) { return a & b; });
}

[[gnu::noinline]] Bitboard& Bitboard::operator|=(const Bitboard& other) {
  return update(*this, other, [](Words a, Words b) { return a | b; });
}

[[gnu::noinline]] Bitboard& Bitboard::operator-=(const Bitboard& other) {
  return update(*this, other, [](Words a, Words b) { return a & ~b; });
}

[[gnu::noinline]] Bitboard Bitboard::of(Region region) {
  Bitboard board;
  const Row bits = columnsOf(region);
  for (int y = std::max(region.top, 0); y <= std::min(region.bottom, kRoomSide - 1); ++y) {
    board.rows_[y + kMarginRows] = bits;
  }
  return board;
}

[[gnu::noinline]] Bitboard Bitboard::around(Tile tile, int radius) {
  return of(Region::around(positionOf(tile), radius));
}

Bitboard Bitboard::diagonals(Position center, int falling, int rising) {
  const auto comb = [](int period) {
    Row teeth = 0;
    for (int x = 0; x < kRoomSide; x += period) teeth |= Row{1} << x;
    return teeth;
  };
  const auto phase = [](int column, int period) { return (column % period + period) % period; };
  const Row fallingComb = comb(falling);
  const Row risingComb = comb(rising);
  Bitboard board;
  for (int y = 0; y < kRoomSide; ++y) {
    const int down = y - center.y;
    board.rows_[y + kMarginRows] = (fallingComb << phase(center.x + down, falling) |
                                    risingComb << phase(center.x - down, rising)) &
                                   kFullRow;
  }
  return board;
}

[[gnu::noinline]] Bitboard Bitboard::pack(std::span<const std::uint8_t> bytes, std::uint8_t bits) {
  // The last 16 bytes of a row overlap those before them, so that no load leaves the row.
  constexpr int kTail = kRoomSide - 16;
  Bitboard board{Unset{}};
  const std::uint8_t* from = bytes.data();
  for (int row = kFirstRow; row < kEndRow; ++row, from += kRoomSide) {
    board.rows_[row] = simd::testBytes(from, bits) | simd::testBytes(from + 16, bits) << 16 |
                       simd::testBytes(from + 32, bits) << 32 |
                       simd::testBytes(from + kTail, bits) << kTail;
  }
  return board;
}

Bitboard Bitboard::packFull(std::span<const std::uint8_t> bytes) {
  std::array<std::uint8_t, std::size_t{kRoomSide} * kRoomSide> inverse;
  for (std::size_t tile = 0; tile < inverse.size(); ++tile) inverse[tile] = ~bytes[tile];
  return ~pack(inverse);
}

[[gnu::noinline]] bool Bitboard::intersects(const Bitboard& other) const {
  Words shared{};
#pragma GCC unroll 5
  for (int row = kFirstRow; row < kEndRow; row += 2) {
    shared |= load<Words>(rows() + row) & load<Words>(other.rows() + row);
  }
  return simd::any(shared);
}

[[gnu::noinline]] bool Bitboard::any() const {
  Words all{};
#pragma GCC unroll 25
  for (int row = kFirstRow; row < kEndRow; row += 2) all |= load<Words>(rows() + row);
  return simd::any(all);
}

[[gnu::noinline]] Bitboard::Row Bitboard::occupiedRows() const {
  RowSet::Collector occupied;
#pragma GCC unroll 5
  for (const RowPair at : Band(RowSet::all())) occupied.note(at, at.of(*this));
  return occupied.found().bits();
}

[[gnu::noinline]] Bitboard::Iterator::Iterator(const Bitboard& board)
    : board_(&board), rowsLeft_(board.occupiedRows()) {
  nextRow();
}

[[gnu::noinline]] void Bitboard::Iterator::nextRow() {
  for (; bits_ == 0 && rowsLeft_ != 0; rowsLeft_ &= rowsLeft_ - 1)
    bits_ = board_->rows_[row_ = std::countr_zero(rowsLeft_)];
}

[[gnu::noinline]] Tile Bitboard::first() const {
  const Iterator tile = begin();
  return tile == end() ? kNoTile : *tile;
}

[[gnu::noinline]] int Bitboard::count() const {
  // There are two sums, so that neither addition waits for the other.
  std::array<Row, 2> totals{};
#pragma GCC unroll 25
  for (int row = kFirstRow; row < kEndRow; row += 2) {
    totals[0] += std::popcount(rows_[row]);
    totals[1] += std::popcount(rows_[row + 1]);
  }
  return static_cast<int>(totals[0] + totals[1]);
}

[[gnu::noinline]] int Bitboard::countIn(const Bitboard& other) const {
  int total = 0;
#pragma GCC unroll 10
  for (int row = kFirstRow; row < kEndRow; ++row)
    total += std::popcount(rows_[row] & other.rows_[row]);
  return total;
}

[[gnu::noinline]] int Bitboard::countIn(Region region) const {
  const Row columns = columnsOf(region);
  int total = 0;
  for (int y = std::max(region.top, 0); y <= std::min(region.bottom, kRoomSide - 1); ++y)
    total += std::popcount(rows_[y + kMarginRows] & columns);
  return total;
}

[[gnu::noinline]] Region Bitboard::bounds() const {
  const Row occupied = occupiedRows();
  if (occupied == 0) return Region::none();
  Row columns = 0;
  for (const Row row : rows_) columns |= row;
  return {std::countr_zero(columns), std::countr_zero(occupied) - kMarginRows,
          63 - std::countl_zero(columns), 63 - std::countl_zero(occupied) - kMarginRows};
}

[[gnu::noinline]] std::vector<Position> Bitboard::positions() const {
  std::vector<Position> list(count());
  Position* next = list.data();
  for (const Tile tile : *this) *next++ = positionOf(tile);
  return list;
}

[[gnu::noinline]] Bitboard Bitboard::dilate(int steps) const {
  if (steps <= 0) return *this;
  const auto once = [](const Bitboard& board) {
    Bitboard grown{Unset{}};
#pragma GCC unroll 5
    for (int row = kFirstRow; row < kEndRow; row += 2) {
      store(grown.rows() + row, RowPair{row}.dilated(board).words & kFullRow);
    }
    return grown;
  };
  Bitboard grown = once(*this);
  for (int step = 1; step < std::min(steps, kRoomSide); ++step) grown = once(grown);
  return grown;
}

[[gnu::noinline]] Bitboard Bitboard::shifted(Position step) const {
  Bitboard moved;
  if (range(step, Position{}) >= kRoomSide) return moved;
  for (int row = kFirstRow + std::max(step.y, 0); row < kEndRow + std::min(step.y, 0); ++row) {
    const Row bits = rows_[row - step.y];
    moved.rows_[row] = (step.x < 0 ? bits >> -step.x : bits << step.x) & kFullRow;
  }
  return moved;
}

// Sweeps down and up until nothing changes. A sweep fills whole runs of a row at once and carries
// them on to the next row, so the cost follows the bends of the region and not its diameter.
Bitboard Bitboard::flood(const Bitboard& passable) const {
  Bitboard reached = *this;
  Row* rows = reached.rows();
  Row waiting = occupiedRows();
  constexpr Row kRoomRows = kFullRow << kFirstRow;
  waiting = (waiting | waiting << 1 | waiting >> 1) & kRoomRows;

  const auto fill = [&](int row) {
    waiting &= ~(Row{1} << row);
    const Row near = rows[row - 1] | rows[row] | rows[row + 1];
    Row free = passable.rows_[row] & ~rows[row];
    Row fresh = (near | near << 1 | near >> 1) & free;
    if (fresh == 0) return;
    fresh |= ((free + fresh) ^ free) & free;
#pragma GCC unroll 6
    for (int shift = 1; shift < 64; shift *= 2) {
      fresh |= fresh >> shift & free;
      free &= free >> shift;
    }
    rows[row] |= fresh;
    waiting |= Row{5} << (row - 1) & kRoomRows;
  };
  while (waiting != 0) {
    for (int row = 0; waiting >> row != 0; fill(row)) row += std::countr_zero(waiting >> row);
    for (int row = 63; waiting << (63 - row) != 0; fill(row)) {
      row -= std::countl_zero(waiting << (63 - row));
    }
  }
  return reached;
}

}  // namespace bastion
