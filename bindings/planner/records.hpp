#pragma once

// How rooms, options and plans cross the boundary.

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

/// A plan comes in without figures, so those that go out are beside it.
struct ScoredPlan {
  Plan plan;
};

/// A block with the type, x and y of each structure, and a number such as its level or its hits.
struct Pieces {
  Address pieces = 0;
};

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
    for (const Position at : blockAt<const Position>(given.positions)) tiles.add(tileAt(at));
    return tiles;
  }
  static Positions out(const Bitboard& tiles) { return {copyToBlock(tiles.positions())}; }
};

template <>
struct Wire<std::optional<Bitboard>> {
  using Type = std::optional<Positions>;
  static std::optional<Bitboard> in(const Type& given) {
    return given ? std::optional(Wire<Bitboard>::in(*given)) : std::nullopt;
  }
};

}  // namespace bastion::bindings
