// Dinic's algorithm for any weights on a room, a whole level at a time.
//
// A level is a board of in-vertices and one of out-vertices. The first is a dilation of the level
// before. The second has those of its tiles that have weight to spare, and the tiles that send it
// flow, which one board for each direction finds for all tiles at once.

#include "cut/weighted_cut.hpp"

#include <array>
#include <cstring>
#include <memory>
#include <vector>

#include "cut/min_cut.hpp"
#include "grid/band.hpp"
#include "grid/window.hpp"

namespace bastion {
namespace {

class WeightedFlow {
 public:
  WeightedFlow(const Bitboard& ground, MaskView weights, const Bitboard& entries,
               const Bitboard& finals)
      : ground_(ground), entries_(entries), finals_(finals), passable_(Bitboard::pack(weights)) {
    for (int y = 0; y < kRoomSide; ++y)
      std::memcpy(&spare_[tileAt({0, y})], &weights[y * kRoomSide], kRoomSide);
  }

  Bitboard cut() {
    for (level(); sinkCount_ > 0; level()) {
      for (int index = 0; index < sinkCount_; ++index) drainInto(sinks_[index]);
    }
    // The tiles whose in-vertex is reached, but not their out-vertex.
    return unseenOut_ - unseenIn_;
  }

 private:
  /// The number of levels that there is room for at first. Only mazes have more.
  static constexpr int kUsualLevels = 64;
  /// How far a phase looks past its first sink. Further means fewer phases, but longer walks.
  static constexpr int kLookahead = 4;
  /// Dead ends in a row after which a walk gives up, since the next phase drops them faster.
  static constexpr int kPatience = 12;
  static constexpr int kMostTiles = kRoomSide * kRoomSide;

  struct Level {
    // NOLINTNEXTLINE(modernize-use-equals-default): `= default` would let a vector clear it.
    Level() {}
    ScratchBoard in;
    ScratchBoard out;
  };
  /// A tile's out-vertex, and the in-vertex from which the walk gets to it.
  struct Step {
    std::int16_t out;
    std::int16_t in;
    std::int16_t depth;
  };

  void level() {
    sinkCount_ = 0;
    unseenIn_ = unseenOut_ = ground_;
    RowSet live = enter(0, RowSet::all(), [this](RowPair at) { return at.of(entries_); });
    for (int depth = 0; live.any();) {
      live = leave(depth, live);
      if (!live.any() || (sinkCount_ > 0 && depth >= sinks_[0].depth + kLookahead)) break;
      if (++depth == std::ssize(levels_)) levels_.resize(2 * depth);
      const ScratchBoard& before = levels_[depth - 1].out;
      live = enter(depth, live, [&before](RowPair at) { return at.dilated(before); });
    }
  }

  /// Fills a level's in-vertices from `reachedIn`, in and beside `rows`, and returns their rows.
  template <class ReachedIn>
  RowSet enter(int depth, RowSet rows, ReachedIn reachedIn) {
    const Band band(rows);
    ScratchBoard& in = levels_[depth].in;
    in.clearAround(band);
    RowSet::Collector live;
    for (const RowPair at : band) {
      const Strip unseen = at.of(unseenIn_);
      const Strip fresh = reachedIn(at) & unseen;
      at.put(unseenIn_, unseen - fresh);
      at.put(in, fresh);
      live.note(at, fresh);
    }
    return live.found();
  }

  /// Fills a level's out-vertices. The finals among them become sinks, which no walk passes.
  RowSet leave(int depth, RowSet rows) {
    const Band band(rows);
    auto& [in, out] = levels_[depth];
    out.clearAround(band);
    RowSet::Collector live;
    Strip arrived;
    for (const RowPair at : band) {
      const Strip unseen = at.of(unseenOut_);
      const Strip fresh = ((at.of(in) & at.of(passable_)) | at.leadingTo(in, sends_)) & unseen;
      at.put(unseenOut_, unseen - fresh);
      at.put(out, fresh);
      live.note(at, fresh);
      arrived = arrived | (fresh & at.of(finals_));
    }
    if (arrived.any()) {
      for (const int row : live.found()) {
        for (const Tile tile : tilesInRow(out, row)) {
          if (!finals_.has(tile)) continue;
          out.remove(tile);
          sinks_[sinkCount_++] = {static_cast<std::int16_t>(tile), 0,
                                  static_cast<std::int16_t>(depth)};
        }
      }
    }
    return live.found();
  }

  /// The in-vertex of the same level from which flow can get to `tile`'s out-vertex, or `kNoTile`.
  Tile wayInto(Tile tile, const ScratchBoard& in) const {
    if (spare_[tile] > 0 && in.has(tile)) return tile;
    const Window open = Window(in, tile) & receivers_[tile];
    return open.any() ? open.firstOffSides() : kNoTile;
  }

