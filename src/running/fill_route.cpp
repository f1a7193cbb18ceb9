#include "running/fill_route.hpp"

#include "grid/sort.hpp"
#include "grid/walks.hpp"
#include "room/rules.hpp"
#include "running/fill_tour.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The rounds of a tour's search per delivery, and the most in all. Twice as many gain about 1%.
constexpr int kRoundsPerDelivery = 20;
constexpr int kMostRounds = 1200;
/// The rounds for an order of draining, in which only the trips' rough shape counts.
constexpr int kOrderRounds = 100;
/// A segment is two CARRY parts and a MOVE part: its price, its load, and the most in one creep.
constexpr int kSegmentEnergy = 150;
constexpr int kSegmentCapacity = 100;
constexpr int kMostSegments = 16;

Bitboard spawningStores(const BaseAtLevel& base) {
  return base.built[kSpawn] | base.built[kExtension];
}

int energyHeldBy(const BaseAtLevel& base, Tile tile) {
  if (base.built[kSpawn].has(tile)) return kSpawnEnergy;
  return base.built[kTower].has(tile) ? kTowerEnergy : kExtensionEnergy[base.rcl - 1];
}

int usualCapacity(const BaseAtLevel& base) {
  int energy = 0;
  for (const Tile tile : spawningStores(base)) energy += energyHeldBy(base, tile);
  return kSegmentCapacity * std::clamp(energy / kSegmentEnergy, 1, kMostSegments);
}

/// For each tile, the energy that it needs.
using Needs = std::vector<int>;

std::vector<Delivery> deliveriesOf(const Bitboard& targets, const Needs& needs,
                                   const FillGraph& graph) {
  std::vector<Delivery> deliveries;
  for (const Tile target : targets) {
    std::vector<Stop> stops = graph.stopsBy(target);
    if (!stops.empty()) deliveries.push_back({target, needs[target], std::move(stops)});
  }
  return deliveries;
}

/// Plays visits through as the game does, tick by tick.
class Filler {
 public:
  Filler(const FillGraph& graph, Needs needs, int capacity, Stop start)
      : graph_(graph), needs_(std::move(needs)), capacity_(capacity), at_(start) {
    steps.push_back({positionOf(graph.tileOf(start))});
  }

  Stop stop() const { return at_; }
  int load() const { return load_; }
  int needOf(const Delivery& delivery) const { return needs_[delivery.target]; }
  Stop nearestOf(const std::vector<Stop>& stops) const {
    return *std::ranges::min_element(
        stops, {}, [this](Stop to) { return to == at_ ? 0 : graph_.ticks(at_, to); });
  }

  void withdraw(Stop loadingTile) {
    goTo(loadingTile);
    steps.back().action = FillAction::kWithdraw;
    load_ = capacity_;
  }

  void fill(const Delivery& delivery, Stop stop) {
    goTo(stop);
    steps.back().action = FillAction::kFill;
    steps.back().target = positionOf(delivery.target);
    const int energy = std::min(load_, needOf(delivery));
    load_ -= energy;
    needs_[delivery.target] -= energy;
  }

  std::vector<FillStep> steps;

 private:
  void wait() {
    steps.push_back({steps.back().at});
    fatigue_ = std::max(fatigue_ - 1, 0);
  }

  /// Walks to `stop`, and ends there on a tick that has no action yet.
  void goTo(Stop stop) {
    for (const Tile tile : graph_.wayBetween(at_, stop)) {
      while (fatigue_ > 0) wait();
      steps.push_back({positionOf(tile)});
      fatigue_ = load_ > 0 ? graph_.ticksOnto(tile) - 1 : 0;
    }
    at_ = stop;
    if (steps.back().action != FillAction::kNone) wait();
  }

  const FillGraph& graph_;
  Needs needs_;
  int capacity_;
  Stop at_;
  int load_ = 0;
  /// The ticks until it can step again.
  int fatigue_ = 0;
};

/// A structure that needs more than a load gets whole loads first, and its rest in the tour.
std::vector<FillStep> routeByTour(const FillGraph& graph, std::vector<Delivery> deliveries,
                                  const Needs& needs, int capacity) {
  for (Delivery& delivery : deliveries) delivery.energy = (delivery.energy - 1) % capacity + 1;
  const int rounds =
      std::min(kRoundsPerDelivery * static_cast<int>(deliveries.size()), kMostRounds);
  const Tour tour = findTour(graph, deliveries, capacity, rounds);
  Filler filler(graph, needs, capacity, tour.front().stop);
  for (const Delivery& delivery : deliveries) {
    while (filler.needOf(delivery) > capacity) {
      filler.withdraw(filler.nearestOf(graph.loadingTiles()));
      filler.fill(delivery, filler.nearestOf(delivery.stops));
    }
  }
  for (const Visit visit : tour) {
    if (visit.withdraws()) {
      filler.withdraw(visit.stop);
    } else {
      filler.fill(deliveries[visit.delivery], visit.stop);
    }
  }
  return filler.steps;
}

