#include "grid/thin_walls.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace bastion {
namespace {

using Wide = std::int64_t;

/// A line with a larger offset passes no grid, and one with a smaller overflows nothing.
constexpr Wide kLargestOffset = Wide{1} << 48;
/// A touched link starts at most 2 tiles beside the line, and rounding adds 1.
constexpr int kReach = 3;

/// A line in half tiles, where lattice points are even and the centers of tiles are odd.
struct HalfTileLine {
  Wide dx, dy, offset;
  Wide left, top, right, bottom;

  /// A number whose sign tells on which side of the endless line a tile's center lies.
  Wide side(Position tile) const {
    return dx * (2 * tile.y + 1) - dy * (2 * tile.x + 1) + 2 * offset;
  }

  /// Since a line ends on lattice points, a link that meets the endless line meets the line itself
  /// exactly when the link's middle is in the line's bounding box.
  bool touches(Position from, Position to) const {
    const Position middle = from + to + Position{1, 1};
    if (middle.x < left || middle.x > right || middle.y < top || middle.y > bottom) return false;
    return std::min(side(from), side(to)) <= 0 && std::max(side(from), side(to)) >= 0;
  }
};

HalfTileLine inHalfTiles(Line line) {
  const Wide x1 = line.p1.x;
  const Wide y1 = line.p1.y;
  const Wide x2 = line.p2.x;
  const Wide y2 = line.p2.y;
  return {.dx = x2 - x1,
          .dy = y2 - y1,
          .offset = x1 * y2 - x2 * y1,
          .left = 2 * std::min(x1, x2),
          .top = 2 * std::min(y1, y2),
          .right = 2 * std::max(x1, x2),
          .bottom = 2 * std::max(y1, y2)};
}

std::uint8_t touchedDirections(Size size, const HalfTileLine& line, Position from) {
  std::uint8_t directions = 0;
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    const Position to = from + kSteps[direction];
    if (size.contains(to) && line.touches(from, to)) directions |= 1U << direction;
  }
  return directions;
}

}  // namespace

std::vector<TileLinks> linksTouchedBy(Size size, Line line) {
  std::vector<TileLinks> touched;
  const HalfTileLine exact = inHalfTiles(line);
  if (exact.offset > kLargestOffset || exact.offset < -kLargestOffset) return touched;

  // Walks along the axis on which the line is longer, and tests a narrow band across it.
  const bool isSteep = std::abs(exact.dy) > std::abs(exact.dx);
  const auto tileAt = [isSteep](Wide along, Wide across) {
    const Position at{static_cast<int>(along), static_cast<int>(across)};
    return isSteep ? Position{at.y, at.x} : at;
  };
  const Position extent = tileAt(size.width, size.height);
  const Wide first = std::max<Wide>((isSteep ? exact.top : exact.left) / 2 - 1, 0);
  const Wide last = std::min<Wide>((isSteep ? exact.bottom : exact.right) / 2, extent.x - 1);
  const Wide sidePerTile = isSteep ? -2 * exact.dy : 2 * exact.dx;
  for (Wide along = first; along <= last; ++along) {
    const Wide middle = sidePerTile == 0 ? line.p1.y : -exact.side(tileAt(along, 0)) / sidePerTile;
    const Wide end = std::min<Wide>(middle + kReach, extent.y - 1);
    for (Wide across = std::max<Wide>(middle - kReach, 0); across <= end; ++across) {
      const Position from = tileAt(along, across);
      const std::uint8_t directions = touchedDirections(size, exact, from);
      if (directions != 0) touched.push_back({size.indexOf(from), directions});
    }
  }
  return touched;
}

Result<Mask> breakLines(Size size, std::span<const Line> lines) {
  if (auto error = checkSize(size)) return *error;
  Mask broken(size.tileCount());
  for (const Line& line : lines) {
    for (const auto [tile, directions] : linksTouchedBy(size, line)) broken[tile] |= directions;
  }
  return broken;
}

}  // namespace bastion
