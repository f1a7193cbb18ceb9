#pragma once

#include <stdexcept>
#include <string_view>

#include "room/text_map.hpp"
#include "running/base_at_level.hpp"
#include "support/scene.hpp"

namespace bastion::testing {

/// A plan drawn as `textMap` does, in the top left corner of a room that is otherwise wall. The
/// picture needs a controller `@` and a source `$`. Besides, `h` is the hub creep's tile.
struct DrawnPlan {
  explicit DrawnPlan(std::string_view text) : picture(text) {
    Mask terrain(Size{}.tileCount(), kWallBit);
    for (const Position at : picture.find(".hSeTOMLFPNVKWc+]")) terrain[Size{}.indexOf(at)] = 0;
    for (const Position at : picture.find("~")) terrain[Size{}.indexOf(at)] = kSwampBit;
    const Result<Room> made = makeRoom(terrain, picture.find("@").front(), picture.find("$"), {});
    if (!made) throw std::invalid_argument(made.error().message);
    room = *made;
    for (const Structure type : kStructures) {
      for (const Position at : picture.find({&kStructureLetters[type], 1}))
        plan.buildings[type].push_back({at, 1});
    }
    for (const Position at : picture.find("h")) plan.spots.hub = at;
  }

  BaseAtLevel at(int rcl = kTopLevel) const { return {room, plan, {rcl}}; }

  DrawnRoom picture;
  Room room;
  Plan plan;
};

}  // namespace bastion::testing
