#pragma once

#include <span>
#include <vector>

#include "running/base_at_level.hpp"

namespace bastion {

/// A connected stretch of the perimeter.
struct Section {
  /// The section's ramparts and walls, and those on which a defender can stand.
  std::vector<Position> walls;
  std::vector<Position> posts;
  std::vector<Position> attackSpots;
  /// The sides from which attackers come, as the game's constants: 1, 3, 5 and 7 from north.
  std::vector<int> exits;
  /// The damage of all towers on the section's worst attack spot.
  int towerDamage = 0;
};

std::vector<Section> sectionsOf(const BaseAtLevel& base);

/// The storage, the terminal, the spawns and the towers.
std::vector<Position> keyRampartsOf(const BaseAtLevel& base);

/// The tiles on which attackers can hit a creep.
Bitboard tilesUnderFire(const BaseAtLevel& base);

struct NukeRampart {
  Position at;
  int hits = 0;
};

/// The ramparts that save what is worth it from all of these landings, the most valuable first.
std::vector<NukeRampart> nukeRamparts(const BaseAtLevel& base, std::span<const Position> landings);

}  // namespace bastion
