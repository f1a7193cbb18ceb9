#pragma once

// Where creeps can appear and wait without being in anyone's way.

#include <vector>

#include "grid/walks.hpp"
#include "running/premises.hpp"

namespace bastion {

struct SpawnWays {
  Position at;
  /// The game's constants, from 1 for north, the best first.
  std::vector<int> directions;
};

struct BoostSpot {
  Position lab;
  Position spot;
};

/// The ground of a base while all of its creeps are parked.
class Lanes {
 public:
  explicit Lanes(const Premises& base);

  std::vector<SpawnWays> spawnDirections() const;
  /// The best first: those that shut nothing off, or if there are none, the one that does the
  /// least.
  std::vector<BoostSpot> boostSpots() const;
  /// The nearest first. Creeps on all of them at once shut nothing off, and none is one of `taken`.
  std::vector<Position> parking(const Bitboard& taken) const;
  /// A safe 2 by 2, or none.
  std::vector<Position> muster() const;

 private:
  const Premises& base_;
  /// What creeps get to; without leaving the perimeter; and without being shot at. Before there is
  /// a perimeter, these are the same.
  Bitboard walk_;
  Bitboard inside_;
  Bitboard safe_;
  Steps steps_;
};

}  // namespace bastion
