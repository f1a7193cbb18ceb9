#pragma once

#include <span>
#include <vector>

#include "plan/judge/check.hpp"
#include "plan/judge/defense.hpp"

namespace bastion {

/// The tiles of those positions that lie in the room.
Bitboard boardOf(std::span<const Position> positions);
Bitboard boardOf(const std::optional<Position>& position);
/// Where the plan's structures stand, without those off the room.
Structures structuresOf(const Plan& plan);

/// A plan read onto its room: the facts that the rules share.
struct Inspection {
  Inspection(const Room& inRoom, const Plan& ofPlan, const PlanOptions& withOptions);

  /// The structures of a type that stand at a level.
  Bitboard builtBy(Structure type, int level) const;
  /// `level`, or the later one at which the limits allow all that the plan has of a type.
  int deadline(Structure type, int level) const;
  /// The part of `roads` that is joined to the storage.
  Bitboard joinedToStorage(const Bitboard& roads) const;
  /// Whether the limits, kept structures and stamps leave none of a type for a further job, when
  /// the plan has given one to `jobs` jobs.
  bool isUsedUp(Structure type, int jobs) const;
  /// Whether `area` has no site left, and given structures or avoided tiles are a cause.
  bool isCrowded(const Bitboard& area) const;
  /// Whether the storage is given, and given structures that are no part of a hub press on it.
  bool isHubCrowded() const;
  /// How many of a type the options place, as kept structures or in stamps.
  int givenCount(Structure type) const;
  bool allows(Structure type) const { return options.most(type) > 0; }
  /// Whether the options say where the storage is.
  bool isStoragePinned() const { return options.anchor || given[Structure::kStorage].any(); }

  const Room& room;
  const Plan& plan;
  const PlanOptions& options;
  const Structures& kept;
  Structures built;
  /// What the planner has no say in: kept structures, and those of the stamps.
  Structures given;
  Defense defense;
  Bitboard core;
  Bitboard barriers;
  Bitboard standable;
  Bitboard keptObstacles;
  Bitboard givenObstacles;
  /// The tiles on which the options rule out a new obstacle.
  Bitboard taken;
  /// Where walks start: the standable tiles beside the storage, or the spawns if none is allowed.
  Bitboard loadingTiles;
  /// The tiles that attackers touch wherever the barriers go.
  Bitboard unenclosable;
  /// The kept obstacles that no perimeter can hold together with the storage.
  Bitboard stranded;
  /// The mineral, if kept structures or avoided tiles leave its miner no way there, or no tile that
  /// is in nobody's way.
  Bitboard unmined;
  /// Where the hub creep can stand.
  Bitboard hubs;
};

// The rules. `checkPlan` gives each its name.

void checkCounts(const Inspection& base, Findings& findings);
void checkLevels(const Inspection& base, Findings& findings);
void checkGrowth(const Inspection& base, Findings& findings);
void checkPlacement(const Inspection& base, Findings& findings);
void checkSealed(const Inspection& base, Findings& findings);
void checkDefense(const Inspection& base, Findings& findings);
void checkWaste(const Inspection& base, Findings& findings);
void checkIndustry(const Inspection& base, Findings& findings);
void checkEconomy(const Inspection& base, Findings& findings);
void checkAccess(const Inspection& base, Findings& findings);
void checkSpots(const Inspection& base, Findings& findings);
void checkKeep(const Inspection& base, Findings& findings);
void checkAvoid(const Inspection& base, Findings& findings);
void checkAnchor(const Inspection& base, Findings& findings);
void checkEnclose(const Inspection& base, Findings& findings);
void checkNukeSpacing(const Inspection& base, Findings& findings);
void checkExitRoads(const Inspection& base, Findings& findings);
void checkKeyRamparts(const Inspection& base, Findings& findings);

}  // namespace bastion
