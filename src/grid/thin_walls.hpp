#pragma once

// Thin walls stand between tiles. A link joins the centers of two neighbouring tiles, and a line
// joins two lattice points, each the top left corner of the tile with its coordinates.

#include <span>
#include <vector>

#include "grid/board.hpp"
#include "grid/geometry.hpp"
#include "grid/result.hpp"

namespace bastion {

/// A thin wall. Its ends may be any lattice points, on the grid or off it, and may be the same.
struct Line {
  Position p1 = {};
  Position p2 = {};
};

struct TileLinks {
  int tile = 0;
  /// One bit for each direction.
  unsigned directions = 0;
};

/// The links that `line` crosses or touches, each from both of its ends. Exact, and linear in the
/// length of the line's part on the grid. `size` must pass `checkSize`.
std::vector<TileLinks> linksTouchedBy(Size size, Line line);

/// `Board::brokenLinks` for these lines.
Result<Mask> breakLines(Size size, std::span<const Line> lines);

}  // namespace bastion
