#pragma once

#include <optional>
#include <vector>

#include "grid/result.hpp"
#include "grid/walks.hpp"
#include "plan/enclosure/bunker.hpp"
#include "plan/judge/defense.hpp"
#include "plan/options.hpp"
#include "plan/reuse.hpp"
#include "plan/weights.hpp"
#include "room/room.hpp"

namespace bastion {

/// A source or the controller, as the end of a haul.
struct Destination {
  Tile tile;
  /// How near a hauler must get.
  int reach;
  Steps steps;
};

/// All that follows from a room and the options alone, wherever the base goes.
struct PlanContext {
  /// The percent of a rampart's cost that a kept one saves. The rest is its upkeep.
  static constexpr int kKeptBarrierSaving = 50;

  PlanContext(Room givenRoom, PlanOptions givenOptions);
  PlanContext(const PlanContext&) = delete;
  PlanContext& operator=(const PlanContext&) = delete;

  /// Why no base can fit, if that is plain already.
  std::optional<Error> whyNoFit() const;
  /// Ticks of hauling from a storage on `tile`, on roads that nothing is in the way of.
  int haulFrom(Tile tile) const;
  /// The figure `gates` of a storage on `tile`, in `kGateUnits`, with nothing in the way.
  int gatesFrom(Tile tile) const;
  /// The cost of what remote mines earn less with the storage on `tile` than on the best.
  int remoteLossAt(Tile tile) const;
  /// What it costs to get to the mines from `tile`, those in the room and those beyond.
  int miningCostAt(Tile tile) const {
    return haulFrom(tile) * weights.haulTick + remoteLossAt(tile);
  }
  /// How many of a type are still to be placed, beside `placed`.
  int missing(Structure type, const Structures& placed) const;
  /// What the kept barriers among `needed` save, since they need not be built again.
  int savingOn(const Bitboard& needed) const {
    return needed.countIn(fixedBarriers) * weights.rampart * kKeptBarrierSaving / 100;
  }
  Defense defenseOf(const Bitboard& cut, Tile storage) const;

  Room room;
  PlanOptions options;
  Weights weights;
  Reuse reuse;

  /// What is kept, and the tunnels without which something could not be reached at all.
  Structures fixed;
  Bitboard fixedCore;
  Bitboard fixedRefilled;
  Bitboard fixedBarriers;
  /// Open tiles and fixed tunnels; where a friendly creep can stand; and where a road may go.
  Bitboard ground;
  Bitboard walkable;
  Bitboard pavable;
  /// Where a new structure may go.
  Bitboard plots;

  Bitboard entrances;
  /// Ground on which the perimeter cannot run.
  Bitboard unwallable;
  /// What attackers reach wherever the ramparts go, and the ground that ramparts can keep them off.
  Bitboard exposed;
  Bitboard enclosable;
  /// What must be inside, joined by the shortest ways.
  Bitboard mustEnclose;
  Steps toMustEnclose;
  /// The tiles of `Enclose` that no perimeter can take in.
  Bitboard unenclosable;

  /// The sources in the room's order, then the controller.
  std::vector<Destination> destinations;
  /// The highest of `options.earnings`, and the cost of a hundredth less.
  int mostEarnings = 0;
  int earningsWeight = 0;
  /// The steps to the exits of each side that has any.
  std::vector<Steps> toSides;
  /// Where the storage may go, and the part of that from which one perimeter can take in
  /// `mustEnclose`. The other tiles are a last resort, which leaves a kept spawn outside.
  Bitboard storageTiles;
  Bitboard homeTiles;
  /// How many spawns, extensions and towers, and how many core structures of any type, are missing.
  int refillCount = 0;
  int coreCount = 0;
  /// The range of the open square that the largest stamp needs.
  int stampRadius = 0;
  /// The stamp that is most of a base, storage included, if there is one.
  Bunker bunker;
};

}  // namespace bastion
