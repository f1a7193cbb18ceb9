#pragma once

// A lazy breadth-first flood. It asks about a step only when it gets there, and keeps its marks in
// rows that it makes on demand, so stopping early costs about what was visited.

#include <concepts>
#include <deque>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

#include "grid/geometry.hpp"

namespace bastion {

struct FloodStep {
  Position cell = {};
  /// An origin is its own parent.
  Position parent = {};
  int distance = 0;
};

/// A range of `FloodStep` for one pass, with each cell once. `select(cell, parent)` allows a step;
/// a cell refused from one side may be entered from another. Origins off the grid are left out.
template <std::predicate<Position, Position> Select>
class Flood {
 public:
  Flood(Size size, std::span<const Position> origins, Select select,
        Neighbors neighbors = Neighbors::kEight)
      : size_(size),
        select_(std::move(select)),
        neighbors_(neighbors),
        seen_(std::max(size.height, 0)) {
    for (const Position origin : origins) {
      if (isNew(origin)) add({origin, origin, 0});
    }
  }

  class Iterator {
   public:
    using value_type = FloodStep;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(Flood* flood) : flood_(flood) {}
    FloodStep operator*() const { return flood_->waiting_.front(); }
    Iterator& operator++() {
      flood_->spread();
      return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return flood_->waiting_.empty(); }

   private:
    Flood* flood_;
  };

  Iterator begin() { return Iterator(this); }
  std::default_sentinel_t end() const { return {}; }

 private:
  bool isNew(Position at) const {
    return size_.contains(at) && (seen_[at.y].empty() || !seen_[at.y][at.x]);
  }

  void add(FloodStep step) {
    seen_[step.cell.y].resize(size_.width);
    seen_[step.cell.y][step.cell.x] = true;
    waiting_.push_back(step);
  }

  void spread() {
    const FloodStep from = waiting_.front();
    waiting_.pop_front();
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      if (((static_cast<unsigned>(neighbors_) >> direction) & 1U) == 0) continue;
      const Position cell = from.cell + kSteps[direction];
      if (isNew(cell) && select_(cell, from.cell)) add({cell, from.cell, from.distance + 1});
    }
  }

  Size size_;
  Select select_;
  Neighbors neighbors_;
  std::vector<std::vector<bool>> seen_;
  std::deque<FloodStep> waiting_;
};

}  // namespace bastion
