#include "running/fill_route.hpp"

#include "grid/sort.hpp"
#include "grid/walks.hpp"
#include "room/rules.hpp"
#include "running/fill_tour.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The rounds of a tour's search for each delivery, and the most in all. Twice as many gain about
/// 1%.
constexpr int kRoundsADelivery = 20;
constexpr int kMostRounds = 1200;
/// The rounds for an order of draining, in which only the trips' rough shape counts.
constexpr int kOrderRounds = 100;
/// Two CARRY parts and a MOVE part: what they cost and hold, and how often a creep has room for
/// them.
constexpr int kSegmentEnergy = 150;
constexpr int kSegmentCapacity = 100;
constexpr int kMostSegments = 16;

Bitboard spawningStores(const Premises& base) {
  return base.built[kSpawn] | base.built[kExtension];
}

int energyHeldBy(const Premises& base, Tile tile) {
  if (base.built[kSpawn].has(tile)) return kSpawnEnergy;
  return base.built[kTower].has(tile) ? kTowerEnergy : kExtensionEnergy[base.rcl - 1];
}

int usualCapacity(const Premises& base) {
  int energy = 0;
  for (const Tile tile : spawningStores(base)) energy += energyHeldBy(base, tile);
  return kSegmentCapacity * std::clamp(energy / kSegmentEnergy, 1, kMostSegments);
}

/// For each tile, the energy that it needs.
using Needs = std::vector<int>;

std::vector<Delivery> deliveriesOf(const Bitboard& targets, const Needs& needs,
                                   const FillGround& ground) {
  std::vector<Delivery> deliveries;
  for (const Tile target : targets) {
    std::vector<Stand> stands = ground.standsBy(target);
    if (!stands.empty()) deliveries.push_back({target, needs[target], std::move(stands)});
  }
  return deliveries;
}

/// Plays visits through as the game does, tick by tick.
class Filler {
 public:
  Filler(const FillGround& ground, Needs needs, int capacity, Stand start)
      : ground_(ground), needs_(std::move(needs)), capacity_(capacity), at_(start) {
    steps.push_back({positionOf(ground.tileOf(start))});
  }

  Stand stand() const { return at_; }
  int load() const { return load_; }
  int needOf(const Delivery& delivery) const { return needs_[delivery.target]; }
  Stand nearestOf(const std::vector<Stand>& stands) const {
    return *std::ranges::min_element(
        stands, {}, [this](Stand to) { return to == at_ ? 0 : ground_.ticks(at_, to); });
  }

  void withdraw(Stand door) {
    goTo(door);
    steps.back().action = FillAction::kWithdraw;
    load_ = capacity_;
  }

  void fill(const Delivery& delivery, Stand stand) {
    goTo(stand);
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

  /// Ends on a tick at `stand` that has no action yet.
  void goTo(Stand stand) {
    for (const Tile tile : ground_.wayBetween(at_, stand)) {
      while (fatigue_ > 0) wait();
      steps.push_back({positionOf(tile)});
      fatigue_ = load_ > 0 ? ground_.ticksOnto(tile) - 1 : 0;
    }
    at_ = stand;
    if (steps.back().action != FillAction::kNone) wait();
  }

  const FillGround& ground_;
  Needs needs_;
  int capacity_;
  Stand at_;
  int load_ = 0;
  /// The ticks until it can step again.
  int fatigue_ = 0;
};

/// What needs more than a load gets whole loads first, and its rest as a part of the tour.
std::vector<FillStep> routeByTour(const FillGround& ground, std::vector<Delivery> deliveries,
                                  const Needs& needs, int capacity) {
  for (Delivery& delivery : deliveries) delivery.energy = (delivery.energy - 1) % capacity + 1;
  const int rounds = std::min(kRoundsADelivery * static_cast<int>(deliveries.size()), kMostRounds);
  const Tour tour = findTour(ground, deliveries, capacity, rounds);
  Filler filler(ground, needs, capacity, tour.front().stand);
  for (const Delivery& delivery : deliveries) {
    while (filler.needOf(delivery) > capacity) {
      filler.withdraw(filler.nearestOf(ground.doors()));
      filler.fill(delivery, filler.nearestOf(delivery.stands));
    }
  }
  for (const Visit visit : tour) {
    if (visit.withdraws()) {
      filler.withdraw(visit.stand);
    } else {
      filler.fill(deliveries[visit.delivery], visit.stand);
    }
  }
  return filler.steps;
}

/// It splits deliveries, which wins where a load is small and no multiple of what is needed.
std::vector<FillStep> routeByNearest(const FillGround& ground,
                                     const std::vector<Delivery>& deliveries, const Needs& needs,
                                     int capacity, Stand start) {
  Filler filler(ground, needs, capacity, start);
  const auto isDue = [&](const Delivery& delivery) { return filler.needOf(delivery) > 0; };
  const auto ticksTo = [&](const Delivery& delivery) {
    return isDue(delivery) ? ground.ticks(filler.stand(), filler.nearestOf(delivery.stands))
                           : INT32_MAX;
  };
  while (std::ranges::any_of(deliveries, isDue)) {
    if (filler.load() == 0) filler.withdraw(filler.nearestOf(ground.doors()));
    const Delivery& next = *std::ranges::min_element(deliveries, {}, ticksTo);
    filler.fill(next, filler.nearestOf(next.stands));
  }
  return filler.steps;
}

Needs wholeNeeds(const Premises& base) {
  Needs needs(kTileLimit);
  for (const Tile tile : spawningStores(base)) needs[tile] = energyHeldBy(base, tile);
  return needs;
}

}  // namespace

Result<std::vector<FillStep>> fillRoute(const Premises& base, const Refill& refill) {
  Needs needs = refill.empty ? Needs(kTileLimit) : wholeNeeds(base);
  Bitboard targets = refill.empty ? Bitboard() : spawningStores(base);
  const Bitboard refilled = base.built.refilled();
  for (const auto [at, energy] : refill.empty.value_or(std::vector<Need>())) {
    const Tile tile = tileOrNone(at);
    if (!refilled.has(tile)) {
      return Error{
          ErrorCode::kInvalidInput,
          "empty has a tile on which the plan has no spawn, extension or tower at this level",
          {at}};
    }
    needs[tile] = energy == kWholeStore ? energyHeldBy(base, tile)
                                        : std::min(energy, energyHeldBy(base, tile));
    needs[tile] > 0 ? targets.add(tile) : targets.remove(tile);
  }
  const FillGround ground(base, targets);
  const std::vector<Delivery> deliveries = deliveriesOf(targets, needs, ground);
  if (deliveries.empty()) return std::vector<FillStep>();
  const int capacity = refill.capacity > 0 ? refill.capacity : usualCapacity(base);
  std::vector<FillStep> best = routeByTour(ground, deliveries, needs, capacity);
  for (const Stand door : ground.doors()) {
    std::vector<FillStep> other = routeByNearest(ground, deliveries, needs, capacity, door);
    if (other.size() < best.size()) best = std::move(other);
  }
  return best;
}

// The trips of a whole refill, the nearest and tightest first.
std::vector<Position> energyOrderOf(const Premises& base) {
  Bitboard left = spawningStores(base);
  const FillGround ground(base, left);
  const std::vector<Delivery> deliveries = deliveriesOf(left, wholeNeeds(base), ground);
  const Tour tour =
      findTour(ground, deliveries, std::max(usualCapacity(base), kSpawnEnergy), kOrderRounds);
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
    trips.back().ticks += ground.ticks(tour[at - 1].stand, tour[at].stand) +
                          ground.ticks(ground.doors().front(), tour[at].stand);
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
