#pragma once

#include <span>
#include <vector>

#include "running/premises.hpp"

namespace bastion {

/// A connected stretch of the perimeter.
struct Section {
  /// Its ramparts and walls, and those of them on which a defender can stand.
  std::vector<Position> walls;
  std::vector<Position> posts;
  std::vector<Position> attackSpots;
  /// The sides from which attackers get to it, as the game's constants: 1, 3, 5 and 7 from north.
  std::vector<int> exits;
  /// Of all towers, on its worst attack spot.
  int towerDamage = 0;
};

std::vector<Section> sectionsOf(const Premises& base);

/// The storage, the terminal, the spawns and the towers.
std::vector<Position> keyRampartsOf(const Premises& base);

/// The tiles on which attackers can hit a creep.
Bitboard tilesUnderFire(const Premises& base);

struct Cover {
  Position at;
  int hits = 0;
};

/// The ramparts that save what is worth it from all of these landings, the most valuable first.
std::vector<Cover> nukeRamparts(const Premises& base, std::span<const Position> landings);

}  // namespace bastion
