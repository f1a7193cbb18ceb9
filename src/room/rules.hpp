#pragma once

// The numbers of the game that shape a base.

#include <algorithm>

#include "room/structure_type.hpp"

namespace bastion {

/// How far creeps shoot, repair and upgrade, also through walls.
inline constexpr int kCreepRange = 3;
/// How far a lab reaches the labs that it reacts from.
inline constexpr int kLabRange = 2;
/// A reaction takes two labs for its inputs and one for its product.
inline constexpr int kLeastLabs = 3;
/// A nuke hits the tiles within this range, so it can hit two that are twice as far apart.
inline constexpr int kNukeRange = 2;
inline constexpr int kNukeSpan = 2 * kNukeRange;

/// Ticks for a step of a loaded hauler with one MOVE for two CARRY.
inline constexpr int kRoadTicks = 1;
inline constexpr int kPlainTicks = 2;
inline constexpr int kSwampTicks = 10;

/// Upkeep in thousandths of energy a tick.
inline constexpr int kRampartUpkeep = 30;
inline constexpr int kRoadUpkeep = 1;
inline constexpr int kSwampRoadUpkeep = 5;
inline constexpr int kTunnelUpkeep = 150;

/// The energy to build each type on plain ground, and the hits that one energy repairs.
inline constexpr ByStructure<int> kBuildEnergy{{15'000, 3'000, 5'000, 30'000, 100'000, 50'000,
                                                100'000, 100'000, 100'000, 8'000, 5'000, 1, 5'000,
                                                5'000, 300, 1}};
inline constexpr int kHitsPerEnergy = 100;

/// The energy that a spawn holds, a tower, and an extension at each level.
inline constexpr int kSpawnEnergy = 300;
inline constexpr int kTowerEnergy = 1000;
inline constexpr Allowance kExtensionEnergy{50, 50, 50, 50, 50, 50, 100, 200};

/// A nuke's damage on its own tile and on the others in `kNukeRange`.
inline constexpr int kNukeCenterDamage = 10'000'000;
inline constexpr int kNukeDamage = 5'000'000;
inline constexpr Allowance kMostRampartHits{0,          300'000,    1'000'000,   3'000'000,
                                            10'000'000, 30'000'000, 100'000'000, 300'000'000};

inline constexpr int kTowerBestDamage = 600;
inline constexpr int kTowerBestRange = 5;
inline constexpr int kTowerWorstRange = 20;
/// The damage that a tower loses with each tile between those ranges.
inline constexpr int kTowerFalloff = 30;

constexpr int towerDamage(int range) {
  return kTowerBestDamage -
         kTowerFalloff * (std::clamp(range, kTowerBestRange, kTowerWorstRange) - kTowerBestRange);
}

}  // namespace bastion
