#pragma once

#include <cstdint>
#include <random>

#include "grid/board.hpp"

namespace bastion::testing {

/// Seeded draws that are the same with every standard library, as its distributions are not.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  /// A number from `least` to `most`, both included.
  int between(int least, int most) {
    return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
  }
  bool chance(int percent) { return between(0, 99) < percent; }

  Position position(Size size, int margin = 0) {
    return {between(margin, size.width - 1 - margin), between(margin, size.height - 1 - margin)};
  }
  Mask mask(Size size, int percent) {
    return sampleMask(size, [&](Position /*at*/) { return chance(percent); });
  }
  Mask bytes(Size size, int least, int most) {
    Mask values(size.tileCount());
    for (auto& value : values) value = between(least, most);
    return values;
  }

 private:
  std::mt19937 engine_;
};

}  // namespace bastion::testing
