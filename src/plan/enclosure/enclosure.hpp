#pragma once

#include "grid/random.hpp"
#include "plan/enclosure/context.hpp"
#include "plan/enclosure/perimeter.hpp"

namespace bastion {

/// Where a base goes: its storage and its cut. These decide most of its figures.
struct Enclosure {
  Tile storage = kNoTile;
  Bitboard cut;
  /// What a base here is expected to cost, in `Weights`.
  int cost = kNoFitCost;
};

/// The enclosure whose cut guards `core`, what must be enclosed and the controller with the fewest
/// ramparts. `moves` tries at moving the storage inside that cut follow.
Enclosure enclosureAround(const PlanContext& context, Tile storage, const Bitboard& core, Fit fit,
                          Random& random, int moves);

/// An enclosure anywhere, but more likely where the haul is short.
Enclosure sampleEnclosure(const PlanContext& context, Random& random);

/// An enclosure like `enclosure`, with its perimeter pulled in, pushed out or moved.
Enclosure reshapeEnclosure(const PlanContext& context, const Enclosure& enclosure, Random& random);

/// `enclosure` with its storage a step or two away.
Enclosure shiftStorage(const PlanContext& context, const Enclosure& enclosure, Random& random);

/// A new enclosure, around `storage` or elsewhere, whose cut is near enough for the towers.
Enclosure compactEnclosure(const PlanContext& context, Tile storage, Random& random);

}  // namespace bastion
