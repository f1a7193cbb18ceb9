#pragma once

#include <vector>

#include "cut/split_graph.hpp"

namespace bastion {

/// Dinic's algorithm. Each phase levels the residual graph from the source, then walks back from
/// every sink that it reached, the nearest first, until the levels are blocked. A walk may also go
/// sideways within a level, which on a grid saves most phases. A phase is linear in the tiles plus
/// the length of its paths.
///
/// Most phases go to the last few paths through the cut, and each floods all that lies beyond it.
/// So on a large grid the flow first runs to sinks near the source, and from there in stages to the
/// real ones. What cannot get on stays where it is, and counts as part of the source: the cut is
/// the same as if it had been sent back.
class Dinic {
 public:
  /// Saturates `graph`.
  explicit Dinic(SplitGraph& graph);

  /// Gives the source's side every vertex that has no way left to a sink. Until this is called,
  /// that side has the vertices that the source still reaches.
  void widen();
  bool isOnSourceSide(int vertex) const { return levels_[vertex] != kUnseen; }

 private:
  void saturate();
  [[gnu::noinline]] bool level();
  [[gnu::noinline]] void drainInto(const Arc& sink);
  Arc* augment(Arc* top);

  SplitGraph& graph_;
  std::vector<Level> levels_;
  /// The queue of a phase, whose first `leveled_` entries are the vertices that have a level.
  std::vector<int> queue_;
  int leveled_ = 0;
  std::vector<Arc> sinks_;
  /// The walk under way. Its first entry holds the sink as a tail. Its vertices count as unseen.
  std::vector<Arc> path_;
};

}  // namespace bastion
