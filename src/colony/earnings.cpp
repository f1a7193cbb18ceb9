#include "colony/earnings.hpp"

#include "grid/sort.hpp"

namespace bastion {
namespace {

/// A way into the home is followed if it is at most this much longer than a source's shortest.
constexpr int kExitSlack = 24;
/// The base's structures lengthen each way by about this much. The last mine that fits counts in
/// full if it still does with twice that, and less down to no detour at all.
constexpr double kUsualDetour = 1.0;

struct Prospect {
  int territory = 0;
  /// For each tile of the home, the steps from a storage there.
  StepMap steps = {};
};

/// The sources that are near enough to the home's exits to be among the mines of some storage.
std::vector<Prospect> prospectsOf(const Land& land, double parts) {
  std::vector<Place> exits;
  for (Place place = 0; place < kPlacesARoom; ++place) {
    if (land.isExit(place)) exits.push_back(land.across(place));
  }
  // Who goes farther than this has no parts left for another mine.
  const int farthest =
      std::min(static_cast<int>(parts / kPartsAStep / 4) + kRoomSide / 2, kFarthestMine);
  StepMap fromHome(land.size(), kOutOfReach);
  land.spread(exits, fromHome,
              [&](Place place, int steps) { return steps <= farthest && territoryOf(place) > 0; });

  std::vector<Prospect> prospects;
  StepMap steps(land.size(), kOutOfReach);
  for (const RemoteSource& source : land.sources()) {
    int shortest = kOutOfReach;
    for (const Place spot : source.spots) shortest = std::min<int>(shortest, fromHome[spot]);
    if (shortest == kOutOfReach) continue;
    const std::vector<Place> reached =
        land.spread(source.spots, steps, [&](Place place, int taken) {
          return place < kPlacesARoom || land.isExit(place) ||
                 taken + fromHome[place] <= shortest + kExitSlack;
        });
    prospects.push_back(
        {territoryOf(source.place), StepMap(steps.begin(), steps.begin() + kPlacesARoom)});
    for (const Place place : reached) steps[place] = kOutOfReach;
  }
  return prospects;
}

}  // namespace

std::vector<int> earningsByTile(const Room& room, const Surroundings& around) {
  Mask terrain;
  std::vector<Territory> territories{homeTerritory(room, terrain)};
  territories.insert(territories.end(), around.territories.begin(), around.territories.end());
  std::vector<Prospect> prospects = prospectsOf(Land(territories), around.parts);
  std::vector<const Prospect*> nearest;
  nearest.reserve(prospects.size());
  for (const Prospect& prospect : prospects) nearest.push_back(&prospect);

  std::vector<int> earnings(kPlacesARoom);
  std::vector<Place> reservedFor(territories.size(), kNowhere);
  for (const Tile tile : room.buildable) {
    const Place place = placeAt(0, positionOf(tile));
    // The order hardly changes from one tile to the next.
    sortBy(nearest, [place](const Prospect* prospect) { return prospect->steps[place]; });
    Balance total;
    int count = 0;
    for (const Prospect* prospect : nearest) {
      // The count takes in the container's tile and the storage's, which are no part of a way.
      const int steps = prospect->steps[place] - 2;
      if (steps > kFarthestMine) break;
      const bool isReserved = reservedFor[prospect->territory] == place;
      const Balance mine = estimatedMineAt(steps) + (isReserved ? Balance() : reserverAt(steps));
      const double spare = around.parts - total.parts - mine.parts;
      if (spare < 0 && isReserved) break;
      if (spare < 0) continue;
      const double chance = std::min(spare / (2 * kUsualDetour * kPartsAStep * ++count), 1.0);
      total = total + Balance{std::max(mine.net, 0.0) * chance, mine.parts};
      reservedFor[prospect->territory] = place;
    }
    earnings[place] = static_cast<int>(100 * total.net);
  }
  return earnings;
}

}  // namespace bastion
