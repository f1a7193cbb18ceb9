#pragma once

// The level at which each container and road starts to pay. Until the storage stands, every 1,000
// energy that is built holds the controller back by some 60 ticks, so only what pays within about a
// level comes that early.

#include "room/room.hpp"
#include "room/structures.hpp"

namespace bastion {

/// A miner's container saves the energy a tick that a pile loses. Level 1 takes only 200 energy.
inline constexpr int kSourceContainerLevel = 2;
/// The upgraders' container, and the storage's stand-in, take longer to pay than level 2 lasts.
inline constexpr int kSupplyContainerLevel = 3;
/// Any other container, such as a fast filler's, needs a storage to be filled from.
inline constexpr int kSpareContainerLevel = 4;

/// Five extensions are filled too seldom for a street. Ten are not, and a tower repairs it.
inline constexpr int kStreetLevel = 3;
/// The level of a haul road that `paysEarly`: mostly the controller's, or one through a swamp.
inline constexpr int kEarlyHaulLevel = 3;
/// A source's road on plain ground takes 30,000 ticks to pay, which is as long as level 4 lasts.
inline constexpr int kHaulLevel = 4;
/// A road that only closes a loop pays once fillers are many enough to meet.
inline constexpr int kLoopLevel = 4;
/// Remote mines pay once there is a storage to haul to.
inline constexpr int kExitRoadLevel = 4;
/// Ramparts last once a storage pays for them.
inline constexpr int kPerimeterLevel = 4;
/// Few creeps walk to the perimeter until it takes millions of hits.
inline constexpr int kDefenseRoadLevel = 5;

/// Whether the roads of `way`, which leads from the storage to `end`, soon save their price in
/// smaller haulers for the energy of so many `sources`.
bool paysEarly(const Room& room, Structures structures, const Bitboard& way, Tile end, int sources);

}  // namespace bastion
