#pragma once

// Where creeps can appear and wait without being in anyone's way.

#include <vector>

#include "grid/walks.hpp"
#include "running/base_at_level.hpp"

namespace bastion {

struct SpawnDirections {
  Position at;
  /// The game's direction constants, from 1 for north, the best first.
  std::vector<int> directions;
};

struct BoostSpot {
  Position lab;
  Position spot;
};

/// The ground of a base while all of its creeps are parked.
class FreeGround {
 public:
  explicit FreeGround(const BaseAtLevel& base);

  std::vector<SpawnDirections> spawnDirections() const;
  /// The spots that shut nothing off, the best first, or else the one that shuts off the least.
  std::vector<BoostSpot> boostSpots() const;
  /// Tiles outside `taken`, the nearest first. Creeps on all of them at once shut nothing off.
  std::vector<Position> parking(const Bitboard& taken) const;
  /// A safe 2 by 2 in which defenders form up, or no tiles.
  std::vector<Position> muster() const;

 private:
  const BaseAtLevel& base_;
  /// The tiles that creeps reach: at all, without leaving the perimeter, and without being shot at.
  /// Before there is a perimeter, the three are the same.
  Bitboard walk_;
  Bitboard inside_;
  Bitboard safe_;
  Steps steps_;
};

}  // namespace bastion
