#pragma once

#include "room/structure_type.hpp"

namespace bastion {

/// The first level that allows `count` structures, or the top level if none does.
constexpr int levelAllowing(const Allowance& allowance, int count) {
  int level = 1;
  while (level < kTopLevel && allowance[level - 1] < count) ++level;
  return level;
}

}  // namespace bastion
