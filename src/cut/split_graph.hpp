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

/// An arc of the residual graph, seen from its head. A null capacity is unlimited.
struct Arc {
  int tail = -1;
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

  /// The vertices that the source feeds.
  const std::vector<int>& starts() const { return starts_; }
  /// What the source can still send to a start.
  int* supply(int start) {
    return start < tileVertices_ ? nullptr : &supplies_[start - tileVertices_];
  }
  bool isSink(int vertex) const { return isSink_[vertex] != 0; }

  /// Calls `visit` with the head of each residual arc from `vertex`.
  template <class Visit>
  void forEachSuccessor(int vertex, Visit visit) const {
    const int tile = vertex >> 1;
    if (vertex >= tileVertices_) {
      for (int feed = firstFeed_[vertex - tileVertices_]; feed < firstFeed_[vertex - tileVertices_ + 1]; ++feed) {
        visit(inVertex(feeds_[feed].tile));
      }
    } else if ((vertex & 1) != 0) {
      for (unsigned left = steps_[tile]; left != 0; left &= left - 1) {
        visit(inVertex(tile + links_.offset(std::countr_zero(left))));
      }
      if (tiles_[tile].through > 0) visit(inVertex(tile));
    } else {
      if (tiles_[tile].spare > 0) visit(outVertex(tile));
      if (tiles_[tile].through == 0) return;
      for (int direction = 0; direction < kDirectionCount; ++direction) {
        if (tiles_[tile].inflow[direction] > 0) visit(outVertex(tile + links_.offset(direction)));
      }
      for (int feed = lastFeedOf(tile); feed >= 0; feed = feeds_[feed].sibling) {
        if (feeds_[feed].flow > 0) visit(rewardVertex(feeds_[feed].reward));
      }
    }
  }

  /// A residual arc into `vertex` whose tail `accept` takes, or one with a tail of -1.
  template <class Accept>
  Arc findArcInto(int vertex, Accept accept) {
    if (vertex >= tileVertices_) {
      for (int feed = firstFeed_[vertex - tileVertices_]; feed < firstFeed_[vertex - tileVertices_ + 1]; ++feed) {
        const int tail = inVertex(feeds_[feed].tile);
        if (feeds_[feed].flow > 0 && accept(tail)) return {tail, &feeds_[feed].flow};
      }
      return {};
    }
    const int tile = vertex >> 1;
    TileFlow& here = tiles_[tile];
    if ((vertex & 1) != 0) {
      if (here.spare > 0 && accept(inVertex(tile))) return {inVertex(tile), &here.spare, &here.through};
      for (unsigned left = here.through > 0 ? steps_[tile] : 0; left != 0; left &= left - 1) {
        const int direction = std::countr_zero(left);
        const int next = tile + links_.offset(direction);
        int& flow = tiles_[next].inflow[opposite(direction)];
        if (flow > 0 && accept(inVertex(next))) return {inVertex(next), &flow};
      }
      return {};
    }
    for (unsigned left = steps_[tile]; left != 0; left &= left - 1) {
      const int direction = std::countr_zero(left);
      const int tail = outVertex(tile + links_.offset(direction));
      if (accept(tail)) return {tail, nullptr, &here.inflow[direction]};
    }
    if (here.through > 0 && accept(outVertex(tile))) return {outVertex(tile), &here.through, &here.spare};
    for (int feed = lastFeedOf(tile); feed >= 0; feed = feeds_[feed].sibling) {
      const int tail = rewardVertex(feeds_[feed].reward);
      if (accept(tail)) return {tail, nullptr, &feeds_[feed].flow};
    }
    return {};
  }

  /// Splits the flow into routes of tiles, each from a final back to where it entered. This uses
  /// the flow up.
  std::vector<std::vector<int>> takeRoutes();

 private:
  struct TileFlow {
    int spare = 0;
    int through = 0;
    /// The flow from the neighbour in each direction.
    std::array<int, kDirectionCount> inflow{};
  };
  /// An arc from a reward to one of its tiles. `sibling` is the tile's previous feed.
  struct Feed {
    int reward;
    int tile;
    int sibling;
    int flow;
  };

  int lastFeedOf(int tile) const { return lastFeed_.empty() ? -1 : lastFeed_[tile]; }

  const Links& links_;
  int tileVertices_;
  Mask steps_;
  Mask isSink_;
  std::vector<TileFlow> tiles_;
  std::vector<int> starts_;
  std::vector<int> supplies_;
  std::vector<Feed> feeds_;
  std::vector<int> firstFeed_;
  std::vector<int> lastFeed_;
};

}  // namespace bastion
