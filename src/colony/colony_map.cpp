#include "colony/colony_map.hpp"

#include "room/room.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

constexpr int kLast = kRoomSide - 1;

/// The side on which an exit lies: 0 for north, and on clockwise.
int sideOf(Position exit) {
  return exit.y == 0 ? 0 : exit.x == kLast ? 1 : exit.y == kLast ? 2 : 3;
}

Position mirrored(Position exit, int side) {
  const Position step = kSteps[2 * side];
  return {exit.x - kLast * step.x, exit.y - kLast * step.y};
}

}  // namespace

ColonyMap::ColonyMap(std::span<const ColonyRoom> rooms)
    : ground_(rooms.size() * kTilesPerRoom, kClosed) {
  for (int index = 0; index < std::ssize(rooms); ++index) {
    const ColonyRoom& room = rooms[index];
    for (int y = 1; y < kLast; ++y) {
      for (int x = 1; x < kLast; ++x) {
        const std::uint8_t bits = room.terrain[y * kRoomSide + x];
        ground_[tileIn(index, {x, y})] = (bits & kWallBit) != 0    ? kClosed
                                         : (bits & kSwampBit) != 0 ? kSwampRoadUpkeep
                                                                   : kRoadUpkeep;
      }
    }
    // Only the home's own tunnels are of use: another would decay unrepaired.
    for (const Position road : index == 0 ? std::span(room.roads) : std::span<const Position>()) {
      if (!isOpen(tileIn(0, road)) && Region{1, 1, kLast - 1, kLast - 1}.contains(road))
        ground_[tileIn(0, road)] = kTunnelUpkeep;
    }
    openExits(index, rooms);
  }
  for (int index = 0; index < std::ssize(rooms); ++index) {
    for (const auto* list : {&rooms[index].blocked, &rooms[index].sources}) {
      for (const Position at : *list) {
        const ColonyTile tile = tileIn(index, at);
        if (isExit(tile)) ground_[across(tile)] = kClosed;
        ground_[tile] = kClosed;
      }
    }
  }
  for (int index = 1; index < std::ssize(rooms); ++index) {
    for (const Position at : rooms[index].sources) {
      RemoteSource source{tileIn(index, at)};
      for (const Position step : kSteps) {
        const ColonyTile spot = Size{}.contains(at + step) ? tileIn(index, at + step) : source.tile;
        if (isOpen(spot) && !isExit(spot)) source.spots.push_back(spot);
      }
      sources_.push_back(std::move(source));
    }
  }
}

/// Opens the room's exits that have an open tile on their other side. A corner never does.
void ColonyMap::openExits(int room, std::span<const ColonyRoom> rooms) {
  std::array<int, 4>& neighbors = neighbors_.emplace_back();
  for (int side = 0; side < std::ssize(neighbors); ++side) {
    const auto other =
        std::ranges::find(rooms, rooms[room].offset + kSteps[2 * side], &ColonyRoom::offset);
    neighbors[side] = other == rooms.end() ? -1 : static_cast<int>(other - rooms.begin());
    for (int along = 1; along < kLast && neighbors[side] >= 0; ++along) {
      const Position exit =
          std::array<Position, 4>{{{along, 0}, {kLast, along}, {along, kLast}, {0, along}}}[side];
      const int bits = rooms[room].terrain[Size{}.indexOf(exit)] |
                       other->terrain[Size{}.indexOf(mirrored(exit, side))];
      if ((bits & kWallBit) == 0) ground_[tileIn(room, exit)] = kExit;
    }
  }
}

ColonyTile ColonyMap::across(ColonyTile exit) const {
  const int side = sideOf(positionIn(exit));
  return tileIn(neighbors_[roomOf(exit)][side], mirrored(positionIn(exit), side));
}

ColonyMap::Inward ColonyMap::inwardFrom(ColonyTile exit) {
  const int side = sideOf(positionIn(exit));
  return {exit - Size{}.indexOf(kSteps[2 * side]), side % 2 == 0 ? 1 : kRoomSide};
}

}  // namespace bastion
