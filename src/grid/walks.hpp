#pragma once

// Breadth-first walks over bitboards.

#include <array>
#include <cstdint>

#include "grid/bitboard.hpp"
#include "grid/random.hpp"
#include "grid/window.hpp"

namespace bastion {

/// The tiles at each number of steps from some seeds, one ring after another.
class Rings {
 public:
  Rings(const Bitboard& seeds, const Bitboard& passable) : ring_(seeds), left_(passable - seeds) {}

  int steps() const { return steps_; }
  const Bitboard& ring() const { return ring_; }
  /// Goes on to the next ring, and returns false once that is empty.
  bool advance();

 private:
  Bitboard ring_;
  Bitboard left_;
  int steps_ = 0;
};

/// Steps from the nearest seed, for each tile.
class Steps {
 public:
  /// The steps to a tile that no way leads to. Counts of real ways stop one short of it.
  static constexpr int kFar = 255;

  Steps() { steps_.fill(kFar); }
  Steps(const Bitboard& seeds, const Bitboard& passable);

  int operator[](Tile tile) const { return steps_[tile]; }
  /// The tiles of a shortest way from `tile` to a seed. Empty where there is none.
  Bitboard wayFrom(Tile tile) const;

 private:
  std::array<std::uint8_t, kTileLimit> steps_;
};

/// The seeds, and whole rings of `passable` around them until they hold `count` tiles of `counted`.
Bitboard growUntil(const Bitboard& seeds, const Bitboard& passable, const Bitboard& counted,
                   int count);

/// Takes the connected part that has the first tile out of `tiles`, and returns it.
Bitboard takePart(Bitboard& tiles);

/// The connected part of `tiles` that has the most of them.
Bitboard largestPart(Bitboard tiles);

/// Joins the parts of `tiles` by ways over `passable`, as far as there are any.
Bitboard joinParts(const Bitboard& tiles, const Bitboard& passable);

/// The fewest tiles of `solid` that join `from` to `to` over `passable`. Empty where none will do.
Bitboard shortestBreach(const Bitboard& from, const Bitboard& to, const Bitboard& passable,
                        const Bitboard& solid);

/// The tile of `tiles` at the least range from `goal`, the first of equals, or `kNoTile`.
Tile nearestTo(Tile goal, const Bitboard& tiles);

/// One of `tiles`, each as likely as another, or `kNoTile`.
Tile anyOf(const Bitboard& tiles, Random& random);

/// The tile with the least `costOf`, the first of equals, or `kNoTile`.
template <class CostOf>
Tile cheapestOf(const Bitboard& tiles, CostOf costOf) {
  Tile best = kNoTile;
  int least = 0;
  for (const Tile tile : tiles) {
    const int cost = costOf(tile);
    if (best != kNoTile && cost >= least) continue;
    best = tile;
    least = cost;
  }
  return best;
}

}  // namespace bastion