  /// The capacity of a step that goes back along the flow.
  int& capacityOf(Step step) { return flows_[step.out][Window::bitOf(step.in - step.out)]; }

  /// Walks back from a sink, again and again. The vertices of the walk are out of their levels
  /// meanwhile, and dead ends for good. Where the level before has none, it steps within its own.
  void drainInto(Step sink) {
    Step* top = path_.data();
    *top = sink;
    for (int deadEnds = 0; deadEnds < kPatience;) {
      int depth = top->depth;
      const Tile tile = wayInto(top->out, levels_[depth].in);
      if (tile == kNoTile) {
        if (top == path_.data()) return;
        --top;
        ++deadEnds;
        levels_[top->depth].in.add(top->in);
        continue;
      }
      top->in = tile;
      levels_[depth].in.remove(tile);
      if (depth == 0) {
        top = augment(top);
        deadEnds = 0;
        continue;
      }
      Window window(levels_[--depth].out, tile);
      if (!window.any()) window = Window(levels_[++depth].out, tile);
      if (!window.any()) continue;
      // Diagonal steps pack the paths closer. Taking the widest tile instead saves no time.
      const Tile from = window.firstOffSides();
      levels_[depth].out.remove(from);
      *++top = {static_cast<std::int16_t>(from), 0, static_cast<std::int16_t>(depth)};
    }
    for (; top != path_.data(); --top) {
      levels_[top->depth].out.add(top->out);
      levels_[top[-1].depth].in.add(top[-1].in);
    }
  }

  /// Uses up capacity from a step's in-vertex to its out-vertex. Returns whether any is left.
  bool takeUp(Step step, int amount) {
    const Tile tile = step.out;
    if (step.in == tile) {
      if (spare_[tile] == kUnbuildable || (spare_[tile] -= amount) > 0) return true;
      passable_.remove(tile);
    } else {
      if ((capacityOf(step) -= amount) > 0) return true;
      const int bit = Window::bitOf(step.in - tile);
      receivers_[tile] = Window::without(receivers_[tile], bit);
      sends_[bit].remove(tile);
    }
    return false;
  }

  /// Sends flow from one tile's out-vertex to an in-vertex. Sent to its own, it takes flow back.
  void send(Tile from, Tile to, int amount) {
    if (from == to) {
      if (spare_[from] != kUnbuildable) spare_[from] += amount;
      passable_.add(from);
      return;
    }
    const int bit = Window::bitOf(to - from);
    flows_[from][bit] = amount + (sends_[bit].has(from) ? flows_[from][bit] : 0);
    receivers_[from] = Window::with(receivers_[from], bit);
    sends_[bit].add(from);
  }

  /// Sends what it can along the walk that ends at `top`, and returns where the walk goes on.
  Step* augment(Step* top) {
    int amount = INT32_MAX;
    for (const Step& step : std::span(path_.data(), top + 1)) {
      if (step.in != step.out)
        amount = std::min(amount, capacityOf(step));
      else if (spare_[step.in] != kUnbuildable)
        amount = std::min<int>(amount, spare_[step.in]);
    }
    Step* usable = top;
    for (Step* step = top;; --step) {
      if (!takeUp(*step, amount)) usable = step;
      if (step == path_.data()) break;
      send(step->out, step[-1].in, amount);
    }
    for (; top != usable; --top) {
      levels_[top->depth].in.add(top->in);
      levels_[top->depth].out.add(top->out);
    }
    levels_[top->depth].in.add(top->in);
    return top;
  }

  const Bitboard& ground_;
  const Bitboard& entries_;
  const Bitboard& finals_;
  /// The tiles with weight to spare.
  Bitboard passable_;
  Bitboard unseenIn_;
  Bitboard unseenOut_;
  /// The tiles that send flow: a board for each step, and for each tile the steps as `Window` bits.
  std::array<Bitboard, Window::kTiles> sends_;
  std::array<std::uint16_t, kTileLimit> receivers_{};
  std::array<std::uint8_t, kTileLimit> spare_;
  /// The flow along each step, which is set only where `sends_` has the step's bit.
  std::array<std::array<int, Window::kTiles>, kTileLimit> flows_;
  std::array<Step, kMostTiles> path_;
  std::array<Step, kMostTiles> sinks_;
  int sinkCount_ = 0;
  std::vector<Level> levels_{kUsualLevels};
};

}  // namespace

Bitboard weightedCut(const Bitboard& ground, MaskView weights, const Bitboard& entries,
                     const Bitboard& finals) {
  return std::make_unique<WeightedFlow>(ground, weights, entries, finals)->cut();
}

}  // namespace bastion
