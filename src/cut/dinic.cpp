#include "cut/dinic.hpp"

namespace bastion {
namespace {

/// The dead ends in a row after which a walk gives up, since the next phase drops them faster. The
/// limit is higher where a phase levels more vertices than this per sink.
constexpr int kLeastPatience = 32;
/// How far out the first sinks are, and by what factor the next ones are farther. Smaller stages
/// are cheaper, but there are more of them.
constexpr int kNearSteps = 16;
constexpr int kStageGrowth = 3;
constexpr int kUsualPath = 256;

}  // namespace

Dinic::Dinic(SplitGraph& graph)
    : graph_(graph),
      levels_(graph.vertexCount(), kUnseen),
      queue_(graph.vertexCount() + 1),
      path_(kUsualPath) {
  for (int steps = kNearSteps; graph.bringSinksNear(steps); steps *= kStageGrowth) {
    saturate();
    graph.releaseSinks();
  }
  saturate();
}

void Dinic::saturate() {
  while (level()) {
    for (const Arc& sink : sinks_) drainInto(sink);
  }
}

bool Dinic::level() {
  for (const int vertex : std::span(queue_).first(leveled_)) levels_[vertex] = kUnseen;
  sinks_.clear();
  Level* levels = levels_.data();
  int* tail = queue_.data();
  for (const int start : graph_.starts()) {
    if (const int* supply = graph_.supply(start); supply != nullptr && *supply == 0) continue;
    levels[start] = 0;
    *tail++ = start;
  }
  for (const int* head = queue_.data(); head != tail; ++head) {
    if (graph_.isSink(*head)) {
      sinks_.push_back({*head, levels[*head]});
      continue;
    }
    graph_.forEachSuccessor(*head, [&, level = levels[*head] + 1](int next) {
      // No branch, since it could not be predicted.
      const Level old = levels[next];
      levels[next] = std::min(old, level);
      *tail = next;
      tail += static_cast<int>(old == kUnseen);
    });
  }
  leveled_ = static_cast<int>(tail - queue_.data());
  // No walk leads through one sink to another.
  for (const Arc& sink : sinks_) levels[sink.tail] = kUnseen;
  return !sinks_.empty();
}

void Dinic::drainInto(const Arc& sink) {
  Level* levels = levels_.data();
  Arc* top = path_.data();
  *top = sink;
  const int patience = std::max(kLeastPatience, leveled_ / static_cast<int>(sinks_.size()));
  for (int deadEnds = 0; deadEnds < patience;) {
    levels[top->tail] = kUnseen;
    const int* supply = top->tailLevel == 0 ? graph_.supply(top->tail) : nullptr;
    if (top->tailLevel == 0 && (supply == nullptr || *supply > 0)) {
      top = augment(top);
      deadEnds = 0;
      continue;
    }
    if (top == &path_.back()) {
      const std::size_t length = path_.size();
      path_.resize(2 * length);
      top = &path_[length - 1];
    }
    top[1] = graph_.lowestArcInto(top->tail, levels);
    if (top[1].tailLevel <= top->tailLevel + 1) {
      ++top;
    } else if (top == path_.data()) {
      return;
    } else {
      --top;
      ++deadEnds;
    }
  }
}

void Dinic::widen() {
  // Level 0 stands for a vertex that is still to be found.
  std::fill(levels_.begin(), levels_.end(), 0);
  int* tail = queue_.data();
  for (int vertex = 0; vertex < graph_.vertexCount(); ++vertex) {
    if (graph_.isSink(vertex)) levels_[*tail++ = vertex] = kUnseen;
  }
  for (const int* head = queue_.data(); head != tail;) {
    const Arc arc = graph_.lowestArcInto(*head, levels_.data());
    if (arc.tailLevel == kUnseen)
      ++head;
    else
      levels_[*tail++ = arc.tail] = kUnseen;
  }
}

/// Sends what it can along the walk that ends at `top`, and returns where the walk goes on.
Arc* Dinic::augment(Arc* top) {
  int* supply = graph_.supply(top->tail);
  int amount = supply != nullptr ? *supply : kUnlimited;
  for (const Arc* arc = top; arc != path_.data(); --arc) {
    if (arc->capacity != nullptr) amount = std::min(amount, *arc->capacity);
  }
  if (supply != nullptr) *supply -= amount;
  Arc* usable = top;
  for (Arc* arc = top; arc != path_.data(); --arc) {
    if (arc->reverseCapacity != nullptr) *arc->reverseCapacity += amount;
    if (arc->capacity != nullptr && (*arc->capacity -= amount) == 0) usable = arc - 1;
  }
  for (; top != usable; --top) levels_[top->tail] = top->tailLevel;
  return usable;
}

}  // namespace bastion
