// A knapsack, by branch and bound. The offers come nearest first, so none after a given one earns
// more, or takes fewer parts.

#include "colony/choice.hpp"

#include <algorithm>

namespace bastion {
namespace {

/// The most choices that are looked at. Only a budget of several spawns gets there.
constexpr int kMostBranches = 20'000;

class Knapsack {
 public:
  Knapsack(std::span<const Offer> offers, double parts, int count)
      : offers_(offers), parts_(parts), count_(count) {
    for (const Offer& offer : offers) mostBonus_ = std::max(mostBonus_, offer.bonus);
  }

  std::vector<std::vector<Offer>> run() {
    extend(0, {});
    std::vector<std::vector<Offer>> sets;
    sets.reserve(best_.size() + 1);
    for (Found& found : best_) sets.push_back(std::move(found.offers));
    Balance total;
    for (const Offer& offer : offers_) {
      total = total + balanceOf(offer);
      if (total.parts > parts_) break;
      chosen_.push_back(offer);
    }
    sets.push_back(chosen_);
    return sets;
  }

 private:
  struct Found {
    double net;
    std::vector<Offer> offers;
  };

  Balance balanceOf(const Offer& offer) const {
    const bool isReserved =
        std::ranges::find(chosen_, offer.territory, &Offer::territory) != chosen_.end();
    return estimatedMineAt(offer.steps) + Balance{offer.bonus, 0} +
           (isReserved ? Balance() : reserverAt(offer.steps));
  }

  /// The most that the offers from `first` on could add, as if their rooms were reserved.
  double boundFrom(std::size_t first, double parts) const {
    double net = 0;
    for (const Offer& offer : offers_.subspan(first)) {
      const Balance mine = estimatedMineAt(offer.steps);
      if ((parts += mine.parts) > parts_) break;
      net += mine.net + mostBonus_;
    }
    return net;
  }

  double netToBeat() const { return std::ssize(best_) < count_ ? 0 : best_.back().net; }

  // NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than there are offers.
  void extend(std::size_t first, Balance total) {
    if (total.net > netToBeat()) {
      const auto place =
          std::ranges::find_if(best_, [&](const Found& other) { return other.net < total.net; });
      best_.insert(place, {total.net, chosen_});
      if (std::ssize(best_) > count_) best_.pop_back();
    }
    for (std::size_t index = first; index < offers_.size() && ++branches_ < kMostBranches;
         ++index) {
      if (total.net + boundFrom(index, total.parts) <= netToBeat()) return;
      const Balance more = total + balanceOf(offers_[index]);
      if (more.parts > parts_) continue;
      chosen_.push_back(offers_[index]);
      extend(index + 1, more);
      chosen_.pop_back();
    }
  }

  std::span<const Offer> offers_;
  double parts_;
  int count_;
  double mostBonus_ = 0;
  int branches_ = 0;
  std::vector<Offer> chosen_;
  std::vector<Found> best_;
};

}  // namespace

std::vector<std::vector<Offer>> promisingSets(std::span<const Offer> offers, double parts,
                                              int count) {
  return Knapsack(offers, parts, count).run();
}

}  // namespace bastion
