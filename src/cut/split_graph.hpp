#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "cut/min_cut.hpp"
#include "grid/board.hpp"

namespace bastion {

/// More than any finite flow: 254 on each of 1,024 by 1,024 tiles is below 2^28.
inline constexpr int kUnlimited = 1 << 30;

/// A vertex's distance from the source in the residual graph.
using Level = unsigned;
inline constexpr Level kUnseen = (1U << 29) - 1;

/// An arc of the residual graph, seen from its head. A null capacity is unlimited.
struct Arc {
  int tail = 0;
  Level tailLevel = kUnseen;
  int* capacity = nullptr;
  int* reverseCapacity = nullptr;
};

/// The residual network of a cut, kept implicit. Each tile is an in-vertex and an out-vertex joined
/// by an arc of its weight, each step is an unlimited arc from an out-vertex to an in-vertex, and
/// each reward is a vertex that the source feeds with its worth and that feeds its tiles.
class SplitGraph {
 public:
  /// Flow enters at the in-vertices of `entries` and leaves at the out-vertices of `finals`. Tiles
  /// in `removed` take no part. No way from an entry or a reward to a final may be unlimited.
  struct Shape {
    MaskView weights;
    MaskView removed;
    MaskView entries;
    MaskView finals;
    std::span<const Reward> rewards = {};
  };

  SplitGraph(const Links& links, const Shape& shape);

  static int inVertex(int tile) { return 2 * tile; }
  static int outVertex(int tile) { return 2 * tile + 1; }
  int rewardVertex(int reward) const { return tileVertices_ + reward; }
  int vertexCount() const { return tileVertices_ + static_cast<int>(supplies_.size()); }

  /// Makes a sink of each tile that can be cut, has no flow yet and is more than `steps` from where
  /// flow enters. Returns false instead where no tile is that far, or half of the grid is nearer.
  bool bringSinksNear(int steps);
  /// Undoes `bringSinksNear`. What the near sinks have taken in becomes their supply.
  void releaseSinks();
  /// The flow that has got to the finals.
  int flow() const;

  /// The vertices that the source feeds, or that have a supply of their own.
  const std::vector<int>& starts() const { return starts_; }
  /// What the source can still send to a start.
  int* supply(int start) {
    if (start >= tileVertices_) return &supplies_[start - tileVertices_];
    return (start & 1) != 0 ? &traffic_[start >> 1].excess : nullptr;
  }
  bool isSink(int vertex) const {
    return (vertex & 1) != 0 && vertex < tileVertices_ && tiles_[vertex >> 1].isSink;
  }

  /// Calls `visit` with the head of each residual arc from `vertex`.
  template <class Visit>
  void forEachSuccessor(int vertex, Visit visit) {
    const int tile = vertex >> 1;
    if (vertex >= tileVertices_) {
      for (const Feed& feed : feedsOf(vertex)) visit(inVertex(feed.tile));
    } else if ((vertex & 1) != 0) {
      for (const int direction : directionsFrom(tile)) {
        visit(inVertex(tile + links_.offset(direction)));
      }
      if (tiles_[tile].through > 0) visit(inVertex(tile));
    } else {
      if (tiles_[tile].spare > 0) visit(outVertex(tile));
      if (tiles_[tile].through == 0) return;
      unsigned senders = 0;
      for (int direction = 0; direction < kDirectionCount; ++direction) {
        senders |= static_cast<unsigned>(traffic_[tile].inflow[direction] > 0) << direction;
      }
      for (const int direction : Bits(senders)) visit(outVertex(tile + links_.offset(direction)));
      for (int feed = lastFeedOf(tile); feed >= 0; feed = feeds_[feed].sibling) {
        if (feeds_[feed].flow > 0) visit(rewardVertex(feeds_[feed].reward));
      }
    }
  }

  /// The residual arc into `vertex` whose tail has the lowest of `levels`.
  Arc lowestArcInto(int vertex, const Level* levels) {
    Arc best;
    const auto offer = [&](int tail, int* capacity, int* reverseCapacity) {
      if (levels[tail] < best.tailLevel) best = {tail, levels[tail], capacity, reverseCapacity};
    };
    if (vertex >= tileVertices_) {
      for (Feed& feed : feedsOf(vertex)) {
        if (feed.flow > 0) offer(inVertex(feed.tile), &feed.flow, nullptr);
      }
      return best;
    }
    const int tile = vertex >> 1;
    TileFlow& here = tiles_[tile];
    if ((vertex & 1) != 0) {
      if (here.spare > 0) offer(inVertex(tile), &here.spare, &here.through);
      if (here.through == 0) return best;
      for (const int direction : directionsFrom(tile)) {
        const int next = tile + links_.offset(direction);
        int& flow = traffic_[next].inflow[opposite(direction)];
        if (flow > 0) offer(inVertex(next), &flow, nullptr);
      }
      return best;
    }
    // The direction rides in the low bits, so that the least is found without a branch.
    unsigned lowest = kUnseen << 3;
    for (const int direction : directionsFrom(tile)) {
      lowest =
          std::min(lowest, levels[outVertex(tile + links_.offset(direction))] << 3 | direction);
    }
    best = {outVertex(tile + links_.offset(lowest & 7)), lowest >> 3, nullptr,
            &traffic_[tile].inflow[lowest & 7]};
    if (here.through > 0) offer(outVertex(tile), &here.through, &here.spare);
    for (int feed = lastFeedOf(tile); feed >= 0; feed = feeds_[feed].sibling) {
      offer(rewardVertex(feeds_[feed].reward), nullptr, &feeds_[feed].flow);
    }
    return best;
  }

  /// Uses the flow up, to give its routes of tiles, each from a final back to where it entered.
  std::vector<std::vector<int>> takeRoutes();

 private:
  /// All that a search reads of a tile without flow. It is small, so that it stays in the cache.
  struct TileFlow {
    int spare = 0;
    int through = 0;
    std::uint8_t steps = 0;
    bool isSink = false;
  };
  struct Traffic {
    /// The flow from the neighbour in each direction.
    std::array<int, kDirectionCount> inflow{};
    /// The flow that has come through a near sink, and has yet to go on.
    int excess = 0;
  };
  /// An arc from a reward to one of its tiles. `sibling` is the tile's previous feed.
  struct Feed {
    int reward;
    int tile;
    int sibling;
    int flow;
  };

  Bits<unsigned> directionsFrom(int tile) const { return Bits<unsigned>(tiles_[tile].steps); }
  std::span<Feed> feedsOf(int vertex) {
    const int* bounds = &firstFeed_[vertex - tileVertices_];
    return {feeds_.data() + bounds[0], feeds_.data() + bounds[1]};
  }
  int lastFeedOf(int tile) const { return lastFeed_.empty() ? -1 : lastFeed_[tile]; }

  const Links& links_;
  int tileVertices_;
  MaskView finals_;
  std::vector<TileFlow> tiles_;
  std::vector<Traffic> traffic_;
  std::vector<int> starts_;
  std::vector<int> supplies_;
  std::vector<Feed> feeds_;
  std::vector<int> firstFeed_;
  std::vector<int> lastFeed_;
};

}  // namespace bastion
