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

}  // namespace bastion::bindings
