// Ruin and recreate, under annealing. A round takes out some deliveries that lie near each other,
// or moves a trip, and puts each delivery back where it adds the fewest ticks. Then one pass of
// dynamic programming picks the best stop for every visit, which gives the tour's ticks.

#include "running/fill_tour.hpp"

#include "grid/random.hpp"
#include "grid/sort.hpp"

namespace bastion {
namespace {

/// The deliveries that a round takes out. More changes more, and is slower.
constexpr int kLeastRuin = 3;
constexpr int kMostRuin = 12;
/// The percent of rounds that move or turn a trip instead.
constexpr int kTripMoveShare = 35;
/// The first temperature, in percent of a tick.
constexpr int kFirstTemperature = 80;
/// Deliveries that are more ticks than this away count as equally far.
constexpr int kFarthest = 31;
/// The most ticks that better stops are likely to save. A tour that is worse by more is dropped.
constexpr int kMostStopGain = 3;
constexpr unsigned kMostStops = kDirectionCount;
constexpr int kNoTicks = 1 << 20;

class TourSearch {
 public:
  TourSearch(const FillGraph& graph, std::span<const Delivery> deliveries, int capacity)
      : graph_(graph), deliveries_(deliveries), capacity_(capacity), random_(deliveries.size()) {}

  Tour run(int rounds) {
    for (int index = 0; index < std::ssize(deliveries_); ++index)
      loose_.push_back(static_cast<std::int16_t>(index));
    recreate(true);
    int ticks = chooseStops();
    Tour kept = tour_;
    Tour best = tour_;
    int least = ticks;
    for (int round = rounds; round > 0 && least > fewestTicks(); --round) {
      if (random_.chance(kTripMoveShare)) {
        moveTrip();
      } else {
        ruin();
        recreate(random_.coin());
      }
      const int limit = ticks + kFirstTemperature * random_.geometric() * round / rounds / 100;
      const int tried = ticksAsItIs() > limit + kMostStopGain ? kNoTicks : chooseStops();
      if (tried > limit) {
        tour_ = kept;
        continue;
      }
      kept = tour_;
      ticks = tried;
      if (ticks >= least) continue;
      least = ticks;
      best = tour_;
    }
    return best;
  }

 private:
  const std::vector<Stop>& stopsOf(Visit visit) const {
    return visit.withdraws() ? graph_.loadingTiles() : deliveries_[visit.delivery].stops;
  }
  int size() const { return static_cast<int>(tour_.size()); }
  /// One tick for each delivery, after a first withdrawal.
  int fewestTicks() const { return static_cast<int>(deliveries_.size()); }

  int endOfTrip(int first) const {
    int end = first + 1;
    while (end < size() && !tour_[end].withdraws()) ++end;
    return end;
  }
  int anyTrip() {
    int first = random_.below(size());
    while (!tour_[first].withdraws()) --first;
    return first;
  }

  void moveTrip() {
    const int first = anyTrip();
    const int end = endOfTrip(first);
    const auto at = [this](int index) { return tour_.begin() + index; };
    if (random_.coin()) std::reverse(at(first + 1), at(end));
    const int other = anyTrip();
    if (other < first) std::rotate(at(other), at(first), at(end));
    if (other > first) std::rotate(at(first), at(end), at(endOfTrip(other)));
  }

  /// Takes out the deliveries nearest to one stop, and the trips that this empties.
  void ruin() {
    const std::uint16_t* row = graph_.rowOf(tour_[random_.below(size())].stop);
    const int wanted = random_.between(kLeastRuin, kMostRuin);
    std::array<int, kFarthest + 1> counts{};
    const auto reachOf = [row](Visit visit) { return std::min<int>(row[visit.stop], kFarthest); };
    for (const Visit visit : tour_) counts[reachOf(visit)] += visit.withdraws() ? 0 : 1;
    int reach = 0;
    int nearer = 0;
    while (reach < kFarthest && nearer + counts[reach] < wanted) nearer += counts[reach++];
    int kept = 0;
    for (const Visit visit : tour_) {
      const bool goes =
          !visit.withdraws() &&
          (reachOf(visit) < reach ||
           (reachOf(visit) == reach && random_.below(counts[reach]) < wanted - nearer));
      if (goes) {
        loose_.push_back(visit.delivery);
      } else {
        if (visit.withdraws() && kept > 0 && tour_[kept - 1].withdraws()) --kept;
        tour_[kept++] = visit;
      }
    }
    tour_.resize(tour_[kept - 1].withdraws() ? kept - 1 : kept);
  }

