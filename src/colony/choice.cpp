// A knapsack, by branch and bound. The candidates come nearest first, so none after a given one
// earns more, or takes fewer parts.

#include "colony/choice.hpp"

#include <algorithm>

namespace bastion {
namespace {

/// The most choices that are looked at. Only a budget of several spawns gets there.
constexpr int kMostBranches = 20'000;

class Knapsack {
 public:
  Knapsack(std::span<const MineCandidate> candidates, double parts, int count)
      : candidates_(candidates), parts_(parts), count_(count) {
    for (const MineCandidate& candidate : candidates)
      mostBonus_ = std::max(mostBonus_, candidate.bonus);
  }

  std::vector<std::vector<MineCandidate>> run() {
    extend(0, {});
    std::vector<std::vector<MineCandidate>> sets;
    sets.reserve(best_.size() + 1);
    for (Found& found : best_) sets.push_back(std::move(found.candidates));
    Balance total;
    for (const MineCandidate& candidate : candidates_) {
      total = total + balanceOf(candidate);
      if (total.parts > parts_) break;
      chosen_.push_back(candidate);
    }
    sets.push_back(chosen_);
    return sets;
  }

 private:
  struct Found {
    double net;
    std::vector<MineCandidate> candidates;
  };

  Balance balanceOf(const MineCandidate& candidate) const {
    const bool isReserved =
        std::ranges::find(chosen_, candidate.room, &MineCandidate::room) != chosen_.end();
    return estimatedMineAt(candidate.steps) + Balance{candidate.bonus, 0} +
           (isReserved ? Balance() : reserverAt(candidate.steps));
  }

  /// The most that the candidates from `first` on could add, as if their rooms were reserved.
  double boundFrom(std::size_t first, double parts) const {
    double net = 0;
    for (const MineCandidate& candidate : candidates_.subspan(first)) {
      const Balance mine = estimatedMineAt(candidate.steps);
      if ((parts += mine.parts) > parts_) break;
      net += mine.net + mostBonus_;
    }
    return net;
  }

  double netToBeat() const { return std::ssize(best_) < count_ ? 0 : best_.back().net; }

  // NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than there are candidates.
  void extend(std::size_t first, Balance total) {
    if (total.net > netToBeat()) {
      const auto place =
          std::ranges::find_if(best_, [&](const Found& other) { return other.net < total.net; });
      best_.insert(place, {total.net, chosen_});
      if (std::ssize(best_) > count_) best_.pop_back();
    }
    for (std::size_t index = first; index < candidates_.size() && ++branches_ < kMostBranches;
         ++index) {
      if (total.net + boundFrom(index, total.parts) <= netToBeat()) return;
      const Balance more = total + balanceOf(candidates_[index]);
      if (more.parts > parts_) continue;
      chosen_.push_back(candidates_[index]);
      extend(index + 1, more);
      chosen_.pop_back();
    }
  }

  std::span<const MineCandidate> candidates_;
  double parts_;
  int count_;
  double mostBonus_ = 0;
  int branches_ = 0;
  std::vector<MineCandidate> chosen_;
  std::vector<Found> best_;
};

}  // namespace

std::vector<std::vector<MineCandidate>> promisingSets(std::span<const MineCandidate> candidates,
                                                      double parts, int count) {
  return Knapsack(candidates, parts, count).run();
}

}  // namespace bastion
