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
#include <cstdint>
#include <vector>

#include "grid/band.hpp"
#include "grid/window.hpp"

namespace bastion {
namespace {

using ShortTile = std::int16_t;

class UnitFlow {
 public:
  UnitFlow(const Bitboard& ground, const Bitboard& entries, const Bitboard& finals)
      : ground_(ground), entries_(entries), stops_(finals) {}

  Bitboard cut() {
    for (level(); sinkCount_ > 0; level()) {
      for (int index = 0; index < sinkCount_; ++index) augment(sinks_[index]);
    }
    // The cut has the tiles whose in-vertex is reached, but not their out-vertex, which only their
    // successor leads to.
    Bitboard tiles;
    for (const Tile tile : used_ - unseen_) {
      if (successor_[tile] == kTerminal || unseen_.has(successor_[tile])) tiles.add(tile);
    }
    return tiles;
  }

 private:
  /// In place of a tile: the source or the sink.
  static constexpr ShortTile kTerminal = 0;
  /// The number of levels that fit on the stack. Only mazes have more.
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
    RowSet live =
        advance(0, RowSet::all(), [&entries = entries_](RowPair at) { return at.of(entries); });
    for (int depth = 1; live.any(); ++depth) {
      if (sinkCount_ > 0 && depth > sinks_[0].depth + kLookahead) break;
      if (depth == levelLimit_) growLevels();
      const ScratchBoard& before = levels_[depth - 1];
      live = advance(depth, live, [&before](RowPair at) { return at.dilated(before); });
    }
  }

  /// Fills a level from the in-vertices that `reachedIn` gives in and beside `rows`. Returns the
  /// rows that the new level has vertices in.
  template <class ReachedIn>
  RowSet advance(int depth, RowSet rows, ReachedIn reachedIn) {
    const Band band(rows);
    ScratchBoard& out = levels_[depth];
    out.clearAround(band);
    RowSet::Collector live;
    RowSet::Collector stopped;
    for (const RowPair at : band) {
      const Strip unseen = at.of(unseen_);
      const Strip in = reachedIn(at) & unseen;
      const Strip stopping = in & at.of(stops_);
      at.put(unseen_, unseen - in);
      at.put(out, in - stopping);
      at.put(stopping_, stopping);
      live.note(at, in - stopping);
      stopped.note(at, stopping);
    }
    return live.found() | follow(stopped.found(), depth, out);
  }

  /// Notes the sinks among the tiles that stopped a level, and leads from the others back along
  /// their flow. Returns the rows of `out` that it added to.
  RowSet follow(RowSet stopped, int depth, ScratchBoard& out) {
    RowSet live;
    for (const int row : stopped) {
      for (const Tile tile : tilesInRow(stopping_, row)) {
        if (used_.has(tile)) {
          // `kTerminal` lands in the margin, which no level reads.
          out.add(predecessor_[tile]);
          live.add(predecessor_[tile]);
        } else {
          sinks_[sinkCount_++] = {static_cast<ShortTile>(tile), static_cast<std::int16_t>(depth)};
        }
      }
    }
    return live;
  }

  /// Walks back from a sink, using up the vertices that it passes, and flips the matching along the
  /// way if it gets to an entry. Where the level before is used up it steps within its own.
  void augment(Sink sink) {
    Step* step = path_.data();
    Tile tile = sink.tile;
    for (int depth = sink.depth; depth > 0; ++step) {
      Window window(levels_[--depth], tile);
      if (!window.any()) window = Window(levels_[++depth], tile);
      if (!window.any()) return;
      // Diagonal steps pack the paths closer, which leaves room for more.
      const Tile from = window.firstOffSides();
      levels_[depth].remove(from);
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
  /// The tiles that carry flow; and the same together with the finals.
  Bitboard used_;
  Bitboard stops_;
  /// The in-vertices that this phase has not reached.
  Bitboard unseen_;
  ScratchBoard stopping_;
  /// Where the flow comes from and goes to, for the used tiles alone.
  std::array<ShortTile, kTileLimit> predecessor_;
  std::array<ShortTile, kTileLimit> successor_;
  std::array<Step, kMostTiles> path_;
  std::array<Sink, kMostTiles> sinks_;
  int sinkCount_ = 0;
  /// The out-vertices of each level.
  std::array<ScratchBoard, kUsualLevels> usualLevels_;
  std::vector<ScratchBoard> spilledLevels_;
  ScratchBoard* levels_ = usualLevels_.data();
  int levelLimit_ = kUsualLevels;
};

}  // namespace

Bitboard unitCut(const Bitboard& ground, const Bitboard& entries, const Bitboard& finals) {
  return UnitFlow(ground, entries, finals).cut();
}

}  // namespace bastion
