#include "colony/choice.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/dice.hpp"

namespace bastion::testing {
namespace {

/// `set` must have the nearest first.
Balance balanceOf(const std::vector<MineCandidate>& set) {
  Balance total;
  std::set<int> reserved;
  for (const MineCandidate& mine : set) {
    total = total + estimatedMineAt(mine.steps) + Balance{mine.bonus, 0};
    if (reserved.insert(mine.room).second) total = total + reserverAt(mine.steps);
  }
  return total;
}

TEST(PromisingSets, StartWithTheBestOfAllSetsThatFit) {
  int limited = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Dice dice(seed);
    std::vector<MineCandidate> candidates(dice.between(1, 8));
    int steps = 10;
    for (MineCandidate& mine : candidates) {
      steps += dice.between(0, 35);
      mine = {0, dice.between(1, 4), steps, dice.chance(20) ? 0.3 : 0};
    }
    const int parts = dice.between(0, 500);
    double most = 0;
    for (unsigned members = 0; members < 1U << candidates.size(); ++members) {
      std::vector<MineCandidate> set;
      for (std::size_t index = 0; index < candidates.size(); ++index) {
        if ((members >> index & 1) != 0) set.push_back(candidates[index]);
      }
      if (balanceOf(set).parts <= parts) most = std::max(most, balanceOf(set).net);
    }
    const auto sets = promisingSets(candidates, parts, 3);
    EXPECT_NEAR(balanceOf(sets.front()).net, most, 1e-9) << "seed " << seed;
    for (const auto& set : sets) EXPECT_LE(balanceOf(set).parts, parts) << "seed " << seed;
    limited += most > 0 && balanceOf(candidates).parts > parts ? 1 : 0;
  }
  EXPECT_GE(limited, 50);
}

}  // namespace
}  // namespace bastion::testing
