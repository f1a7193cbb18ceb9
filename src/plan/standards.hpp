#pragma once

// What a good base keeps to, beyond the rules of the game. The stages aim at these numbers and the
// checks hold plans to them.

namespace bastion {

/// The extensions of level 2 and the first tower are within this range of the first spawn.
inline constexpr int kEarlyRange = 8;
inline constexpr int kEarlyExtensionLevel = 2;
inline constexpr int kEarlyTowerLevel = 3;
/// No tunnel is dug before this level, unless something cannot be reached without it.
inline constexpr int kTunnelLevel = 6;
/// No lab is more ticks than this from the storage.
inline constexpr int kFarthestLabTicks = 12;
/// A tick to a lab costs more the farther the lab is. At this many ticks, it costs its weight.
inline constexpr int kUsualLabTicks = 3;
/// The most labs that share one pair of inputs.
inline constexpr int kLabCluster = 10;
/// The factory and the power spawn are within this range of the hub tile.
inline constexpr int kHubRange = 2;
/// Upgraders have at least this many tiles beside their link, and a full block is all around it.
inline constexpr int kUpgraderSpots = 3;
inline constexpr int kUpgraderBlock = 8;
/// Beyond this range of the controller, a link saves the upgraders too little.
inline constexpr int kFarthestUpgraderLink = 8;
/// No tower is more ticks than this from the storage.
inline constexpr int kFarthestTowerTicks = 15;
/// On the weakest attack spot, towers deal this much each on average. A small healed squad ignores
/// less, and below `kLeastTowerDamage` so does a single boosted pair.
inline constexpr int kGoodTowerDamage = 300;
inline constexpr int kLeastTowerDamage = 250;
/// One nuke hits no more towers than this.
inline constexpr int kMostNukedTowers = 3;
/// Upgraders at work lengthen the way to an exit by no more steps than this.
inline constexpr int kLongestDetour = 4;
/// From this few steps to an exit, attackers slip out of the room to heal.
inline constexpr int kDoorstep = 3;

}  // namespace bastion
