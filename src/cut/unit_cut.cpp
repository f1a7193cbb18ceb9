// Dinic's algorithm for unit weights on a room, a whole level at a time.
//
// With unit weights each in-vertex has one residual arc out and each out-vertex one arc in, so the
// flow is a matching between them, in which a tile without flow is matched to itself. A level is
// then a dilation of the one before, and only tiles that carry flow need a look of their own.
//
// Levels are so cheap that a phase does not backtrack out of dead ends: the next phase drops them
// faster. Each phase adds a path, and a room takes about four.

#include "cut/unit_cut.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace bastion {
namespace {

using simd::load;
using simd::store;
using simd::Words;
using Row = Bitboard::Row;
using ShortTile = std::int16_t;

/// The out-vertices of one level. Rows more than three beyond those in use hold stale bits.
class LevelBoard {
 public:
  LevelBoard() {}  // NOLINT(modernize-use-equals-default): `= default` would let a vector clear it.
  Row* rows() { return padded_.data() + 2; }

 private:
  alignas(16) std::array<Row, kBoardRows + 4> padded_;
};

class UnitFlow {
 public:
  UnitFlow(const Bitboard& ground, const Bitboard& entries, const Bitboard& finals)
      : ground_(ground), entries_(entries), stops_(finals) {}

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
  /// In place of a tile: the source or the sink.
  static constexpr ShortTile kTerminal = 0;
  /// Levels that fit on the stack. Only mazes have more.
  static constexpr int kUsualLevels = 96;
  /// How far a phase looks past its first sink. Further means fewer phases, but more dead ends.
  static constexpr int kLookahead = 12;
  static constexpr int kMostTiles = kRoomSide * kRoomSide;

  struct Sink {
    ShortTile tile;
    std::int16_t depth;
  };
  /// A step of a path, from the out-vertex of one tile to the in-vertex of another.
  struct Step {
    ShortTile from;
    ShortTile to;
  };

  void level() {
    sinkCount_ = 0;
    unseen_ = ground_;
    const Row* entries = entries_.rows();
    Row liveRows = advance(0, Bitboard::kFullRow << Bitboard::kFirstRow,
                           [entries](int row) { return load<Words>(entries + row); });
    for (int depth = 1; liveRows != 0; ++depth) {
      if (sinkCount_ > 0 && depth > sinks_[0].depth + kLookahead) break;
      if (depth == levelLimit_) growLevels();
      const Row* before = levels_[depth - 1].rows();
      liveRows = advance(depth, liveRows, [before](int row) { return dilatedPair(before + row); });
    }
  }

  /// Fills a level from the in-vertices that `reachedIn` gives for each pair of rows in or beside
  /// `liveRows`. Returns the rows that the new level has vertices in.
  template <class ReachedIn>
  Row advance(int depth, Row liveRows, ReachedIn reachedIn) {
    const auto [first, end] = pairsAround(liveRows);
    Row* out = levels_[depth].rows();
    store(out + first - 4, Words{});
    store(out + first - 2, Words{});
    store(out + end, Words{});
    store(out + end + 2, Words{});

    Words rowBits = Words{1, 2} << first;
    Words live{};
    Words stopped{};
    for (int row = first; row < end; row += 2, rowBits <<= 2) {
      const auto unseen = load<Words>(unseen_.rows() + row);
      const Words in = reachedIn(row) & unseen;
      const Words stopping = in & load<Words>(stops_.rows() + row);
      store(unseen_.rows() + row, unseen ^ in);
      store(out + row, in ^ stopping);
      store(&stopping_[row], stopping);
      live |= rowBits & ~reinterpret_cast<Words>(in == stopping);
      stopped |= rowBits & ~reinterpret_cast<Words>(stopping == 0);
    }
    return live[0] | live[1] | follow(stopped[0] | stopped[1], depth, out);
  }

  /// Notes the sinks among the tiles that stopped a level, and leads from the others back along
  /// their flow. Returns the rows of `out` that it added to.
  Row follow(Row stoppedRows, int depth, Row* out) {
    Row liveRows = 0;
    for (; stoppedRows != 0; stoppedRows &= stoppedRows - 1) {
      const int row = std::countr_zero(stoppedRows);
      const Row used = used_.rows()[row];
      for (Row bits = stopping_[row] & used; bits != 0; bits &= bits - 1) {
        // `kTerminal` lands in the margin, which no level reads.
        const Tile from = predecessor_[row * kTileStride + std::countr_zero(bits)];
        out[from >> 6] |= Row{1} << (from & 63);
        liveRows |= Row{1} << (from >> 6);
      }
      for (Row bits = stopping_[row] & ~used; bits != 0; bits &= bits - 1) {
        sinks_[sinkCount_++] = {static_cast<ShortTile>(row * kTileStride + std::countr_zero(bits)),
                                static_cast<std::int16_t>(depth)};
      }
    }
    return liveRows & ~Row{1};
  }

  /// Walks back from a sink, using up the vertices that it passes, and flips the matching along the
  /// way if it gets to an entry. Where the level before is used up it steps within its own.
  void augment(Sink sink) {
    constexpr unsigned kCornersAndMiddle = 0b101'010'101;
    Step* step = path_.data();
    Tile tile = sink.tile;
    for (int depth = sink.depth; depth > 0; ++step) {
      unsigned window = windowAt(levels_[--depth].rows(), tile);
      if (window == 0) window = windowAt(levels_[++depth].rows(), tile);
      if (window == 0) return;
      // Diagonal steps pack the paths closer, which leaves room for more.
      if ((window & kCornersAndMiddle) != 0) window &= kCornersAndMiddle;
      const Tile from = tile + kWindowSteps[std::countr_zero(window)];
      levels_[depth].rows()[from >> 6] ^= Row{1} << (from & 63);
      *step = {static_cast<ShortTile>(from), static_cast<ShortTile>(tile)};
      tile = used_.has(from) ? successor_[from] : from;
    }
    *step++ = {kTerminal, static_cast<ShortTile>(tile)};
    successor_[sink.tile] = kTerminal;
    for (const auto [from, to] : std::span(path_.data(), step)) {
      predecessor_[to] = from;
      successor_[from] = to;
      if (from == to) {
        used_.remove(to);
        stops_.remove(to);
      } else {
        used_.add(to);
        stops_.add(to);
      }
    }
  }

  void growLevels() {
    if (spilledLevels_.empty()) spilledLevels_.assign(usualLevels_.begin(), usualLevels_.end());
    levelLimit_ *= 2;
    spilledLevels_.resize(levelLimit_);
    levels_ = spilledLevels_.data();
  }

  const Bitboard& ground_;
  const Bitboard& entries_;
  /// The tiles that carry flow, and those with the finals.
  Bitboard used_;
  Bitboard stops_;
  /// The in-vertices that this phase has not reached.
  Bitboard unseen_;
  alignas(16) std::array<Row, kBoardRows> stopping_;
  /// Valid for the used tiles.
  std::array<ShortTile, kTileLimit> predecessor_;
  std::array<ShortTile, kTileLimit> successor_;
  std::array<Step, kMostTiles> path_;
  std::array<Sink, kMostTiles> sinks_;
  int sinkCount_ = 0;
  std::array<LevelBoard, kUsualLevels> usualLevels_;
  std::vector<LevelBoard> spilledLevels_;
  LevelBoard* levels_ = usualLevels_.data();
  int levelLimit_ = kUsualLevels;
};

}  // namespace

Bitboard unitCut(const Bitboard& ground, const Bitboard& entries, const Bitboard& finals) {
  return UnitFlow(ground, entries, finals).cut();
}

}  // namespace bastion
