#include "grid/walks.hpp"

#include "grid/band.hpp"

namespace bastion {

bool Rings::advance() {
  // The ring is dilated in place, so a strip is put back only once the next has read it.
  Strip all;
  Strip waiting;
  RowPair behind;
#pragma GCC unroll 5
  for (const RowPair at : Band(RowSet::all())) {
    const Strip left = at.of(left_);
    const Strip fresh = at.dilated(ring_) & left;
    std::exchange(behind, at).put(ring_, std::exchange(waiting, fresh));
    at.put(left_, left - fresh);
    all = all | fresh;
  }
  behind.put(ring_, waiting);
  ++steps_;
  return all.any();
}

Steps::Steps(const Bitboard& seeds, const Bitboard& passable) : Steps() {
  Rings rings(seeds, passable);
  do {
    for (const Tile tile : rings.ring()) steps_[tile] = std::min(rings.steps(), kFar - 1);
  } while (rings.advance());
}

Bitboard Steps::wayFrom(Tile tile) const {
  Bitboard way;
  for (int last = kFar; steps_[tile] < last;) {
    way.add(tile);
    last = steps_[tile];
    Tile next = tile;
    for (const auto step : kTileSteps) {
      if (steps_[tile + step] < steps_[next]) next = tile + step;
    }
    tile = next;
  }
  return way;
}

Bitboard growUntil(const Bitboard& seeds, const Bitboard& passable, const Bitboard& counted,
                   int count) {
  Bitboard grown;
  Rings rings(seeds, passable);
  do {
    grown |= rings.ring();
    count -= rings.ring().countIn(counted);
  } while (count > 0 && rings.advance());
  return grown;
}

Bitboard takePart(Bitboard& tiles) {
  const Bitboard part = Bitboard::around(tiles.first(), 0).flood(tiles);
  tiles -= part;
  return part;
}

Bitboard largestPart(Bitboard tiles) {
  Bitboard largest;
  while (tiles.count() > largest.count()) {
    const Bitboard part = takePart(tiles);
    if (part.count() > largest.count()) largest = part;
  }
  return largest;
}

Bitboard joinParts(const Bitboard& tiles, const Bitboard& passable) {
  if (!tiles.any()) return tiles;
  Bitboard joined = Bitboard::around(tiles.first(), 0).flood(tiles);
  while ((tiles - joined).any()) {
    const Steps steps(joined, passable);
    const Tile nearest = cheapestOf(tiles - joined, [&](Tile tile) { return steps[tile]; });
    joined.add(nearest);
    joined = (joined | steps.wayFrom(nearest)).flood(tiles);
  }
  return joined;
}

Bitboard shortestBreach(const Bitboard& from, const Bitboard& to, const Bitboard& passable,
                        const Bitboard& solid) {
  std::vector<Bitboard> depths{from.flood(passable)};
  while (!depths.back().intersects(to)) {
    const Bitboard dug = depths.back().dilate() & solid;
    if (!(dug - depths.back()).any()) return {};
    depths.push_back((depths.back() | dug).flood(passable));
  }
  Bitboard breach;
  Bitboard ends = to & depths.back();
  for (std::size_t depth = depths.size() - 1; depth > 0; --depth) {
    const Bitboard& before = depths[depth - 1];
    const Bitboard dug = (before.dilate() & solid) - before;
    const Tile tile = (dug & (ends | (ends - solid).flood(passable).dilate())).first();
    breach.add(tile);
    ends = Bitboard::around(tile, 1) & before;
  }
  return breach;
}

Tile nearestTo(Tile goal, const Bitboard& tiles) {
  return cheapestOf(tiles, [goal](Tile tile) { return range(tile, goal); });
}

Tile anyOf(const Bitboard& tiles, Random& random) {
  int skipped = random.below(tiles.count());
  for (int row = Bitboard::kFirstRow; row < Bitboard::kEndRow; ++row) {
    Bitboard::Row bits = tiles.rows()[row];
    if (skipped < std::popcount(bits)) {
      for (; skipped > 0; --skipped) bits &= bits - 1;
      return row * kTileStride + std::countr_zero(bits);
    }
    skipped -= std::popcount(bits);
  }
  return kNoTile;
}

}  // namespace bastion
