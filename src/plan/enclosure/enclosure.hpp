#pragma once

#include "grid/random.hpp"
#include "plan/enclosure/perimeter.hpp"
#include "plan/enclosure/survey.hpp"

namespace bastion {

/// Where a base goes: its storage and its cut. These settle most of its figures.
struct Enclosure {
  Tile storage = kNoTile;
  Bitboard cut;
  /// What a base here is expected to cost, in `Weights`.
  int cost = kHopeless;
};

/// The enclosure whose cut guards `core`, what must be enclosed and the controller with the fewest
/// ramparts. `moves` tries at moving the storage inside that cut follow.
Enclosure enclosureAround(const Survey& survey, Tile storage, const Bitboard& core, Fit fit,
                          Random& random, int moves);

/// An enclosure anywhere, but more likely where the haul is short.
Enclosure sampleEnclosure(const Survey& survey, Random& random);

/// An enclosure like `enclosure`, with its perimeter pulled in, pushed out or moved.
Enclosure reshapeEnclosure(const Survey& survey, const Enclosure& enclosure, Random& random);

/// `enclosure` with its storage a step or two away.
Enclosure shiftStorage(const Survey& survey, const Enclosure& enclosure, Random& random);

}  // namespace bastion
