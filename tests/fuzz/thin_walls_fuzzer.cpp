// A line must break exactly the links that a test of every link finds, wherever its ends are.

#include <array>
#include <climits>

#include "require.hpp"
#include "support/dice.hpp"
#include "support/line_oracle.hpp"

namespace bastion::testing {

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Dice dice(0, {data, size});
  const Size grid{dice.between(1, 12), dice.between(1, 12)};
  const auto coordinate = [&] {
    return dice.chance(30) ? dice.between(INT_MIN + 1, INT_MAX) : dice.between(-3, 15);
  };
  Line line{{coordinate(), coordinate()}, {coordinate(), coordinate()}};
  // Far ends seldom have the grid between them unless they are made to.
  if (dice.chance(30)) {
    const auto mirrored = [&](int from) {
      return static_cast<int>(
          std::min<std::int64_t>(std::int64_t{dice.between(0, 24)} - from, INT_MAX));
    };
    line.p2 = {mirrored(line.p1.x), mirrored(line.p1.y)};
  }
  require(*breakLines(grid, std::array{line}) == brokenByTestingEveryLink(grid, line),
          "the line breaks other links than it touches");
  return 0;
}

}  // namespace bastion::testing
