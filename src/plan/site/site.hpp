#pragma once

#include "grid/random.hpp"
#include "plan/site/survey.hpp"

namespace bastion {

/// Where a base goes: its storage and its cut. These settle most of its figures.
struct Site {
  /// The cost of a site where no base can be.
  static constexpr int kHopeless = 1 << 29;

  Tile storage = kNoTile;
  Bitboard walls;
  /// What a base here is expected to cost, in `Weights`.
  int cost = kHopeless;
};

/// Of the least cuts around some tiles: the one that hugs them, or the one that encloses the most.
enum class Fit : std::uint8_t { kTight, kRoomy };

/// The site whose cut guards `core`, what must be enclosed and the controller with the fewest
/// ramparts. `moves` tries at moving the storage inside that cut follow.
Site siteAround(const Survey& survey, Tile storage, const Bitboard& core, Fit fit, Random& random,
                int moves);

/// A site anywhere, but more likely where the haul is short.
Site sampleSite(const Survey& survey, Random& random);

/// A site like `site`, with its perimeter pulled in, pushed out or moved.
Site reshapeSite(const Survey& survey, const Site& site, Random& random);

/// `site` with its storage a step or two away.
Site shiftStorage(const Survey& survey, const Site& site, Random& random);

}  // namespace bastion
