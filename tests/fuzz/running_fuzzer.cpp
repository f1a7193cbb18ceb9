// Any structures at any level give a runbook, a fill route and nuke ramparts that keep their
// promises.

#include "require.hpp"
#include "support/random_bases.hpp"

namespace bastion::testing {

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Dice dice(0, {data, size});
  const std::string broken = runRandomBase(dice);
  require(broken.empty(), broken);
  return 0;
}

}  // namespace bastion::testing
