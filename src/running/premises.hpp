#pragma once

#include <optional>

#include "plan/judge/defense.hpp"
#include "plan/plan.hpp"

namespace bastion {

/// Which state of a base is asked about.
struct Occasion {
  int rcl = kTopLevel;
  /// The tiles that attackers come from. The default is every exit.
  std::optional<Bitboard> exits = {};
};

/// Any plan at one level, read onto its room. Structures without a level get the planner's.
struct Premises {
  Premises(const Room& inRoom, const Plan& ofPlan, const Occasion& occasion);

  /// Every creep that stands still at this level.
  Bitboard parked() const { return settled | seated; }
  /// Of the connected parts of `ground` by the depot, the one beside the most of `wanted`. Of
  /// equals, one that leads to an exit goes first, and then the largest.
  Bitboard walkOver(const Bitboard& ground, const Bitboard& wanted = {}) const;

  const Room& room;
  const Plan& plan;
  int rcl;
  /// What stands at this level, and what does at the last.
  Structures built;
  Structures planned;
  Defense defense;
  Bitboard standable;
  /// As the plan names them, or as its structures suggest. Each may be `kNoTile`.
  Tile hub = kNoTile;
  std::vector<Tile> miners;
  Tile mineralMiner = kNoTile;
  /// The hub creep and the sources' miners, who never make way.
  Bitboard settled;
  /// The upgraders, the stamps' fillers and the mineral's miner, who are not always there.
  Bitboard seated;
  /// Where a filler stands to take energy: beside the storage, its stand-in, or the first spawn.
  Bitboard doors;
};

}  // namespace bastion