/// Always fills the nearest structure. This splits deliveries, and so wins where loads are small.
std::vector<FillStep> routeByNearest(const FillGraph& graph,
                                     const std::vector<Delivery>& deliveries, const Needs& needs,
                                     int capacity, Stop start) {
  Filler filler(graph, needs, capacity, start);
  const auto isDue = [&](const Delivery& delivery) { return filler.needOf(delivery) > 0; };
  const auto ticksTo = [&](const Delivery& delivery) {
    return isDue(delivery) ? graph.ticks(filler.stop(), filler.nearestOf(delivery.stops))
                           : INT32_MAX;
  };
  while (std::ranges::any_of(deliveries, isDue)) {
    if (filler.load() == 0) filler.withdraw(filler.nearestOf(graph.loadingTiles()));
    const Delivery& next = *std::ranges::min_element(deliveries, {}, ticksTo);
    filler.fill(next, filler.nearestOf(next.stops));
  }
  return filler.steps;
}

Needs wholeNeeds(const BaseAtLevel& base) {
  Needs needs(kTileLimit);
  for (const Tile tile : spawningStores(base)) needs[tile] = energyHeldBy(base, tile);
  return needs;
}

}  // namespace

Result<std::vector<FillStep>> fillRoute(const BaseAtLevel& base, const FillOptions& options) {
  Needs needs = options.empty ? Needs(kTileLimit) : wholeNeeds(base);
  Bitboard targets = options.empty ? Bitboard() : spawningStores(base);
  const Bitboard refilled = base.built.refilled();
  for (const auto [at, energy] : options.empty.value_or(std::vector<EmptyStructure>())) {
    const Tile tile = tileOrNone(at);
    if (!refilled.has(tile))
      return invalidInput(
          "empty has a tile on which the plan has no spawn, extension or tower at this level",
          {at});
    needs[tile] = energy == kWholeStore ? energyHeldBy(base, tile)
                                        : std::min(energy, energyHeldBy(base, tile));
    needs[tile] > 0 ? targets.add(tile) : targets.remove(tile);
  }
  const FillGraph graph(base, targets);
  const std::vector<Delivery> deliveries = deliveriesOf(targets, needs, graph);
  if (deliveries.empty()) return std::vector<FillStep>();
  const int capacity = options.capacity > 0 ? options.capacity : usualCapacity(base);
  std::vector<FillStep> best = routeByTour(graph, deliveries, needs, capacity);
  for (const Stop loadingTile : graph.loadingTiles()) {
    std::vector<FillStep> other = routeByNearest(graph, deliveries, needs, capacity, loadingTile);
    if (other.size() < best.size()) best = std::move(other);
  }
  return best;
}

// The order follows the trips of a whole refill, the nearest and tightest trip first.
std::vector<Position> energyOrderOf(const BaseAtLevel& base) {
  Bitboard left = spawningStores(base);
  const FillGraph graph(base, left);
  const std::vector<Delivery> deliveries = deliveriesOf(left, wholeNeeds(base), graph);
  const Tour tour =
      findTour(graph, deliveries, std::max(usualCapacity(base), kSpawnEnergy), kOrderRounds);
  struct Trip {
    int first = 0;
    int count = 0;
    int ticks = 0;
  };
  std::vector<Trip> trips;
  for (int at = 0; at < std::ssize(tour); ++at) {
    if (tour[at].withdraws()) {
      trips.push_back({at + 1});
      continue;
    }
    ++trips.back().count;
    trips.back().ticks += graph.ticks(tour[at - 1].stop, tour[at].stop) +
                          graph.ticks(graph.loadingTiles().front(), tour[at].stop);
  }
  sortBy(trips, [](Trip trip) { return kTileLimit * trip.ticks / trip.count; });
  std::vector<Position> order;
  for (const Trip trip : trips) {
    for (const Visit visit : std::span(tour).subspan(trip.first, trip.count)) {
      const Tile target = deliveries[visit.delivery].target;
      order.push_back(positionOf(target));
      left.remove(target);
    }
  }
  for (const Tile tile : left) order.push_back(positionOf(tile));
  return order;
}

}  // namespace bastion
