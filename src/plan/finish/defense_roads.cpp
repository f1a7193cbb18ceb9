#include "plan/finish/defense_roads.hpp"

#include <vector>

#include "grid/walks.hpp"
#include "plan/judge/base.hpp"

namespace bastion {
namespace {

using enum Structure;

/// A way of the fewest steps from `tile` to the seeds of `steps`, over roads and off swamps if it
/// can.
Bitboard wayFrom(Tile tile, const Steps& steps, const Bitboard& ground, const Bitboard& roads,
                 const Bitboard& swamps) {
  Bitboard way;
  while (tile != kNoTile && steps[tile] > 0 && steps[tile] < Steps::kFar) {
    way.add(tile);
    tile = cheapestOf(Bitboard::around(tile, 1) & ground, [&](Tile next) {
      return 4 * steps[next] + (roads.has(next) ? 0 : swamps.has(next) ? 2 : 1);
    });
  }
  return way;
}

}  // namespace

void paveDefense(const Room& room, const Layout& layout, const PlanOptions& options,
                 Fortified& base) {
  Structures& structures = base.structures;
  const Defense& defense = base.defense;
  const Bitboard covered = standableTiles(room, structures) - layout.parked() - layout.upgraders -
                           defense.outside - (defense.inRange - structures[kRampart]) -
                           (options.avoid - structures[kRoad]);
  const Bitboard posts = defense.perimeter & covered;
  Bitboard roads = structures[kRoad] | posts;
  std::vector<Bitboard> stretches;
  for (Bitboard left = posts; left.any();) stretches.push_back(takePart(left));
  for (std::size_t index = 0; index + 1 < stretches.size(); ++index) {
    const Bitboard reach = (stretches[index].dilate() & defense.outside).flood(defense.outside);
    const Steps steps(stretches[index], covered);
    for (const Bitboard& other : std::span(stretches).subspan(index + 1)) {
      if (!other.dilate().intersects(reach)) continue;
      const Tile nearest = cheapestOf(other, [&](Tile post) { return steps[post]; });
      roads |= wayFrom(nearest, steps, covered, roads, room.swamps);
    }
  }
  if (roads.count() <= options.most(kRoad)) structures[kRoad] = roads;
}

}  // namespace bastion
