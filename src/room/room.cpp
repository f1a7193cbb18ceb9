#include "room/room.hpp"

namespace bastion {

std::vector<Tile> Room::mined() const {
  std::vector<Tile> tiles = sources;
  if (mineral != kNoTile) tiles.push_back(mineral);
  return tiles;
}

std::array<Bitboard, 4> Room::exitsBySide() const {
  constexpr int kLast = kRoomSide - 1;
  return {exits & Bitboard::of({0, 0, kLast, 0}), exits & Bitboard::of({kLast, 0, kLast, kLast}),
          exits & Bitboard::of({0, kLast, kLast, kLast}), exits & Bitboard::of({0, 0, 0, kLast})};
}

Bitboard Room::sitesFor(Structure type) const {
  const Placement placement = placementOf(type);
  if (placement.onMineral)
    return mineral == kNoTile ? Bitboard() : Bitboard::around(mineral, 0) - exits.dilate();
  const Bitboard tiles = placement.besideExit ? interior & open : buildable;
  return placement.inRock ? tiles | ((interior & walls) - features) : tiles;
}

Result<Room> makeRoom(MaskView terrain, Position controller, std::span<const Position> sources,
                      std::optional<Position> mineral) {
  constexpr Region kInterior{1, 1, kRoomSide - 2, kRoomSide - 2};
  if (std::ssize(terrain) != Size{}.tileCount())
    return invalidInput("a room's terrain must have 2500 tiles");
  if (sources.empty() || std::ssize(sources) > kMostSources)
    return invalidInput("a room must have one to four sources");
  std::vector<Position> features(sources.begin(), sources.end());
  features.push_back(controller);
  if (mineral) features.push_back(*mineral);

  Room room;
  for (const Position at : features) {
    if (!kInterior.contains(at) || room.features.has(tileAt(at)))
      return invalidInput(
          "the controller, the sources and the mineral each need a tile of their own, "
          "inside the room's border",
          {at});
    room.features.add(tileAt(at));
  }
  room.controller = tileAt(controller);
  for (const Position at : sources) room.sources.push_back(tileAt(at));
  if (mineral) room.mineral = tileAt(*mineral);

  room.walls = Bitboard::pack(terrain, kWallBit);
  const Bitboard swampy = Bitboard::pack(terrain, kSwampBit);
  room.swamps = swampy - room.walls;
  room.swampyWalls = swampy & room.walls;
  room.open = ~room.walls - room.features;
  room.interior = Bitboard::of(kInterior);
  room.exits = room.open - room.interior;
  room.buildable = room.open - room.exits.dilate();
  return room;
}

}  // namespace bastion
