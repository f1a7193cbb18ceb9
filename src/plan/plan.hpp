#pragma once

#include <optional>
#include <vector>

#include "grid/geometry.hpp"
#include "plan/figures.hpp"
#include "room/rules.hpp"
#include "room/structure_type.hpp"

namespace bastion {

struct Building {
  Position at;
  /// The controller level at which it is built.
  int rcl = 0;

  bool operator==(const Building&) const = default;
};

/// Where creeps stand for good.
struct Spots {
  std::optional<Position> hub;
  /// A miner for each source, in the room's order.
  std::vector<Position> miners;
  std::optional<Position> mineralMiner;
  std::vector<Position> upgraders;
  std::vector<Position> fillers;

  bool operator==(const Spots&) const = default;
};

struct Plan {
  /// Each list is in build order.
  ByStructure<std::vector<Building>> buildings;
  Spots spots;
  /// The two labs that feed the others.
  std::vector<Position> inputLabs;
  Figures figures;

  bool operator==(const Plan&) const = default;
};

}  // namespace bastion
