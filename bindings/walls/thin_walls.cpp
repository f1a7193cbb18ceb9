#include "grid/thin_walls.hpp"

#include <emscripten/bind.h>

#include "exchange.hpp"

namespace bastion::bindings {
namespace {

/// Replies with a count of tiles, then the index and the touched directions of each.
Address touchedLinks(int width, int height, int x1, int y1, int x2, int y2) {
  const std::vector<TileLinks> touched = linksTouchedBy({width, height}, {{x1, y1}, {x2, y2}});
  Reply reply;
  reply.add(static_cast<int>(touched.size()));
  for (const auto [tile, directions] : touched) reply.add(tile).add(directions);
  return reply.address();
}

}  // namespace

EMSCRIPTEN_BINDINGS(thinWalls) { emscripten::function("touchedLinks", &touchedLinks); }

}  // namespace bastion::bindings
