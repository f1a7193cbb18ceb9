#include "cut/split_graph.hpp"

#include <utility>

namespace bastion {

SplitGraph::SplitGraph(const Links& links, const Shape& shape)
    : links_(links),
      tileVertices_(2 * static_cast<int>(shape.weights.size())),
      finals_(shape.finals),
      tiles_(shape.weights.size()),
      traffic_(shape.weights.size()),
      firstFeed_(1),
      lastFeed_(shape.rewards.empty() ? 0 : shape.weights.size(), -1) {
  for (int tile = 0; tile < std::ssize(tiles_); ++tile) {
    if (shape.removed[tile] != 0) continue;
    tiles_[tile].spare = shape.weights[tile] == kUnbuildable ? kUnlimited : shape.weights[tile];
    tiles_[tile].steps = links.from(tile);
    tiles_[tile].isSink = shape.finals[tile] != 0;
    if (shape.entries[tile] != 0) starts_.push_back(inVertex(tile));
    // Only the rim of the graph has steps to removed tiles.
    if ((shape.entries[tile] | shape.finals[tile]) == 0) continue;
    for (const int direction : directionsFrom(tile)) {
      if (shape.removed[tile + links.offset(direction)] != 0)
        tiles_[tile].steps &= ~(1U << direction);
    }
  }
  std::size_t feedCount = 0;
  for (const Reward& reward : shape.rewards) feedCount += reward.tiles.size();
  feeds_.reserve(feedCount);
  for (const Reward& reward : shape.rewards) {
    const int index = static_cast<int>(supplies_.size());
    starts_.push_back(rewardVertex(index));
    supplies_.push_back(reward.worth);
    for (const int tile : reward.tiles) {
      if (shape.removed[tile] != 0) continue;
      feeds_.push_back({index, tile, lastFeed_[tile], 0});
      lastFeed_[tile] = static_cast<int>(feeds_.size()) - 1;
    }
    firstFeed_.push_back(static_cast<int>(feeds_.size()));
  }
}

bool SplitGraph::bringSinksNear(int steps) {
  Mask isNear(tiles_.size());
  std::vector<int> queue;
  const auto reach = [&](int tile) {
    if (std::exchange(isNear[tile], 1) == 0) queue.push_back(tile);
  };
  for (const int start : starts_) {
    if (start < tileVertices_ && start % 2 == 0) reach(start >> 1);
  }
  for (const Feed& feed : feeds_) reach(feed.tile);
  for (std::size_t head = 0; steps > 0; --steps) {
    for (const std::size_t end = queue.size(); head < end; ++head) {
      const int tile = queue[head];
      for (const int direction : directionsFrom(tile)) reach(tile + links_.offset(direction));
    }
    if (head == queue.size() || 2 * queue.size() > tiles_.size()) return false;
  }
  for (int tile = 0; tile < std::ssize(tiles_); ++tile) {
    TileFlow& here = tiles_[tile];
    here.isSink |=
        isNear[tile] == 0 && here.through == 0 && here.spare > 0 && here.spare < kUnbuildable;
  }
  return true;
}

void SplitGraph::releaseSinks() {
  for (int tile = 0; tile < std::ssize(tiles_); ++tile) {
    if (!isSink(outVertex(tile)) || finals_[tile] != 0) continue;
    tiles_[tile].isSink = false;
    if (tiles_[tile].through == 0) continue;
    traffic_[tile].excess = tiles_[tile].through;
    starts_.push_back(outVertex(tile));
  }
}

int SplitGraph::flow() const {
  int total = 0;
  for (int tile = 0; tile < std::ssize(tiles_); ++tile) {
    if (finals_[tile] != 0) total += tiles_[tile].through;
  }
  return total;
}

std::vector<std::vector<int>> SplitGraph::takeRoutes() {
  std::vector<std::vector<int>> routes;
  std::vector<int> placeOnRoute(tiles_.size(), -1);
  std::vector<int> route;
  std::vector<int*> flows;
  // Takes as much as it can out of the route from `place` on, and drops that part.
  const auto drain = [&](int place) {
    int amount = kUnlimited;
    const auto part = std::span(flows).subspan(2 * place);
    for (const int* flow : part) amount = std::min(amount, *flow);
    for (int* flow : part) *flow -= amount;
    for (const int tile : std::span(route).subspan(place)) placeOnRoute[tile] = -1;
    route.resize(place);
    flows.resize(2 * place);
  };
  for (int last = 0; last < std::ssize(tiles_); ++last) {
    for (int tile = last; isSink(outVertex(last)) && tiles_[last].through > 0;) {
      // A cycle carries nothing anywhere.
      if (placeOnRoute[tile] >= 0) drain(placeOnRoute[tile]);
      placeOnRoute[tile] = static_cast<int>(route.size());
      route.push_back(tile);
      flows.push_back(&tiles_[tile].through);
      auto& inflow = traffic_[tile].inflow;
      const auto from =
          std::find_if(inflow.begin(), inflow.end(), [](int flow) { return flow > 0; });
      if (from != inflow.end()) {
        flows.push_back(&*from);
        tile += links_.offset(static_cast<int>(from - inflow.begin()));
        continue;
      }
      routes.push_back(route);
      drain(0);
      tile = last;
    }
  }
  return routes;
}

}  // namespace bastion
