#include "plan/finish/road_levels.hpp"

#include <vector>

#include "grid/walks.hpp"
#include "plan/standards.hpp"

namespace bastion {

RoadLevels::RoadLevels(const Bitboard& roads, Tile storage, const Bitboard& blocked,
                       const Bitboard& lateTunnels)
    : roads_(roads), lateTunnels_(lateTunnels) {
  steps_.fill(kFar);
  levels_.fill(kNoLevel);
  std::vector<Tile> queue;
  queue.reserve(roads.count());
  Bitboard waiting = roads - blocked - lateTunnels;
  const auto visitAround = [&](Tile tile, int steps) {
    Window(waiting, tile).forEach([&](Tile next, bool /*isSide*/) {
      waiting.remove(next);
      steps_[next] = std::min(steps, kFar - 1);
      queue.push_back(next);
    });
  };
  const auto spread = [&] {
    if (storage != kNoTile) visitAround(storage, 0);
    // NOLINTNEXTLINE(modernize-loop-convert): the queue grows on the way.
    for (std::size_t index = 0; index < queue.size(); ++index) {
      visitAround(queue[index], steps_[queue[index]] + 1);
    }
  };
  spread();
  // What only a last resort leads to counts as farther than all else, so no other way crosses one.
  for (const Bitboard& lastResort : {(roads & blocked) - lateTunnels, lateTunnels}) {
    if (!lastResort.any()) continue;
    waiting |= lastResort;
    const int detour = queue.empty() ? 0 : steps_[queue.back()];
    const std::size_t knownCount = queue.size();
    spread();
    for (std::size_t index = knownCount; index < queue.size(); ++index) {
      steps_[queue[index]] = std::min(steps_[queue[index]] + detour, kFar - 1);
    }
  }
}

Tile RoadLevels::nearest(Tile tile, int radius) const {
  Tile best = kNoTile;
  roads_.forEachIn(Region::around(positionOf(tile), radius), [&](Tile road) {
    if (costOf(road) < costOf(best)) best = road;
  });
  return best;
}

Bitboard RoadLevels::wayTo(Tile road) const {
  Bitboard way;
  // A road that is its own nearest lies beside the storage.
  for (; road != kNoTile && !way.has(road); road = nearest(road, 1)) way.add(road);
  return way;
}

void RoadLevels::pave(Tile road, int level) {
  if (road == kNoTile || levels_[road] <= level) return;
  const Bitboard way = wayTo(road);
  if (way.intersects(lateTunnels_)) level = std::max(level, kTunnelLevel);
  for (const Tile tile : way) levels_[tile] = std::min<int>(levels_[tile], level);
  paved_ |= way;
}

void RoadLevels::paveRest(int leastLevel) {
  for (Bitboard rest = roads_ - paved_; rest.any();) {
    const Bitboard stretch = takePart(rest);
    int level = std::max(leastLevel, stretch.intersects(lateTunnels_) ? kTunnelLevel : 0);
    for (const Tile end : stretch.dilate() & paved_) level = std::max(level, levelOf(end));
    for (const Tile road : stretch) levels_[road] = level;
  }
  paved_ = roads_;
}

}  // namespace bastion
