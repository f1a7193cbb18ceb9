#include "colony/earnings.hpp"

#include "grid/sort.hpp"

namespace bastion {
namespace {

/// A way into the home is followed if it is at most this much longer than a source's shortest.
constexpr int kExitSlack = 24;
/// The base's structures lengthen each way by about this much. The last mine that fits counts in
/// full if it still does with twice that, and less down to no detour at all.
constexpr double kUsualDetour = 1.0;

struct NearbySource {
  int room = 0;
  /// For each tile of the home, the steps from a storage there.
  StepMap steps = {};
};

/// The sources that are near enough to the home's exits to be among the mines of some storage.
std::vector<NearbySource> nearbySourcesOf(const ColonyMap& map, double parts) {
  std::vector<ColonyTile> exits;
  for (ColonyTile tile = 0; tile < kTilesPerRoom; ++tile) {
    if (map.isExit(tile)) exits.push_back(map.across(tile));
  }
  // A mine farther than this would leave no parts for another.
  const int farthest =
      std::min(static_cast<int>(parts / kPartsPerStep / 4) + kRoomSide / 2, kFarthestMine);
  StepMap fromHome(map.size(), kOutOfReach);
  map.spread(exits, fromHome,
             [&](ColonyTile tile, int steps) { return steps <= farthest && roomOf(tile) > 0; });

  std::vector<NearbySource> sources;
  StepMap steps(map.size(), kOutOfReach);
  for (const RemoteSource& source : map.sources()) {
    int shortest = kOutOfReach;
    for (const ColonyTile spot : source.spots) shortest = std::min<int>(shortest, fromHome[spot]);
    if (shortest == kOutOfReach) continue;
    const std::vector<ColonyTile> reached =
        map.spread(source.spots, steps, [&](ColonyTile tile, int taken) {
          return tile < kTilesPerRoom || map.isExit(tile) ||
                 taken + fromHome[tile] <= shortest + kExitSlack;
        });
    sources.push_back({roomOf(source.tile), StepMap(steps.begin(), steps.begin() + kTilesPerRoom)});
    for (const ColonyTile tile : reached) steps[tile] = kOutOfReach;
  }
  return sources;
}

}  // namespace

std::vector<int> earningsByTile(const Room& room, const Surroundings& around) {
  Mask terrain;
  const std::vector<ColonyRoom> rooms = colonyRoomsOf(room, around, terrain);
  std::vector<NearbySource> sources = nearbySourcesOf(ColonyMap(rooms), around.parts);
  std::vector<const NearbySource*> nearest;
  nearest.reserve(sources.size());
  for (const NearbySource& nearby : sources) nearest.push_back(&nearby);

  std::vector<int> earnings(kTilesPerRoom);
  std::vector<ColonyTile> reservedFor(rooms.size(), kNowhere);
  for (const Position at : room.buildable.positions()) {
    const ColonyTile tile = tileIn(0, at);
    // The order hardly changes from one tile to the next.
    sortBy(nearest, [tile](const NearbySource* nearby) { return nearby->steps[tile]; });
    Balance total;
    int count = 0;
    for (const NearbySource* nearby : nearest) {
      // The count includes the container's tile and the storage's, which are no part of a path.
      const int steps = nearby->steps[tile] - 2;
      if (steps > kFarthestMine) break;
      const bool isReserved = reservedFor[nearby->room] == tile;
      const Balance mine = estimatedMineAt(steps) + (isReserved ? Balance() : reserverAt(steps));
      const double spare = around.parts - total.parts - mine.parts;
      if (spare < 0 && isReserved) break;
      if (spare < 0) continue;
      const double chance = std::min(spare / (2 * kUsualDetour * kPartsPerStep * ++count), 1.0);
      total = total + Balance{std::max(mine.net, 0.0) * chance, mine.parts};
      reservedFor[nearby->room] = tile;
    }
    earnings[tile] = static_cast<int>(100 * total.net);
  }
  return earnings;
}

}  // namespace bastion
