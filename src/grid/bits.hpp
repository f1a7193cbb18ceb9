#pragma once

#include <bit>
#include <iterator>

namespace bastion {

/// The indices of a word's set bits, the lowest first, each plus `offset`.
template <class Word>
class Bits {
 public:
  [[gnu::always_inline]] explicit Bits(Word word, int offset = 0) : word_(word), offset_(offset) {}

  [[gnu::always_inline]] Bits begin() const { return *this; }
  [[gnu::always_inline]] static std::default_sentinel_t end() { return {}; }
  [[gnu::always_inline]] int operator*() const { return offset_ + std::countr_zero(word_); }
  [[gnu::always_inline]] void operator++() { word_ &= word_ - 1; }
  [[gnu::always_inline]] bool operator==(std::default_sentinel_t /*end*/) const {
    return word_ == 0;
  }

 private:
  Word word_;
  int offset_;
};

}  // namespace bastion
