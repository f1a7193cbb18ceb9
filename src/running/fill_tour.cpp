// Ruin and recreate, under annealing. A round takes out some deliveries that lie near each other,
// or moves a trip, and puts each delivery back where it adds the fewest ticks. Then one pass of
// dynamic programming picks the best stand for every visit, which gives the tour's ticks.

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
constexpr int kHeat = 80;
/// Deliveries that are more ticks than this away count as equally far.
constexpr int kFarthest = 31;
/// The ticks that better stands are hoped to save. A tour that is worse by more is not worth the
/// pass.
constexpr int kMostStandGain = 3;
constexpr unsigned kMostStands = kDirectionCount;
constexpr int kNoTicks = 1 << 20;

class TourSearch {
 public:
  TourSearch(const FillGround& ground, std::span<const Delivery> deliveries, int capacity)
      : ground_(ground), deliveries_(deliveries), capacity_(capacity), random_(deliveries.size()) {}

  Tour run(int rounds) {
    for (int index = 0; index < std::ssize(deliveries_); ++index)
      loose_.push_back(static_cast<std::int16_t>(index));
    recreate(true);
    int ticks = chooseStands();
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
      const int limit = ticks + kHeat * random_.geometric() * round / rounds / 100;
      const int tried = ticksAsItIs() > limit + kMostStandGain ? kNoTicks : chooseStands();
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
  const std::vector<Stand>& standsOf(Visit visit) const {
    return visit.withdraws() ? ground_.doors() : deliveries_[visit.delivery].stands;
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

  /// Takes out the deliveries nearest to one stand, and the trips that this empties.
  void ruin() {
    const std::uint16_t* row = ground_.rowOf(tour_[random_.below(size())].stand);
    const int wanted = random_.between(kLeastRuin, kMostRuin);
    std::array<int, kFarthest + 1> counts{};
    const auto reachOf = [row](Visit visit) { return std::min<int>(row[visit.stand], kFarthest); };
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
    const std::uint16_t* fromDoor = ground_.rowOf(ground_.doors().front());
    if (isFarthestFirst)
      sortBy(loose_, [&](int index) { return -fromDoor[deliveries_[index].stands.front()]; });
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
    Stand best = delivery.stands.front();
    // One bit settles each tie.
    std::uint64_t coins = random_.next();
    int end = 0;
    for (Trip& trip : trips_) {
      const int first = std::exchange(end, end + trip.visits);
      if (trip.load + delivery.energy > capacity_) continue;
      for (int at = first + 1; at <= end; ++at) {
        const std::uint16_t* before = ground_.rowOf(tour_[at - 1].stand);
        for (const Stand stand : delivery.stands) {
          int added = before[stand];
          if (at < size()) added += ground_.ticks(stand, tour_[at].stand) - before[tour_[at].stand];
          if (added > least || (added == least && (coins = std::rotr(coins, 1)) % 2 == 0)) continue;
          least = added;
          place = at;
          chosen = &trip;
          best = stand;
        }
      }
    }
    if (chosen == nullptr) {
      tour_.push_back({Visit::kWithdrawal,
                       ground_.doors()[random_.below(static_cast<int>(ground_.doors().size()))]});
      chosen = &trips_.emplace_back(Trip{.visits = 1});
      place = size();
    }
    tour_.insert(tour_.begin() + place, {index, best});
    ++chosen->visits;
    chosen->load += delivery.energy;
  }

  /// From the first visit to the last, with the stands as they are.
  int ticksAsItIs() const {
    int ticks = 0;
    for (int at = 1; at < size(); ++at)
      ticks += ground_.ticks(tour_[at - 1].stand, tour_[at].stand);
    return ticks;
  }

  /// Returns the ticks with the best stands.
  int chooseStands() {
    // For each visit and each of its stands: the fewest ticks to it, times 8, plus the stand
    // before.
    arrivals_.resize(tour_.size());
    arrivals_[0] = {};
    std::span<const Stand> from = standsOf(tour_[0]);
    for (int at = 1; at < size(); ++at) {
      const std::span<const Stand> to = standsOf(tour_[at]);
      arrivals_[at].fill(INT32_MAX);
      for (unsigned here = 0; here < from.size(); ++here) {
        const std::uint16_t* row = ground_.rowOf(from[here]);
        const unsigned start = arrivals_[at - 1][here] / kMostStands * kMostStands + here;
        for (unsigned there = 0; there < to.size(); ++there)
          arrivals_[at][there] =
              std::min(arrivals_[at][there], start + row[to[there]] * kMostStands);
      }
      from = to;
    }
    auto choice = std::ranges::min_element(arrivals_.back()) - arrivals_.back().begin();
    const auto total = static_cast<int>(arrivals_.back()[choice] / kMostStands);
    for (int at = size() - 1; at >= 0; choice = arrivals_[at--][choice] % kMostStands)
      tour_[at].stand = standsOf(tour_[at])[choice];
    return total;
  }

  struct Trip {
    int visits = 0;
    int load = 0;
  };

  const FillGround& ground_;
  std::span<const Delivery> deliveries_;
  int capacity_;
  Random random_;
  Tour tour_;
  /// The deliveries that are not in the tour.
  std::vector<std::int16_t> loose_;
  std::vector<Trip> trips_;
  std::vector<std::array<unsigned, kMostStands>> arrivals_;
};

}  // namespace

Tour findTour(const FillGround& ground, std::span<const Delivery> deliveries, int capacity,
              int rounds) {
  return deliveries.empty() ? Tour() : TourSearch(ground, deliveries, capacity).run(rounds);
}

}  // namespace bastion
