#pragma once

// The elements of blocks that are no structs of the library. bindings/facts prints the layout of
// every element for TypeScript.

#include "grid/geometry.hpp"

namespace bastion::bindings {

/// One structure of a plan or of an option.
struct Piece {
  /// An index into `kStructures`.
  int type;
  Position at;
  /// The structure's level or its hits, where the list has any.
  int number;
};

/// Opens each reward in a block of them. The indices of the reward's tiles follow it.
struct RewardHeader {
  int worth;
  int tileCount;
};

}  // namespace bastion::bindings
