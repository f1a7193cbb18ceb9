#include "colony/roads.hpp"

#include <algorithm>
#include <functional>

#include "colony/ledger.hpp"

namespace bastion {
namespace {

// Costs are in ten-thousandths of energy a tick.
constexpr int inCostUnits(double energy) { return static_cast<int>(energy * 10'000 + 0.25); }
/// A step also shortens the working lives of the miner and the reserver.
constexpr int kStepCost = inCostUnits(kHaulingPerStep + 0.0015);
constexpr int kWearCost = inCostUnits(kWearPerUnit);
constexpr int kNewRoadCost = inCostUnits(kUpkeepPerUnit);
/// A road that stands needs no building, and keeps a new plan from running beside the old one.
constexpr int kStandingRoadCost = kNewRoadCost / 8;
/// An exit takes no road, so a way that zigzags along a border would save every other one. This
/// many road units, more than a swamp's, keep it on one side.
constexpr int kCrossingUnits = 6;
/// The steps that a container is moved for: to where one stands, or off a road that stands.
constexpr int kMovedContainerSteps = 3;
/// The most labels of a search, whose index must fit a step map.
constexpr std::size_t kMostLabels = kOutOfReach - kDirectionCount * kDirectionCount;

}  // namespace

RoadNetwork::RoadNetwork(const ColonyMap& map, std::span<const ColonyRoom> rooms,
                         std::span<const Position> standing,
                         const std::vector<ColonyTile>& loadingTiles)
    : map_(map),
      loadingTiles_(loadingTiles),
      fromStorage_(map.size(), kOutOfReach),
      marks_(map.size()),
      users_(map.size()),
      scratch_(map.size(), kOutOfReach) {
  for (int index = 0; index < std::ssize(rooms); ++index) {
    for (const Position at : rooms[index].roads)
      marks_[tileIn(index, at)] |= index == 0 ? kBaseRoad : kStandingRoad;
    for (const Position at : rooms[index].containers)
      marks_[tileIn(index, at)] |= kStandingContainer;
    for (const Position at : rooms[index].upgraderTiles) marks_[tileIn(index, at)] |= kUpgraderTile;
  }
  for (const Position at : standing) marks_[tileIn(0, at)] |= kStandingRoad;
  map.spread(loadingTiles, fromStorage_,
             [](ColonyTile /*tile*/, int steps) { return steps <= kFarthestMine; });
}

int RoadNetwork::stepsTo(const RemoteSource& source) const {
  int steps = kOutOfReach;
  for (const ColonyTile spot : source.spots) {
    map_.forEachStep(spot, [&](ColonyTile end) {
      if (!map_.isExit(end)) steps = std::min<int>(steps, fromStorage_[end]);
    });
  }
  return steps;
}

int RoadNetwork::costOfEntering(ColonyTile tile) const {
  const bool isPaved = users_[tile] > 0 || isOfBase(tile);
  const int road = isPaved ? 0 : hasRoad(tile) ? kStandingRoadCost : kNewRoadCost;
  const int crowding = !isPaved && (marks_[tile] & kUpgraderTile) != 0 ? kStepCost : 0;
  const int units = map_.isExit(tile) ? kCrossingUnits : map_.roadUnits(tile);
  return kStepCost + crowding + (kWearCost + road) * units;
}

int RoadNetwork::costOfMining(ColonyTile spot) const {
  if (hasContainer(spot)) return 0;
  return kMovedContainerSteps * kStepCost * (hasRoad(spot) ? 2 : 1);
}

HaulPath RoadNetwork::findPath(const RemoteSource& source, int slack) {
  HaulPath path = search(source, stepsTo(source) + slack);
  return path.tiles.empty() ? search(source, kFarthestMine) : path;
}

// A*, from the source to the storage. The steps from the storage bound what is left.
HaulPath RoadNetwork::search(const RemoteSource& source, int mostSteps) {
  std::vector<std::uint64_t> heap;
  // A creep that goes the other way ends the tick on the other exit of a pair.
  const auto stepsLeft = [&](ColonyTile tile) {
    return fromStorage_[map_.isExit(tile) ? map_.across(tile) : tile] - 1;
  };
  const auto offer = [&](ColonyTile tile, Label label) {
    const int left = stepsLeft(tile);
    if (++label.steps + left > mostSteps || (marks_[tile] & kMiner) != 0 || tile == label.container)
      return;
    label.cost += costOfEntering(tile);
    label.tile = tile;
    if (scratch_[tile] != kOutOfReach && labels_[scratch_[tile]].cost <= label.cost) return;
    scratch_[tile] = labels_.size();
    labels_.push_back(label);
    heap.push_back(std::uint64_t{static_cast<unsigned>(label.cost + left * kStepCost)} *
                       kOutOfReach +
                   scratch_[tile]);
    std::push_heap(heap.begin(), heap.end(), std::greater<>());
  };
  for (const ColonyTile spot : source.spots) {
    if (users_[spot] > 0 || (marks_[spot] & kMiner) != 0) continue;
    map_.forEachStep(spot, [&](ColonyTile end) {
      if (!map_.isExit(end)) offer(end, {.cost = costOfMining(spot), .container = spot});
    });
  }
  HaulPath path;
  while (!heap.empty() && labels_.size() < kMostLabels) {
    std::pop_heap(heap.begin(), heap.end(), std::greater<>());
    const auto index = static_cast<int>(heap.back() % kOutOfReach);
    heap.pop_back();
    Label label = labels_[index];
    if (scratch_[label.tile] != index) continue;
    if (stepsLeft(label.tile) == 0) {
      path.container = label.container;
      for (int at = index; at >= 0; at = labels_[at].before) path.tiles.push_back(labels_[at].tile);
      std::ranges::reverse(path.tiles);
      break;
    }
    label.before = index;
    map_.forEachStep(label.tile, [&](ColonyTile next) { offer(next, label); });
  }
  for (const Label& label : labels_) scratch_[label.tile] = kOutOfReach;
  labels_.clear();
  return path;
}

void RoadNetwork::lay(const HaulPath& path) {
  marks_[path.container] |= kMiner;
  for (const ColonyTile tile : path.tiles) ++users_[tile];
}

void RoadNetwork::takeUp(const HaulPath& path) {
  marks_[path.container] &= ~kMiner;
  for (const ColonyTile tile : path.tiles) --users_[tile];
}

void RoadNetwork::useStandingRoads() {
  for (ColonyTile tile = 0; tile < map_.size(); ++tile) users_[tile] += hasRoad(tile) ? 1 : 0;
}

std::vector<HaulPath> RoadNetwork::shortestPaths(std::span<const HaulPath> laid) {
  const auto isPaved = [this](ColonyTile tile) {
    return users_[tile] > 0 || isOfBase(tile) || map_.isExit(tile);
  };
  std::vector<ColonyTile> loadingTiles = loadingTiles_;
  std::erase_if(loadingTiles, [&](ColonyTile loadingTile) { return !isPaved(loadingTile); });
  const std::vector<ColonyTile> reached = map_.spread(
      loadingTiles, scratch_, [&](ColonyTile tile, int /*steps*/) { return isPaved(tile); });
  const auto stepsAt = [this](ColonyTile tile) {
    return scratch_[map_.isExit(tile) ? map_.across(tile) : tile];
  };
  std::vector<HaulPath> paths;
  for (const HaulPath& given : laid) {
    HaulPath& path = paths.emplace_back(HaulPath{given.container});
    for (ColonyTile at = given.container; path.tiles.empty() || stepsAt(at) > 1;) {
      ColonyTile best = kNowhere;
      map_.forEachStep(at, [&](ColonyTile next) {
        if (best == kNowhere || stepsAt(next) < stepsAt(best)) best = next;
      });
      if (best == kNowhere || stepsAt(best) == kOutOfReach) break;
      path.tiles.push_back(at = best);
    }
  }
  for (const ColonyTile tile : reached) scratch_[tile] = kOutOfReach;
  return paths;
}

}  // namespace bastion
