#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grid/bits.hpp"
#include "grid/geometry.hpp"
#include "grid/result.hpp"

namespace bastion {

/// A byte for each tile, indexed `y * width + x`.
using Mask = std::vector<std::uint8_t>;
using MaskView = std::span<const std::uint8_t>;

/// The bit of a terrain byte that means wall. The others, such as swamp, do not matter here.
inline constexpr std::uint8_t kWallBit = 1;

/// Where one can walk on a grid of any size. It does not own its masks.
struct Board {
  Size size = {};
  MaskView walls = {};
  Neighbors neighbors = Neighbors::kEight;
  /// For each tile, the directions in which a thin wall stands. Empty where there are none.
  MaskView brokenLinks = {};

  bool isWall(int tile) const { return (walls[tile] & kWallBit) != 0; }
  /// Whether a `Bitboard` can stand in for this board.
  bool isPlainRoom() const {
    return size == Size{} && neighbors == Neighbors::kEight && brokenLinks.empty();
  }
};

std::optional<Error> checkSize(Size size);
/// Checks the size, and that each mask is empty or has a byte for each tile. `walls` is required.
std::optional<Error> checkBoard(const Board& board, std::initializer_list<MaskView> masks = {});

template <std::predicate<Position> Predicate>
Mask sampleMask(Size size, Predicate isMember) {
  Mask mask(size.tileCount());
  for (int tile = 0; tile < size.tileCount(); ++tile) {
    mask[tile] = isMember(size.positionOf(tile)) ? 1 : 0;
  }
  return mask;
}

bool hasMembers(MaskView mask);

/// The members of `mask` and all tiles within `radius` of one, walls or not. Linear in the tiles.
Mask dilateMask(Size size, MaskView mask, int radius);

/// The steps that can be taken from each tile of a board. Steps lead off walls, but not onto them.
class Links {
 public:
  explicit Links(const Board& board);

  /// One bit for each direction that is open from `tile`.
  unsigned from(int tile) const { return open_[tile]; }
  /// What a step in `direction` adds to a tile's index.
  int offset(int direction) const { return offsets_[direction]; }

  template <class Visit>
  void forEachNeighbor(int tile, Visit visit) const {
    for (const int direction : Bits(from(tile))) visit(tile + offset(direction));
  }

  /// The members of `seeds` and all that steps over members of `passable` lead to from them.
  Mask flood(MaskView seeds, MaskView passable) const;
  /// The members of `mask` and the tiles one step from them.
  Mask grow(MaskView mask) const;

 private:
  int tileCount_;
  std::array<int, kDirectionCount> offsets_{};
  Mask open_;
};

}  // namespace bastion
