#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/bitboard.hpp"
#include "plan/figures.hpp"
#include "plan/stamp.hpp"
#include "room/room.hpp"
#include "room/structures.hpp"

namespace bastion {

/// Efforts in work units, each of which takes under a millisecond.
inline constexpr int kQuickEffort = 8;
inline constexpr int kNormalEffort = 100;
inline constexpr int kThoroughEffort = 3800;
inline constexpr int kMostEffort = 1'000'000;

/// The hits of a wall or rampart.
struct Strength {
  Position at;
  int hits = 0;
};

/// What must be inside the perimeter, beside the core.
struct Enclose {
  bool controller = false;
  bool sources = false;
  bool mineral = false;
  Bitboard tiles;

  bool any() const { return controller || sources || mineral || tiles.any(); }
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
  /// Structures that stand but may go. Each is reused where that pays.
  Structures standing = {};
  /// The hits of those `standing` walls and ramparts that are worth more than their site.
  std::vector<Strength> strengths = {};
  /// Kept walls count as standing where they shut off a source, the upgraders or every exit.
  bool keptWallsGiveWay = false;
  /// A road to the exits of each side.
  bool exitRoads = false;
  /// A rampart on each of `Structures::key`.
  bool keyRamparts = false;
  /// For war: the controller and its upgraders inside if they can be, a second layer where the
  /// towers are weak, cover for repairers, and `keyRamparts`.
  bool fortify = false;
  /// Extensions beside the sources' miners, who fill them.
  bool sourceExtensions = false;
  /// For each tile, row by row: what remote mines earn with the storage there, in hundredths of
  /// energy a tick. Empty where they do not count. Their priority is like those of the figures.
  std::vector<int> earnings = {};
  int earningsPriority = kDefaultPriority;

  /// How many of a type the finished base may have.
  int most(Structure type) const { return limits[type].back(); }
};

/// The options as they apply to this room. `keep` loses the game's own walls and those that give
/// way, `standing` what no plan could hold, `fortify` sets `keyRamparts`, and each stamp becomes
/// its `blockOf`.
PlanOptions normalized(const Room& room, PlanOptions options);

/// Whether so many structures are kept that they decide the shape of the base.
bool isBuiltUp(const PlanOptions& options);

/// Why the options contradict the room or each other, if they do.
std::optional<Error> checkOptions(const Room& room, const PlanOptions& given);

}  // namespace bastion
