// The calls that a bot makes most: on a room's terrain, without options. They cannot afford value
// objects, whose fields add 1 to 2 µs to a cut of 10 µs, and to a transform of 2. Each gives a
// block, or 0 where it fails, and then the general call tells why.

#include <emscripten/bind.h>

#include "block.hpp"
#include "cut/min_cut.hpp"
#include "search/distance_map.hpp"
#include "search/distance_transform.hpp"

namespace bastion::bindings {
namespace {

Board roomAt(Address terrain) { return {.walls = bytesAt(terrain)}; }

template <class Element>
Address blockOf(const Result<std::vector<Element>>& result) {
  return result ? copyToBlock(*result) : 0;
}

Address cutRoom(Address terrain, Address center) {
  return blockOf(minCutWall(roomAt(terrain), bytesAt(center)));
}

Address transformRoom(Address terrain) {
  return blockOf(distanceTransform<std::uint8_t>(roomAt(terrain)));
}

Address countStepsInRoom(Address terrain, Address origins) {
  return blockOf(distanceMap(roomAt(terrain), bytesAt(origins)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(plainRoom) {
  emscripten::function("cutRoom(terrain, center)", &cutRoom);
  emscripten::function("transformRoom(terrain)", &transformRoom);
  emscripten::function("countStepsInRoom(terrain, origins)", &countStepsInRoom);
}

}  // namespace bastion::bindings
