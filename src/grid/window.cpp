#include "grid/window.hpp"

namespace bastion {
namespace {

/// `Window::groups` for each set of bits.
constexpr auto kGroups = [] {
  constexpr unsigned kMiddle = 0b000'010'000;
  constexpr unsigned kNotLeft = 0b110'110'110;
  constexpr unsigned kNotRight = 0b011'011'011;
  std::array<std::uint8_t, 512> groups{};
  for (unsigned window = 0; window < groups.size(); ++window) {
    for (unsigned left = window & ~kMiddle; left != 0; ++groups[window]) {
      for (unsigned fresh = left & -left; fresh != 0; fresh &= left) {
        left &= ~fresh;
        fresh |= (fresh & kNotRight) << 1 | (fresh & kNotLeft) >> 1;
        fresh |= fresh << 3 | fresh >> 3;
      }
    }
  }
  return groups;
}();

}  // namespace

int Window::groups() const { return kGroups[bits_]; }

}  // namespace bastion