  void recreate(bool isFarthestFirst) {
    for (int index = 1; index < std::ssize(loose_); ++index)
      std::swap(loose_[index], loose_[random_.below(index + 1)]);
    const std::uint16_t* fromLoading = graph_.rowOf(graph_.loadingTiles().front());
    if (isFarthestFirst)
      sortBy(loose_, [&](int index) { return -fromLoading[deliveries_[index].stops.front()]; });
    trips_.clear();
    for (const Visit visit : tour_) {
      if (visit.withdraws()) trips_.emplace_back();
      ++trips_.back().visits;
      trips_.back().load += visit.withdraws() ? 0 : deliveries_[visit.delivery].energy;
    }
    for (const std::int16_t index : loose_) insert(index);
    loose_.clear();
  }

  void insert(std::int16_t index) {
    const Delivery& delivery = deliveries_[index];
    int least = kNoTicks;
    int place = 0;
    Trip* chosen = nullptr;
    Stop best = delivery.stops.front();
    // One random bit breaks each tie.
    std::uint64_t coins = random_.next();
    int end = 0;
    for (Trip& trip : trips_) {
      const int first = std::exchange(end, end + trip.visits);
      if (trip.load + delivery.energy > capacity_) continue;
      for (int at = first + 1; at <= end; ++at) {
        const std::uint16_t* before = graph_.rowOf(tour_[at - 1].stop);
        for (const Stop stop : delivery.stops) {
          int added = before[stop];
          if (at < size()) added += graph_.ticks(stop, tour_[at].stop) - before[tour_[at].stop];
          if (added > least || (added == least && (coins = std::rotr(coins, 1)) % 2 == 0)) continue;
          least = added;
          place = at;
          chosen = &trip;
          best = stop;
        }
      }
    }
    if (chosen == nullptr) {
      tour_.push_back(
          {Visit::kWithdrawal,
           graph_.loadingTiles()[random_.below(static_cast<int>(graph_.loadingTiles().size()))]});
      chosen = &trips_.emplace_back(Trip{.visits = 1});
      place = size();
    }
    tour_.insert(tour_.begin() + place, {index, best});
    ++chosen->visits;
    chosen->load += delivery.energy;
  }

  /// The ticks from the first visit to the last, with the stops as they are.
  int ticksAsItIs() const {
    int ticks = 0;
    for (int at = 1; at < size(); ++at) ticks += graph_.ticks(tour_[at - 1].stop, tour_[at].stop);
    return ticks;
  }

  /// Gives every visit its best stop, and returns the tour's ticks.
  int chooseStops() {
    // For each visit and each of its stops: the fewest ticks to it, times 8, plus the stop before.
    arrivals_.resize(tour_.size());
    arrivals_[0] = {};
    std::span<const Stop> from = stopsOf(tour_[0]);
    for (int at = 1; at < size(); ++at) {
      const std::span<const Stop> to = stopsOf(tour_[at]);
      arrivals_[at].fill(INT32_MAX);
      for (unsigned here = 0; here < from.size(); ++here) {
        const std::uint16_t* row = graph_.rowOf(from[here]);
        const unsigned start = arrivals_[at - 1][here] / kMostStops * kMostStops + here;
        for (unsigned there = 0; there < to.size(); ++there)
          arrivals_[at][there] =
              std::min(arrivals_[at][there], start + row[to[there]] * kMostStops);
      }
      from = to;
    }
    auto choice = std::ranges::min_element(arrivals_.back()) - arrivals_.back().begin();
    const auto total = static_cast<int>(arrivals_.back()[choice] / kMostStops);
    for (int at = size() - 1; at >= 0; choice = arrivals_[at--][choice] % kMostStops)
      tour_[at].stop = stopsOf(tour_[at])[choice];
    return total;
  }

  struct Trip {
    int visits = 0;
    int load = 0;
  };

  const FillGraph& graph_;
  std::span<const Delivery> deliveries_;
  int capacity_;
  Random random_;
  Tour tour_;
  /// The deliveries that are not in the tour.
  std::vector<std::int16_t> loose_;
  std::vector<Trip> trips_;
  std::vector<std::array<unsigned, kMostStops>> arrivals_;
};

}  // namespace

Tour findTour(const FillGraph& graph, std::span<const Delivery> deliveries, int capacity,
              int rounds) {
  return deliveries.empty() ? Tour() : TourSearch(graph, deliveries, capacity).run(rounds);
}

}  // namespace bastion
