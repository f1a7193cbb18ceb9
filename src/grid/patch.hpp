#pragma once

// These types serve inner loops that go over one small part of a room again and again. A `Frame`
// cuts it out of boards as `Patch`es, with four rows to a `Strip` if they are narrow, and else two.

#include "grid/band.hpp"

namespace bastion {

/// What a board has in a `Frame`.
struct Patch {
  /// Empty bytes on either side, for the rows above the first and below the last.
  static constexpr int kMargin = sizeof(Strip);

  alignas(Strip) std::array<std::uint8_t, sizeof(Bitboard) + 2 * kMargin> bytes{};
};

/// Where a `Strip` lies in a patch. What is dilated must lie in the frame's area.
struct PatchPlace {
  int offset = 0;
  /// The bytes of a row.
  int stride = 0;

  [[gnu::always_inline]] Strip of(const Patch& patch) const { return {wordsAt(patch, 0)}; }
  /// The patch's tiles and their eight neighbours.
  [[gnu::always_inline]] Strip dilated(const Patch& patch) const {
    const simd::Words joined = wordsAt(patch, -stride) | wordsAt(patch, 0) | wordsAt(patch, stride);
    return {joined | (joined + joined) | joined >> 1};
  }
  /// The tiles that have one of the patch's to their north, east, south or west.
  [[gnu::always_inline]] Strip sides(const Patch& patch) const {
    const simd::Words middle = wordsAt(patch, 0);
    return {wordsAt(patch, -stride) | wordsAt(patch, stride) | (middle + middle) | middle >> 1};
  }
  [[gnu::always_inline]] void put(Patch& patch, Strip strip) const {
    simd::store(patch.bytes.data() + offset, strip.words);
  }

  [[gnu::always_inline]] simd::Words wordsAt(const Patch& patch, int further) const {
    return simd::load<simd::Words>(patch.bytes.data() + offset + further);
  }
};

/// A rectangle that holds an area, and the tiles beside it.
class Frame {
 public:
  struct Iterator {
    PatchPlace at;

    PatchPlace operator*() const { return at; }
    void operator++() { at.offset += sizeof(Strip); }
    bool operator!=(int endOffset) const { return at.offset < endOffset; }
  };

  explicit Frame(const Bitboard& area);

  Iterator begin() const { return {{Patch::kMargin, stride_}}; }
  int end() const { return end_; }

  void cut(const Bitboard& board, Patch& patch) const;
  Bitboard boardOf(const Patch& patch) const;
  /// Whether `patch` has `tile`, which must lie in the area.
  bool has(const Patch& patch, Tile tile) const {
    const int bit = (tile & 63) + 1 - left_;
    return (patch.bytes[Patch::kMargin + ((tile >> 6) - firstRow_) * stride_ + bit / 8] >> bit % 8 &
            1) != 0;
  }

  /// The tiles in the strips that `stripAt` gives.
  template <class StripAt>
  int count(StripAt stripAt) const {
    int total = 0;
    for (const PatchPlace at : *this) total += stripAt(at).count();
    return total;
  }
  template <class StripAt>
  void assign(Patch& patch, StripAt stripAt) const {
    for (const PatchPlace at : *this) at.put(patch, stripAt(at));
  }
  /// Sets `holes` to the tiles that `ring`, in the area, shuts in against steps to the four sides.
  void findHoles(const Patch& ring, Patch& holes) const;

 private:
  int rowCount() const { return (end_ - Patch::kMargin) / stride_; }

  /// The area's first column, which is a patch's second.
  int left_;
  int firstRow_;
  int stride_;
  int end_;
};

}  // namespace bastion
