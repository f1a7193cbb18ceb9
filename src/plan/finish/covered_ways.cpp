// Grows a tree from the start: a search in which safe tiles are free and others cost a rampart
// finds the nearest post that is not joined yet. Later ways can make earlier ramparts spare, so a
// last pass takes those away. Each step is a flood or two.

#include "plan/finish/covered_ways.hpp"

#include <vector>

namespace bastion {
namespace {

/// The best of `choices`: one that joins a further post on the way, then one on a road.
Tile bestStep(const Bitboard& choices, const Bitboard& otherPosts, const Bitboard& roads) {
  const Bitboard joining = choices & otherPosts.dilate();
  const Bitboard& best = joining.any() ? joining : choices;
  return (best.intersects(roads) ? best & roads : best).first();
}

/// The fewest tiles that join another post or structure to `joined`, or none if none can be joined.
Bitboard nextWay(const Approaches& approaches, const Bitboard& joined) {
  Bitboard missing = approaches.posts - joined;
  if (!missing.any()) missing = (approaches.visited - joined.dilate()).dilate();
  if (!missing.any()) return {};
  // Layer n holds the coverable tiles that it takes n + 1 ramparts to stand on.
  std::vector<Bitboard> layers;
  Bitboard reached = joined;
  while (!reached.intersects(missing)) {
    layers.push_back((reached.dilate() & approaches.coverable) - reached);
    if (!layers.back().any()) return {};
    reached |= layers.back().flood(approaches.safe - reached);
  }
  Bitboard way;
  Bitboard piece = Bitboard::around((reached & missing & approaches.safe).first(), 0);
  if (!(reached & missing).intersects(approaches.safe)) {
    piece = way = Bitboard::around(bestStep(reached & missing, {}, approaches.roads), 0);
    layers.pop_back();
  }
  for (; !layers.empty(); layers.pop_back()) {
    piece = piece.flood(approaches.safe);
    const Tile step = bestStep(piece.dilate() & layers.back(), missing - piece, approaches.roads);
    way.add(step);
    piece.add(step);
  }
  return way;
}

}  // namespace

Bitboard coverWays(const Approaches& approaches) {
  const Bitboard start = Bitboard::around(approaches.start, 0);
  const Bitboard home = start.flood(approaches.safe);
  Bitboard joined = home;
  Bitboard ways;
  int wayCount = 0;
  for (Bitboard way = nextWay(approaches, joined); way.any(); way = nextWay(approaches, joined)) {
    ways |= way;
    joined = joined.flood(approaches.safe | ways);
    ++wayCount;
  }
  if (wayCount < 2) return ways;
  const Bitboard manned = approaches.posts & joined;
  const Bitboard served = approaches.visited & joined.dilate();
  for (const Bitboard& suspects : {ways - approaches.roads, ways & approaches.roads}) {
    for (const Tile tile : suspects) {
      ways.remove(tile);
      const Bitboard walk = home.flood(approaches.safe | ways);
      if ((manned - walk).any() || (served - walk.dilate()).any()) ways.add(tile);
    }
  }
  return ways;
}

}  // namespace bastion
