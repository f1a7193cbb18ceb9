#pragma once

#include "block.hpp"

namespace bastion::bindings {

/// An unsigned number for each tile. The length of the block tells how wide a number is.
using TileValues = Block<struct TileValue>;

template <class Number>
TileValues copyToTileValues(const std::vector<Number>& numbers) {
  return {copyToBlock(numbers).address};
}

}  // namespace bastion::bindings
