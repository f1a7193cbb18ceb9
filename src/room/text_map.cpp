#include "room/text_map.hpp"

namespace bastion {

std::string textMap(const Room& room, const Structures& structures) {
  constexpr int kLine = kRoomSide + 1;
  std::string text;
  for (int y = 0; y < kRoomSide; ++y) text.append(kRoomSide, '.').push_back('\n');
  const auto paint = [&](Tile tile, char letter) {
    text[positionOf(tile).y * kLine + positionOf(tile).x] = letter;
  };
  for (const Tile tile : room.walls) paint(tile, '#');
  for (const Tile tile : room.swamps) paint(tile, '~');
  for (const Tile tile : room.mined()) paint(tile, tile == room.mineral ? '*' : '$');
  paint(room.controller, '@');
  const auto paintAll = [&](Structure type) {
    for (const Tile tile : structures[type]) paint(tile, kStructureLetters[type]);
  };
  paintAll(Structure::kRoad);
  paintAll(Structure::kRampart);
  for (const Structure type : kStructures) {
    if (type < Structure::kRoad) paintAll(type);
  }
  return text;
}

}  // namespace bastion
