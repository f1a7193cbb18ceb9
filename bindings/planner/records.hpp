#pragma once

// How rooms, options and plans cross the boundary.

#include "elements.hpp"
#include "plan/options.hpp"
#include "plan/plan.hpp"
#include "record.hpp"
#include "room/room.hpp"

namespace bastion::bindings {

/// What `makeRoom` takes.
struct RoomFacts {
  MaskView terrain;
  Position controller;
  std::vector<Position> sources;
  std::optional<Position> mineral;

  Result<Room> room() const { return makeRoom(terrain, controller, sources, mineral); }
};

/// A plan with its figures beside it, since a plan that comes in has none.
struct ScoredPlan {
  Plan plan;
};

using Pieces = Block<Piece>;
using Buildings = ByStructure<std::vector<Building>>;

template <>
struct Wire<Buildings> {
  using Type = Pieces;
  static Buildings in(Pieces given);
  static Pieces out(const Buildings& buildings);
};

template <>
struct Wire<Bitboard> {
  using Type = Positions;
  static Bitboard in(Positions given) {
    Bitboard tiles;
    for (const Position at : given.elements()) tiles.add(tileAt(at));
    return tiles;
  }
  static Positions out(const Bitboard& tiles) { return copyToBlock(tiles.positions()); }
};

template <>
struct Wire<std::optional<Bitboard>> : OptionalBlock<Bitboard> {};

}  // namespace bastion::bindings
