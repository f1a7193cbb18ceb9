#include "plan/finish/road_levels.hpp"

#include <vector>

#include "grid/walks.hpp"

namespace bastion {

RoadLevels::RoadLevels(const Bitboard& roads, Tile storage, const Bitboard& blocked)
    : roads_(roads) {
  steps_.fill(kFar);
  levels_.fill(kNoLevel);
  std::vector<Tile> queue;
  queue.reserve(roads.count());
  Bitboard waiting = roads - blocked;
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
  if (!roads.intersects(blocked)) return;
  // What only blocked roads lead to counts as farther than all else, so no other way crosses them.
  waiting |= roads & blocked;
  const int detour = queue.empty() ? 0 : steps_[queue.back()];
  const std::size_t freeCount = queue.size();
  spread();
  for (std::size_t index = freeCount; index < queue.size(); ++index) {
    steps_[queue[index]] = std::min(steps_[queue[index]] + detour, kFar - 1);
  }
}

Tile RoadLevels::nearest(Tile tile, int radius) const {
  Tile best = kNoTile;
  roads_.forEachIn(Region::around(positionOf(tile), radius), [&](Tile road) {
    if (costOf(road) < costOf(best)) best = road;
  });
  return best;
}

void RoadLevels::pave(Tile road, int level) {
  // A road that is its own nearest is a door, and has its level by the time it is looked at again.
  for (; road != kNoTile && levels_[road] > level; road = nearest(road, 1)) {
    levels_[road] = level;
    paved_.add(road);
  }
}

void RoadLevels::paveRest(int looseLevel) {
  for (Bitboard rest = roads_ - paved_; rest.any();) {
    const Bitboard stretch = takePart(rest);
    int level = 0;
    for (const Tile end : stretch.dilate() & paved_) level = std::max(level, levelOf(end));
    for (const Tile road : stretch) levels_[road] = level > 0 ? level : looseLevel;
  }
  paved_ = roads_;
}

}  // namespace bastion
