#pragma once

#include <cstdint>
#include <span>

#include "grid/random.hpp"

namespace bastion::testing {

/// Choices that a fuzzer's bytes make for as long as they last, and then a seeded generator.
class Dice {
 public:
  explicit Dice(std::uint64_t seed, std::span<const std::uint8_t> bytes = {})
      : random_(seed), bytes_(bytes) {}

  int between(int least, int most) {
    const std::uint64_t count = std::int64_t{most} - least + 1;
    if (bytes_.empty())
      return static_cast<int>(least + static_cast<std::int64_t>(random_.next() % count));
    std::uint64_t value = 0;
    for (std::uint64_t range = 1; range < count && !bytes_.empty(); range <<= 8) {
      value = value << 8 | bytes_.front();
      bytes_ = bytes_.subspan(1);
    }
    return static_cast<int>(least + static_cast<std::int64_t>(value % count));
  }
  bool chance(int percent) { return between(0, 99) >= 100 - percent; }
  /// A generator for bulk choices, which would use the bytes up.
  bastion::Random fork() { return bastion::Random(between(0, 0xFFFFFF)); }

 private:
  bastion::Random random_;
  std::span<const std::uint8_t> bytes_;
};

}  // namespace bastion::testing
