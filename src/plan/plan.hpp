#pragma once

#include <optional>
#include <vector>

#include "grid/geometry.hpp"
#include "room/rules.hpp"
#include "room/structure.hpp"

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
  /// One for each source, in the room's order.
  std::vector<Position> miners;
  std::optional<Position> mineralMiner;
  std::vector<Position> upgraders;
  std::vector<Position> fillers;

  bool operator==(const Spots&) const = default;
};

/// What plans are compared by, in integers.
struct Figures {
  /// In place of `haul`: there is no way to a source or the controller.
  static constexpr int kNoWay = -1;

  /// The tiles that must be fortified, whether or not the plan does so.
  int ramparts = 0;
  /// Ticks from the storage, summed over the `refillCount` spawns, extensions and towers in reach.
  int refillTicks = 0;
  int refillCount = 0;
  /// Ticks from the storage to each source and to upgrading range, summed.
  int haul = 0;
  /// The damage of all towers on the worst tile from which the perimeter can be hit in melee.
  int towers = 0;
  /// Thousandths of energy a tick, for those ramparts and all roads.
  int upkeep = 0;

  bool operator==(const Figures&) const = default;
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
