#pragma once

// The few 128-bit operations that the library uses: SIMD128 in WebAssembly, SSE2 on x86, and what
// the compiler makes of the plain forms elsewhere.

#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace bastion::simd {

using Words [[gnu::vector_size(16)]] = std::uint64_t;
using Bytes [[gnu::vector_size(16)]] = std::uint8_t;

template <class Lane>
struct VectorOf;
template <>
struct VectorOf<std::uint8_t> {
  using Type = Bytes;
};
template <>
struct VectorOf<std::uint16_t> {
  using Type [[gnu::vector_size(16)]] = std::uint16_t;
};

template <class Vector>
Vector min(Vector a, Vector b) {
  return a < b ? a : b;
}

template <class Vector>
Vector max(Vector a, Vector b) {
  return a > b ? a : b;
}

template <class Vector>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

inline bool any(Words words) {
#if defined(__wasm_simd128__)
  return wasm_v128_any_true(reinterpret_cast<v128_t>(words));
#else
  return (words[0] | words[1]) != 0;
#endif
}

/// One bit for each of the 16 bytes at `from`: whether it shares a bit with `bits`.
inline std::uint64_t testBytes(const std::uint8_t* from, std::uint8_t bits) {
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(reinterpret_cast<v128_t>((load<Bytes>(from) & bits) == 0)) ^ 0xFFFFU;
#elif defined(__SSE2__)
  return _mm_movemask_epi8(reinterpret_cast<__m128i>((load<Bytes>(from) & bits) == 0)) ^ 0xFFFF;
#else
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  constexpr std::uint64_t kGather = 0x0102040810204080;
  const auto testEight = [bits](const std::uint8_t* eight) {
    const std::uint64_t word = load<std::uint64_t>(eight) & (kOnes * bits);
    const std::uint64_t nonZero = (((word & (kOnes * 0x7F)) + kOnes * 0x7F) | word) >> 7;
    return ((nonZero & kOnes) * kGather) >> 56;
  };
  return testEight(from) | testEight(from + 8) << 8;
#endif
}

}  // namespace bastion::simd
