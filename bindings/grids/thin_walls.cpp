#include "grid/thin_walls.hpp"

#include "record.hpp"

namespace bastion::bindings {
namespace {

Block<TileLinks> touchedLinks(int width, int height, Block<Line> lines) {
  std::vector<TileLinks> touched;
  for (const Line& line : lines.elements()) {
    for (const TileLinks links : linksTouchedBy({width, height}, line)) touched.push_back(links);
  }
  return copyToBlock(touched);
}

}  // namespace

EMSCRIPTEN_BINDINGS(thinWalls) {
  declareBlock<Line>(R"(Block<"Line">)");
  declareBlock<TileLinks>(R"(Block<"TileLinks">)");
  emscripten::function("touchedLinks(width, height, lines)", &touchedLinks);
}

}  // namespace bastion::bindings
