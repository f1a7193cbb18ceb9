#include "grid/patch.hpp"

#include <limits>

namespace bastion {
namespace {

using Row = Bitboard::Row;
using NarrowRow = std::uint32_t;
using NarrowRows [[gnu::vector_size(16)]] = NarrowRow;

template <class Word>
void findHolesIn(const Patch& ring, Patch& holes, int rowCount) {
  std::array<Word, kBoardRows> rim;
  std::array<Word, kBoardRows> rows;
  // A tile of a hole has the ring somewhere to each of its four sides.
  Word seen = 0;
  for (int row = 0; row < rowCount; ++row) {
    const Word bits = rim[row] = simd::load<Word>(&ring.bytes[Patch::kMargin + row * sizeof(Word)]);
    const Word between = (bits ^ -bits) & ~Word{0} >> std::countl_zero<Word>(bits | 1);
    rows[row] = (seen |= bits) & between & ~bits;
  }
  seen = 0;
  for (int row = rowCount - 1; row >= 0; --row) rows[row] &= seen |= rim[row];
  // A tile of a hole also touches ring or hole on all four sides, which the outer rows never do.
  const auto erode = [&](int first, int step) {
    Word anyLost = 0;
    Word before = 0;
    for (int row = first; row > 0 && row < rowCount - 1; row += step) {
      const Word closed = rows[row] | rim[row];
      const Word lost =
          rows[row] & ~(closed << 1 & closed >> 1 & before & (rows[row + step] | rim[row + step]));
      rows[row] ^= lost;
      before = closed ^ lost;
      anyLost |= lost;
    }
    return anyLost != 0;
  };
  while (erode(1, 1) && erode(rowCount - 2, -1)) {
  }
  for (int row = 0; row < rowCount; ++row)
    simd::store(&holes.bytes[Patch::kMargin + row * sizeof(Word)], rows[row]);
}

}  // namespace

Frame::Frame(const Bitboard& area) {
  const Region bounds = area.any() ? area.bounds() : Region{};
  left_ = bounds.left;
  const bool isNarrow = bounds.right - left_ + 3 <= std::numeric_limits<NarrowRow>::digits;
  stride_ = isNarrow ? sizeof(NarrowRow) : sizeof(Row);
  const int top = bounds.top + kMarginRows - 1;
  const int rowsPerStrip = static_cast<int>(sizeof(Strip)) / stride_;
  const int strips = (bounds.bottom - bounds.top + 2 + rowsPerStrip) / rowsPerStrip;
  firstRow_ = std::min(top, kBoardRows - strips * rowsPerStrip);
  end_ = Patch::kMargin + strips * static_cast<int>(sizeof(Strip));
}

void Frame::cut(const Bitboard& board, Patch& patch) const {
  const Row* rows = board.rows() + firstRow_;
  const auto nextPair = [&rows, left = left_] {
    const auto pair = simd::load<simd::Words>(std::exchange(rows, rows + 2));
    return (pair + pair) >> left;
  };
  if (stride_ == sizeof(Row))
    return assign(patch, [&](PatchPlace /*at*/) { return Strip{nextPair()}; });
  assign(patch, [&](PatchPlace /*at*/) {
    const auto upper = reinterpret_cast<NarrowRows>(nextPair());
    const auto lower = reinterpret_cast<NarrowRows>(nextPair());
    return Strip{reinterpret_cast<simd::Words>(__builtin_shufflevector(upper, lower, 0, 2, 4, 6))};
  });
}

Bitboard Frame::boardOf(const Patch& patch) const {
  Bitboard board;
  const Row width = stride_ == sizeof(Row) ? ~Row{0} : ~NarrowRow{0};
  for (int row = 0, count = rowCount(); row < count; ++row) {
    const Row bits = simd::load<Row>(&patch.bytes[Patch::kMargin + row * stride_]) & width;
    board.rows()[firstRow_ + row] = (bits << left_) >> 1 & Bitboard::kFullRow;
  }
  return board;
}

void Frame::findHoles(const Patch& ring, Patch& holes) const {
  if (stride_ == sizeof(Row))
    findHolesIn<Row>(ring, holes, rowCount());
  else
    findHolesIn<NarrowRow>(ring, holes, rowCount());
}

}  // namespace bastion
