#pragma once

#include <bit>
#include <cstdint>

namespace bastion {

/// SplitMix64. The standard library's distributions differ between platforms; this does not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) { state_ = next(); }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }
  /// A number from 0 up to, but not including, `bound`.
  int below(int bound) { return static_cast<int>((next() >> 32) * bound >> 32); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool chance(int percent) { return below(100) < percent; }
  bool coin() { return chance(50); }
  /// 0 half of the time, 1 a quarter of the time, and so on.
  int geometric() { return std::countr_zero(next()); }

 private:
  std::uint64_t state_;
};

}  // namespace bastion
