#pragma once

#include "plan/stages/draft.hpp"

namespace bastion {

struct RouteRequest {
  Bitboard starts;
  Bitboard ends;
  /// Holds every tile of the route, both ends included.
  Bitboard passable;
  /// What a step costs, beside its road.
  int stepCost = 1;
  /// Tiles that cost `penalty` more.
  Bitboard penalized = {};
  int penalty = 0;
  /// What the route leads to, if that is known. It speeds the search up.
  const Destination* destination = nullptr;
};

struct Route {
  Bitboard tiles;
  Tile start = kNoTile;
  Tile end = kNoTile;

  bool found() const { return start != kNoTile; }
};

/// The cheapest route in steps and new roads, by A*. It prefers roads and favoured tiles.
Route findRoute(Draft& draft, const RouteRequest& request);

/// Paves the cheapest way over `passable` from one of `starts` to `network`. The streets may still
/// move the part in the zone. The route's start is left as it is unless `pavesStart`.
Route connect(Draft& draft, const Bitboard& starts, const Bitboard& network,
              const Bitboard& passable, bool pavesStart);

/// Keeps a way free from `starts` to a pinned road, inside if it can. False if there is no way.
bool clearWayFrom(Draft& draft, const Bitboard& starts);

}  // namespace bastion
