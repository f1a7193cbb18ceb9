#include "colony/roads.hpp"

#include <algorithm>
#include <functional>

#include "colony/ledger.hpp"

namespace bastion {
namespace {

// Costs are in ten-thousandths of energy a tick.
constexpr int inCostUnits(double energy) { return static_cast<int>(energy * 10'000 + 0.25); }
/// A step also shortens the working lives of the miner and the reserver.
constexpr int kStepCost = inCostUnits(kHaulingAStep + 0.0015);
constexpr int kWearCost = inCostUnits(kWearAUnit);
constexpr int kNewRoadCost = inCostUnits(kUpkeepAUnit);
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

RoadNetwork::RoadNetwork(const Land& land, std::span<const Territory> territories,
                         std::span<const Position> standing, const std::vector<Place>& doors)
    : land_(land),
      doors_(doors),
      fromDoors_(land.size(), kOutOfReach),
      marks_(land.size()),
      users_(land.size()),
      scratch_(land.size(), kOutOfReach) {
  for (int index = 0; index < std::ssize(territories); ++index) {
    for (const Position at : territories[index].roads)
      marks_[placeAt(index, at)] |= index == 0 ? kBaseRoad : kStandingRoad;
    for (const Position at : territories[index].containers)
      marks_[placeAt(index, at)] |= kStandingContainer;
    for (const Position at : territories[index].seats) marks_[placeAt(index, at)] |= kSeat;
  }
  for (const Position at : standing) marks_[placeAt(0, at)] |= kStandingRoad;
  land.spread(doors, fromDoors_, [](Place /*place*/, int steps) { return steps <= kFarthestMine; });
}

int RoadNetwork::stepsTo(const RemoteSource& source) const {
  int steps = kOutOfReach;
  for (const Place spot : source.spots) {
    land_.forEachStep(spot, [&](Place end) {
      if (!land_.isExit(end)) steps = std::min<int>(steps, fromDoors_[end]);
    });
  }
  return steps;
}

int RoadNetwork::costOfEntering(Place place) const {
  const bool isPaved = users_[place] > 0 || isOfBase(place);
  const int road = isPaved ? 0 : hasRoad(place) ? kStandingRoadCost : kNewRoadCost;
  const int seat = !isPaved && (marks_[place] & kSeat) != 0 ? kStepCost : 0;
  const int units = land_.isExit(place) ? kCrossingUnits : land_.roadUnits(place);
  return kStepCost + seat + (kWearCost + road) * units;
}

int RoadNetwork::costOfMining(Place spot) const {
  if (hasContainer(spot)) return 0;
  return kMovedContainerSteps * kStepCost * (hasRoad(spot) ? 2 : 1);
}

Way RoadNetwork::findWay(const RemoteSource& source, int slack) {
  Way way = search(source, stepsTo(source) + slack);
  return way.places.empty() ? search(source, kFarthestMine) : way;
}

// A*, from the source to the storage. Steps can be retraced, so those from the doors bound what is
// left.
Way RoadNetwork::search(const RemoteSource& source, int mostSteps) {
  std::vector<std::uint64_t> heap;
  // Who goes the other way ends the tick on the other exit of a pair.
  const auto stepsLeft = [&](Place place) {
    return fromDoors_[land_.isExit(place) ? land_.across(place) : place] - 1;
  };
  const auto offer = [&](Place place, Label label) {
    const int left = stepsLeft(place);
    if (++label.steps + left > mostSteps || (marks_[place] & kMiner) != 0 ||
        place == label.container)
      return;
    label.cost += costOfEntering(place);
    label.place = place;
    if (scratch_[place] != kOutOfReach && labels_[scratch_[place]].cost <= label.cost) return;
    scratch_[place] = labels_.size();
    labels_.push_back(label);
    heap.push_back(std::uint64_t{static_cast<unsigned>(label.cost + left * kStepCost)} *
                       kOutOfReach +
                   scratch_[place]);
    std::push_heap(heap.begin(), heap.end(), std::greater<>());
  };
  for (const Place spot : source.spots) {
    if (users_[spot] > 0 || (marks_[spot] & kMiner) != 0) continue;
    land_.forEachStep(spot, [&](Place end) {
      if (!land_.isExit(end)) offer(end, {.cost = costOfMining(spot), .container = spot});
    });
  }
  Way way;
  while (!heap.empty() && labels_.size() < kMostLabels) {
    std::pop_heap(heap.begin(), heap.end(), std::greater<>());
    const auto index = static_cast<int>(heap.back() % kOutOfReach);
    heap.pop_back();
    Label label = labels_[index];
    if (scratch_[label.place] != index) continue;
    if (stepsLeft(label.place) == 0) {
      way.container = label.container;
      for (int at = index; at >= 0; at = labels_[at].before)
        way.places.push_back(labels_[at].place);
      std::ranges::reverse(way.places);
      break;
    }
    label.before = index;
    land_.forEachStep(label.place, [&](Place next) { offer(next, label); });
  }
  for (const Label& label : labels_) scratch_[label.place] = kOutOfReach;
  labels_.clear();
  return way;
}

void RoadNetwork::lay(const Way& way) {
  marks_[way.container] |= kMiner;
  for (const Place place : way.places) ++users_[place];
}

void RoadNetwork::takeUp(const Way& way) {
  marks_[way.container] &= ~kMiner;
  for (const Place place : way.places) --users_[place];
}

std::vector<Way> RoadNetwork::shortestWays(std::span<const Way> laid) {
  const auto isPaved = [this](Place place) {
    return users_[place] > 0 || isOfBase(place) || land_.isExit(place);
  };
  std::vector<Place> doors = doors_;
  std::erase_if(doors, [&](Place door) { return !isPaved(door); });
  const std::vector<Place> reached =
      land_.spread(doors, scratch_, [&](Place place, int /*steps*/) { return isPaved(place); });
  const auto stepsAt = [this](Place place) {
    return scratch_[land_.isExit(place) ? land_.across(place) : place];
  };
  std::vector<Way> ways;
  for (const Way& given : laid) {
    Way& way = ways.emplace_back(Way{given.container});
    for (Place at = given.container; way.places.empty() || stepsAt(at) > 1;) {
      Place best = kNowhere;
      land_.forEachStep(at, [&](Place next) {
        if (best == kNowhere || stepsAt(next) < stepsAt(best)) best = next;
      });
      way.places.push_back(at = best);
    }
  }
  for (const Place place : reached) scratch_[place] = kOutOfReach;
  return ways;
}

}  // namespace bastion
