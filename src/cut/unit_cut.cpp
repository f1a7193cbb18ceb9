// Dinic's algorithm for unit weights on a room, a whole level at a time.
//
// With unit weights each in-vertex has one residual arc out and each out-vertex one arc in, so the
// flow is a matching between them, in which a tile without flow is matched to itself. A level is
// then a dilation of the one before, and only tiles that carry flow need a look of their own.

#include "cut/unit_cut.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <memory>

namespace bastion {
namespace {

using simd::load;
using simd::store;
using simd::Words;
using Row = Bitboard::Row;

class UnitFlow {
 public:
  UnitFlow(const Bitboard& ground, const Bitboard& entries, const Bitboard& finals)
      : entries_(entries & ground), ground_(ground), stops_(finals) {}

  Bitboard cut() {
    for (level(); sinkCount_ > 0; level()) {
      for (int index = 0; index < sinkCount_; ++index) augment(sinks_[index]);
    }
    // A wall's in-vertex is reached, but not its out-vertex, which only its successor leads to.
    Bitboard walls;
    for (const Tile tile : used_ - unseen_) {
      if (successor_[tile] == kTerminal || unseen_.has(successor_[tile])) walls.add(tile);
    }
    return walls;
  }

 private:
  static constexpr std::int16_t kTerminal = 0;
  static constexpr int kUsualLevels = 96;
  static constexpr int kMostTiles = kRoomSide * kRoomSide;

  struct Visit {
    std::int16_t tile;
    std::int16_t level;
  };
  /// The out-vertices of a level. Rows more than two beyond those in use hold stale bits.
  struct Level {
    alignas(16) std::array<Row, kBoardRows + 4> padded;
    Row* rows() { return padded.data() + 2; }
  };

  /// Levels the residual graph, past the first sink and until nothing is left to reach.
  void level() {
    sinkCount_ = 0;
    unseen_ = ground_;
    Row* unseen = unseen_.rows();
    const Row* stops = stops_.rows();
    int first = Bitboard::kFirstRow;
    int last = Bitboard::kEndRow - 1;
    for (int depth = 0; first <= last; ++depth) {
      if (depth == levelLimit_) growLevels();
      Row* out = levels_[depth].rows();
      const Row* before = depth == 0 ? nullptr : levels_[depth - 1].rows();
      first = std::max(first - 1, Bitboard::kFirstRow) & ~1;
      last = std::min(last + 1, Bitboard::kEndRow - 1) | 1;
      store(out + first - 4, Words{});
      store(out + first - 2, Words{});
      store(out + last + 1, Words{});
      store(out + last + 3, Words{});
      Row stoppedPairs = 0;
      Row livePairs = 0;
      for (int row = first; row < last; row += 2) {
        const Words near = depth == 0 ? load<Words>(entries_.rows() + row) : dilatedPair(before + row);
        const Words left = load<Words>(unseen + row);
        const Words in = near & left;
        const Words stopped = in & load<Words>(stops + row);
        store(unseen + row, left ^ in);
        store(out + row, in ^ stopped);
        store(&stopped_[row], stopped);
        stoppedPairs |= Row{simd::any(stopped)} << row;
        livePairs |= Row{simd::any(in)} << row;
      }
      if (livePairs == 0) break;
      for (; stoppedPairs != 0; stoppedPairs &= stoppedPairs - 1) {
        const int row = std::countr_zero(stoppedPairs);
        follow(row, depth, out);
        follow(row + 1, depth, out);
      }
      first = std::countr_zero(livePairs);
      last = 64 - std::countl_zero(livePairs);
      first -= static_cast<int>(out[first - 1] != 0);
      last += static_cast<int>(out[last + 1] != 0);
    }
  }

  void follow(int row, int depth, Row* out) {
    for (Row bits = stopped_[row]; bits != 0; bits &= bits - 1) {
      const Tile tile = row * kTileStride + std::countr_zero(bits);
      if (!used_.has(tile)) {
        sinks_[sinkCount_++] = {static_cast<std::int16_t>(tile), static_cast<std::int16_t>(depth)};
      } else if (const Tile from = predecessor_[tile]; from != kTerminal) {
        out[from >> 6] |= Row{1} << (from & 63);
      }
    }
  }

  /// Walks back from a sink, using up the vertices that it passes, and flips the matching along
  /// the way if it gets to an entry.
  void augment(Visit sink) {
    int depth = sink.level;
    ins_[depth] = sink.tile;
    while (depth > 0) {
      Row* before = levels_[depth - 1].rows();
      const unsigned window = windowAt(before, ins_[depth]);
      if (window == 0) {
        if (++depth > sink.level) return;
        continue;
      }
      const Tile from = ins_[depth] + kWindowSteps[std::countr_zero(window)];
      before[from >> 6] ^= Row{1} << (from & 63);
      outs_[depth--] = static_cast<std::int16_t>(from);
      ins_[depth] = used_.has(from) ? successor_[from] : static_cast<std::int16_t>(from);
    }
    successor_[sink.tile] = kTerminal;
    outs_[0] = kTerminal;
    for (; depth <= sink.level; ++depth) {
      const std::int16_t tile = ins_[depth];
      predecessor_[tile] = outs_[depth];
      successor_[outs_[depth]] = tile;
      if (outs_[depth] == tile) {
        used_.remove(tile);
        stops_.remove(tile);
      } else {
        used_.add(tile);
        stops_.add(tile);
      }
    }
  }

  void growLevels() {
    std::unique_ptr<Level[]> grown(new Level[2 * levelLimit_]);
    std::copy_n(levels_, levelLimit_, grown.get());
    spilledLevels_ = std::move(grown);
    levels_ = spilledLevels_.get();
    levelLimit_ *= 2;
  }

  const Bitboard entries_;
  const Bitboard& ground_;
  Bitboard stops_;
  Bitboard used_;
  Bitboard unseen_;
  std::array<Row, kBoardRows> stopped_;
  std::array<std::int16_t, kTileLimit> predecessor_;
  std::array<std::int16_t, kTileLimit> successor_;
  std::array<std::int16_t, kMostTiles> ins_;
  std::array<std::int16_t, kMostTiles> outs_;
  std::array<Visit, kMostTiles> sinks_;
  int sinkCount_ = 0;
  std::array<Level, kUsualLevels> usualLevels_;
  std::unique_ptr<Level[]> spilledLevels_;
  Level* levels_ = usualLevels_.data();
  int levelLimit_ = kUsualLevels;
};

}  // namespace

Bitboard unitCut(const Bitboard& ground, const Bitboard& entries, const Bitboard& finals) {
  return UnitFlow(ground, entries, finals).cut();
}

}  // namespace bastion
