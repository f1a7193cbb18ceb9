// Any rooms around any base give mines whose roads lead to the storage and whose ledger adds up,
// however the search is sliced, and earnings that the planner accepts.

#include "colony/earnings.hpp"
#include "plan/options.hpp"
#include "require.hpp"
#include "support/colony_rules.hpp"

namespace bastion::testing {

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Dice dice(0, {data, size});
  const int extra = dice.between(0, 9);
  const Colony colony = randomColony(dice);
  const Remotes remotes = searchRemotes(colony);
  const std::string broken = checkRemotes(colony, remotes);
  require(broken.empty(), broken);
  if (extra == 0)
    require(isSameResult(remotes, searchRemotes(colony, true)), "a resumed search differs");
  if (extra == 1) {
    PlanOptions options;
    options.earnings = earningsByTile(colony.home, colony.around);
    require(!checkOptions(colony.home, options), "the planner refuses the earnings");
  }
  return 0;
}

}  // namespace bastion::testing
