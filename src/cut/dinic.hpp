#pragma once

#include <vector>

#include "cut/split_graph.hpp"

namespace bastion {

/// Dinic's algorithm. Each phase levels the residual graph from the source, then walks back from
/// every sink that it reached, the nearest first, until the levels are blocked. A phase is linear in
/// the tiles plus the length of its paths.
class Dinic {
 public:
  /// Saturates `graph`.
  explicit Dinic(SplitGraph& graph);

  int flow() const { return flow_; }
  /// Whether the source still reaches `vertex`.
  bool reaches(int vertex) const { return levels_[vertex] != kUnseen; }

 private:
  static constexpr int kUnseen = -1;

  bool level();
  void drainInto(int sink);
  void augment(int start);

  SplitGraph& graph_;
  int flow_ = 0;
  std::vector<int> levels_;
  std::vector<int> queue_;
  std::vector<int> sinks_;
  std::vector<Arc> path_;
};

}  // namespace bastion
