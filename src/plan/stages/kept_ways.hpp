#pragma once

#include "plan/stages/draft.hpp"

namespace bastion {

/// The ways among kept structures, which are often one tile wide. It tells whether a new obstacle
/// or a parked creep would cut off a structure, a post, a mine, the controller or an exit. Each
/// question takes a few floods, and none where nothing is kept: then everything is allowed.
class KeptWays {
 public:
  explicit KeptWays(const Draft& draft);

  /// Where creeps from the storage get without leaving the perimeter.
  const Bitboard& walk() const { return walk_; }

  /// Each of these closes tiles and returns true, or returns false and changes nothing. They are
  /// for obstacles that need no way to them, obstacles that do, and a creep that works there.
  bool tryBlock(const Bitboard& tiles) { return tryClose(tiles, {}, {}); }
  bool tryPlace(const Bitboard& tiles) { return tryClose(tiles, tiles, {}); }
  bool tryPark(Tile tile);

  /// Closes the cheapest of `choices` that can be spared and returns it, or `kNoTile`. Those among
  /// `visited` need a way to them.
  template <class CostOf>
  Tile takeCheapest(Bitboard choices, const Bitboard& visited, CostOf costOf) {
    while (choices.any()) {
      const Tile tile = cheapestOf(choices, costOf);
      const Bitboard site = Bitboard::around(tile, 0);
      if (tryClose(site, site & visited, {})) return tile;
      choices -= site;
    }
    return kNoTile;
  }

 private:
  Bitboard walkOver(const Bitboard& passable) const;
  bool tryClose(const Bitboard& tiles, const Bitboard& newGoals, const Bitboard& metGoals);

  const Draft* draft_;
  bool isIdle_;
  Bitboard passable_;
  Bitboard walk_ = ~Bitboard();
  /// What creeps must get beside: from inside, and by any way.
  Bitboard innerGoals_;
  Bitboard goals_;
};

}  // namespace bastion
