#pragma once

#include <optional>

#include "plan/judge/defense.hpp"
#include "plan/plan.hpp"

namespace bastion {

/// The level of the base that is asked about, and who attacks it.
struct RunOptions {
  int rcl = kTopLevel;
  /// The tiles that attackers come from. The default is every exit.
  std::optional<Bitboard> exits = {};
};

/// Any plan at one level, read onto its room. Structures without a level get the planner's.
struct BaseAtLevel {
  BaseAtLevel(const Room& inRoom, const Plan& ofPlan, const RunOptions& options);

  /// The tiles of all creeps that stand still at this level.
  Bitboard parked() const { return fixedSpots | partTimeSpots; }
  /// The connected part of `ground` that has a loading tile and touches the most of `wanted`.
  /// Between equals, a part that leads to an exit wins, and then the largest.
  Bitboard walkOver(const Bitboard& ground, const Bitboard& wanted = {}) const;

  const Room& room;
  const Plan& plan;
  int rcl;
  /// The structures that stand at this level, and those of the finished base.
  Structures built;
  Structures planned;
  Defense defense;
  Bitboard standable;
  /// The creeps' tiles, as the plan names them or its structures suggest. Each may be `kNoTile`.
  Tile hub = kNoTile;
  std::vector<Tile> miners;
  Tile mineralMiner = kNoTile;
  /// The tiles of the hub creep and the sources' miners, who never make way.
  Bitboard fixedSpots;
  /// The tiles of the upgraders, the stamps' fillers and the mineral's miner, who come and go.
  Bitboard partTimeSpots;
  /// Where a filler stands to take energy: beside the storage, its stand-in, or the first spawn.
  Bitboard loadingTiles;
};

}  // namespace bastion
