#pragma once

#include <vector>

#include "cut/split_graph.hpp"

namespace bastion {

/// Dinic's algorithm. Each phase levels the residual graph from the source, then walks back from
/// every sink that it reached, the nearest first, until the levels are blocked. A walk may also go
/// sideways within a level, which on a grid saves most phases. A phase is linear in the tiles plus
/// the length of its paths.
class Dinic {
 public:
  /// Saturates `graph`.
  explicit Dinic(SplitGraph& graph);

  int flow() const { return flow_; }
  /// Whether the source still reaches `vertex`.
  bool reaches(int vertex) const { return levels_[vertex] != kUnseen; }

 private:
  [[gnu::noinline]] bool level();
  [[gnu::noinline]] void drainInto(const Arc& sink);
  Arc* augment(Arc* top);

  SplitGraph& graph_;
  int flow_ = 0;
  std::vector<Level> levels_;
  std::vector<int> queue_;
  std::vector<Arc> sinks_;
  /// The walk under way. Its first entry holds the sink as a tail. Its vertices count as unseen.
  std::vector<Arc> path_;
};

}  // namespace bastion
