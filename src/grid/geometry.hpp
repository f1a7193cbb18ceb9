#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace bastion {

struct Position {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Position, Position) = default;
  friend constexpr Position operator+(Position a, Position b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Position operator-(Position a, Position b) { return {a.x - b.x, a.y - b.y}; }
};

/// Steps between two positions where diagonal steps are allowed.
constexpr int range(Position a, Position b) {
  return std::max(std::max(a.x - b.x, b.x - a.x), std::max(a.y - b.y, b.y - a.y));
}

/// A rectangle that includes all four of its sides.
struct Region {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  /// A region with no tile. Once it includes a tile, it holds that tile alone.
  static constexpr Region none() { return {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN}; }

  static constexpr Region around(Position at, int radius) {
    return {at.x - radius, at.y - radius, at.x + radius, at.y + radius};
  }

  constexpr Region including(Position at) const {
    return {std::min(left, at.x), std::min(top, at.y), std::max(right, at.x),
            std::max(bottom, at.y)};
  }
  /// The tiles that both regions hold.
  constexpr Region operator&(Region other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  constexpr bool any() const { return left <= right && top <= bottom; }
  constexpr bool contains(Position at) const {
    return at.x >= left && at.x <= right && at.y >= top && at.y <= bottom;
  }
};

inline constexpr int kRoomSide = 50;
inline constexpr int kMaxSide = 1024;

/// The extent of a grid, whose tiles are indexed `y * width + x`.
struct Size {
  int width = kRoomSide;
  int height = kRoomSide;

  friend constexpr bool operator==(Size, Size) = default;
  constexpr int tileCount() const { return width * height; }
  constexpr int indexOf(Position at) const { return at.y * width + at.x; }
  constexpr Position positionOf(int index) const { return {index % width, index / width}; }
  constexpr bool contains(Position at) const {
    return Region{0, 0, width - 1, height - 1}.contains(at);
  }
};

/// Directions run clockwise from north, as the game's constants do, but count from 0.
inline constexpr int kDirectionCount = 8;
inline constexpr std::array<Position, kDirectionCount> kSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr int opposite(int direction) { return direction ^ 4; }

/// Each value is the set of its directions, one bit a direction.
enum class Neighbors : std::uint8_t { kFour = 0x55, kEight = 0xFF };

}  // namespace bastion
