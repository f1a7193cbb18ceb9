#include "cut/dinic.hpp"

namespace bastion {

Dinic::Dinic(SplitGraph& graph)
    : graph_(graph), levels_(graph.vertexCount()), queue_(graph.vertexCount() + 1) {
  while (level()) {
    for (const int sink : sinks_) drainInto(sink);
  }
}

bool Dinic::level() {
  std::fill(levels_.begin(), levels_.end(), kUnseen);
  sinks_.clear();
  int* levels = levels_.data();
  int* tail = queue_.data();
  for (const int start : graph_.starts()) {
    if (const int* supply = graph_.supply(start); supply != nullptr && *supply == 0) continue;
    levels[start] = 0;
    *tail++ = start;
  }
  for (const int* head = queue_.data(); head != tail; ++head) {
    if (graph_.isSink(*head)) {
      sinks_.push_back(*head);
      continue;
    }
    graph_.forEachSuccessor(*head, [&, level = unsigned(levels[*head] + 1)](int next) {
      // No branch, since it could not be predicted. `kUnseen` is the largest unsigned value.
      const int old = levels[next];
      levels[next] = static_cast<int>(std::min(static_cast<unsigned>(old), level));
      *tail = next;
      tail += static_cast<int>(old == kUnseen);
    });
  }
  return !sinks_.empty();
}

void Dinic::drainInto(int sink) {
  path_.clear();
  while (levels_[sink] != kUnseen) {
    const int vertex = path_.empty() ? sink : path_.back().tail;
    const int level = levels_[vertex];
    const int* supply = level == 0 ? graph_.supply(vertex) : nullptr;
    if (level == 0 && (supply == nullptr || *supply > 0)) {
      augment(vertex);
      continue;
    }
    const Arc arc = level == 0 ? Arc{} : graph_.findArcInto(vertex, [&](int tail) {
      return levels_[tail] == level - 1;
    });
    if (arc.tail >= 0) {
      path_.push_back(arc);
    } else {
      levels_[vertex] = kUnseen;
      if (!path_.empty()) path_.pop_back();
    }
  }
}

void Dinic::augment(int start) {
  int* supply = graph_.supply(start);
  int amount = supply != nullptr ? *supply : kUnlimited;
  for (const Arc& arc : path_) {
    if (arc.capacity != nullptr) amount = std::min(amount, *arc.capacity);
  }
  flow_ += amount;
  if (supply != nullptr) *supply -= amount;
  // The walk goes on from the saturated arc that is nearest to the sink.
  std::size_t usable = path_.size();
  for (std::size_t step = path_.size(); step-- > 0;) {
    const Arc& arc = path_[step];
    if (arc.reverseCapacity != nullptr) *arc.reverseCapacity += amount;
    if (arc.capacity != nullptr && (*arc.capacity -= amount) == 0) usable = step;
  }
  path_.resize(usable);
}

}  // namespace bastion
