#include "grid/thin_walls.hpp"

#include "record.hpp"

namespace bastion::bindings {
namespace {

/// Takes the two ends of each line. Gives a block with the index and the directions of each tile.
Address touchedLinks(int width, int height, Positions ends) {
  std::vector<int> words;
  for (const Line& line : blockAt<const Line>(ends.positions)) {
    for (const auto [tile, directions] : linksTouchedBy({width, height}, line)) {
      words.push_back(tile);
      words.push_back(directions);
    }
  }
  return copyToBlock(words);
}

}  // namespace

EMSCRIPTEN_BINDINGS(thinWalls) {
  emscripten::function("touchedLinks(width, height, ends)", &touchedLinks);
}

}  // namespace bastion::bindings
