#pragma once

// What a good base keeps to, beyond the rules of the game. The stages aim at these numbers and the
// checks hold plans to them.

namespace bastion {

/// The extensions of level 2 and the first tower are within this range of the first spawn.
inline constexpr int kEarlyRange = 8;
inline constexpr int kEarlyExtensionLevel = 2;
inline constexpr int kEarlyTowerLevel = 3;
/// No lab is more ticks than this from the storage.
inline constexpr int kFarthestLabTicks = 12;
/// The most labs that share one pair of inputs.
inline constexpr int kLabCluster = 10;
/// The factory and the power spawn are within this range of the hub tile.
inline constexpr int kHubRange = 2;
/// Upgraders have this many tiles beside their link.
inline constexpr int kUpgraderSpots = 3;

}  // namespace bastion
