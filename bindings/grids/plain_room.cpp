// The searches that a bot makes most: on a room's terrain, without options. They cannot afford
// value objects, whose fields add 1 to 2 µs to a transform of 2. Each gives a block, or 0 where it
// fails, and then the general call tells why.

#include "record.hpp"
#include "search/distance_map.hpp"
#include "search/distance_transform.hpp"

namespace bastion::bindings {
namespace {

TileValues transformRoom(Bytes terrain) {
  const auto distances = distanceTransform<std::uint8_t>({.walls = terrain.elements()});
  return distances ? copyToTileValues(*distances) : TileValues();
}

TileValues countStepsInRoom(Bytes terrain, Bytes origins) {
  const auto steps = distanceMap({.walls = terrain.elements()}, origins.elements());
  return steps ? copyToTileValues(*steps) : TileValues();
}

}  // namespace

EMSCRIPTEN_BINDINGS(plainRoom) {
  emscripten::function("transformRoom(terrain)", &transformRoom);
  emscripten::function("countStepsInRoom(terrain, origins)", &countStepsInRoom);
}

}  // namespace bastion::bindings
