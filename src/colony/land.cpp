#include "colony/land.hpp"

#include "room/room.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

constexpr int kLast = kRoomSide - 1;

/// 0 for north, and on clockwise.
int sideOf(Position exit) {
  return exit.y == 0 ? 0 : exit.x == kLast ? 1 : exit.y == kLast ? 2 : 3;
}

Position mirrored(Position exit, int side) {
  const Position step = kSteps[2 * side];
  return {exit.x - kLast * step.x, exit.y - kLast * step.y};
}

}  // namespace

Land::Land(std::span<const Territory> territories)
    : ground_(territories.size() * kPlacesARoom, kClosed) {
  for (int index = 0; index < std::ssize(territories); ++index) {
    const Territory& territory = territories[index];
    for (int y = 1; y < kLast; ++y) {
      for (int x = 1; x < kLast; ++x) {
        const std::uint8_t bits = territory.terrain[y * kRoomSide + x];
        ground_[placeAt(index, {x, y})] = (bits & kWallBit) != 0    ? kClosed
                                          : (bits & kSwampBit) != 0 ? kSwampRoadUpkeep
                                                                    : kRoadUpkeep;
      }
    }
    // Only the home's own tunnels are of use: another would decay unrepaired.
    for (const Position road :
         index == 0 ? std::span(territory.roads) : std::span<const Position>()) {
      if (!isOpen(placeAt(0, road)) && Region{1, 1, kLast - 1, kLast - 1}.contains(road))
        ground_[placeAt(0, road)] = kTunnelUpkeep;
    }
    openExits(index, territories);
  }
  for (int index = 0; index < std::ssize(territories); ++index) {
    for (const auto* list : {&territories[index].blocked, &territories[index].sources}) {
      for (const Position at : *list) {
        const Place place = placeAt(index, at);
        if (isExit(place)) ground_[across(place)] = kClosed;
        ground_[place] = kClosed;
      }
    }
  }
  for (int index = 1; index < std::ssize(territories); ++index) {
    for (const Position at : territories[index].sources) {
      RemoteSource source{placeAt(index, at)};
      for (const Position step : kSteps) {
        const Place spot = Size{}.contains(at + step) ? placeAt(index, at + step) : source.place;
        if (isOpen(spot) && !isExit(spot)) source.spots.push_back(spot);
      }
      sources_.push_back(std::move(source));
    }
  }
}

/// Those that have an open tile on their other side. Corners never are.
void Land::openExits(int territory, std::span<const Territory> territories) {
  std::array<int, 4>& neighbors = neighbors_.emplace_back();
  for (int side = 0; side < std::ssize(neighbors); ++side) {
    const auto other = std::ranges::find(
        territories, territories[territory].offset + kSteps[2 * side], &Territory::offset);
    neighbors[side] =
        other == territories.end() ? -1 : static_cast<int>(other - territories.begin());
    for (int along = 1; along < kLast && neighbors[side] >= 0; ++along) {
      const Position exit =
          std::array<Position, 4>{{{along, 0}, {kLast, along}, {along, kLast}, {0, along}}}[side];
      const int bits = territories[territory].terrain[Size{}.indexOf(exit)] |
                       other->terrain[Size{}.indexOf(mirrored(exit, side))];
      if ((bits & kWallBit) == 0) ground_[placeAt(territory, exit)] = kExit;
    }
  }
}

Place Land::across(Place exit) const {
  const int side = sideOf(positionIn(exit));
  return placeAt(neighbors_[territoryOf(exit)][side], mirrored(positionIn(exit), side));
}

Land::Inward Land::inwardFrom(Place exit) {
  const int side = sideOf(positionIn(exit));
  return {exit - Size{}.indexOf(kSteps[2 * side]), side % 2 == 0 ? 1 : kRoomSide};
}

}  // namespace bastion
