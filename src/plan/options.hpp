#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/bitboard.hpp"
#include "room/room.hpp"
#include "room/structures.hpp"

namespace bastion {

/// Efforts in work units, each of which takes under a millisecond.
inline constexpr int kQuickEffort = 8;
inline constexpr int kNormalEffort = 100;
inline constexpr int kThoroughEffort = 3800;
inline constexpr int kMostEffort = 1'000'000;

/// How much each figure matters, in percent of the default, from 0 to `kHighestPriority`.
struct Priorities {
  int ramparts = 100;
  int refill = 100;
  int haul = 100;
  int towers = 100;
  int upkeep = 100;
};

inline constexpr int kHighestPriority = 10'000;

/// A block of structures that is placed as a whole, in any of its eight orientations.
struct Stamp {
  /// Relative to any origin.
  ByStructure<std::vector<Position>> buildings;
  /// Where creeps stand to fill it.
  std::vector<Position> fillers;
};

/// What must be inside the perimeter, beside the core.
struct Enclose {
  bool controller = false;
  bool sources = false;
  bool mineral = false;
  Bitboard tiles;
};

struct PlanOptions {
  int effort = kNormalEffort;
  std::uint32_t seed = 0;
  Priorities priorities;
  /// Structures that stay where they are.
  Structures keep;
  /// Tiles to leave empty.
  Bitboard avoid;
  /// Where the storage goes.
  std::optional<Position> anchor;
  /// The tiles that attackers come from. The default is every exit.
  std::optional<Bitboard> exits;
  Enclose enclose;
  bool fastFiller = false;
  std::vector<Stamp> stamps;
  /// No nuke hits two spawns. Without it, none hits all of three.
  bool nukeSpacing = false;
  /// Constructed walls for the perimeter tiles where no defender needs to stand.
  bool walls = false;
  Limits limits = kGameLimits;

  /// How many of a type the finished base may have.
  int most(Structure type) const { return limits[type].back(); }
};

/// Why the options contradict the room or each other, if they do.
std::optional<Error> checkOptions(const Room& room, const PlanOptions& options);

}  // namespace bastion
