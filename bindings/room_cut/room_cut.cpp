// The cut that a bot makes once after a global reset: on a room's terrain, without weights. This
// module holds nothing else, since loading takes far longer than cutting.

#include "cut/room_cut.hpp"

#include <emscripten/bind.h>

#include "block.hpp"

namespace bastion::bindings {
namespace {

/// Gives 0 where it fails, and then the general call of the grids' module cuts, or tells why not.
Block<Position> cutRoom(Bytes terrain, Bytes center, int padding, bool hugsExits) {
  const CutOptions options{.padding = padding,
                           .closestTo = hugsExits ? ClosestTo::kExits : ClosestTo::kCenter};
  const auto walls = unitRoomCut(terrain.elements(), center.elements(), options);
  return walls ? copyToBlock(walls->positions()) : Block<Position>();
}

}  // namespace

EMSCRIPTEN_BINDINGS(roomCut) {
  emscripten::function("cutRoom(terrain, center, padding, hugsExits)", &cutRoom);
}

}  // namespace bastion::bindings
