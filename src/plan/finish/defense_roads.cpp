#include "plan/finish/defense_roads.hpp"

#include <vector>

#include "grid/walks.hpp"
#include "plan/judge/base.hpp"
#include "room/rules.hpp"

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

/// Where defenders and repairers walk, under cover or not.
Bitboard innerGround(const Room& room, const Layout& layout, const PlanOptions& options,
                     const Fortified& base) {
  return standableTiles(room, base.structures) - layout.parked() - layout.upgraders -
         base.defense.outside - (options.avoid - base.structures[kRoad]);
}

}  // namespace

void paveDefense(const Room& room, const Layout& layout, const PlanOptions& options,
                 Fortified& base) {
  Structures& structures = base.structures;
  const Defense& defense = base.defense;
  const Bitboard covered =
      innerGround(room, layout, options, base) - (defense.inRange - structures[kRampart]);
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

void paveToPerimeter(const Room& room, const Layout& layout, const PlanOptions& options,
                     Fortified& base) {
  Structures& structures = base.structures;
  const Bitboard& perimeter = base.defense.perimeter;
  const Bitboard ground = innerGround(room, layout, options, base);
  const Bitboard covered = ground - (base.defense.inRange - structures[kRampart]);
  const Bitboard doors = Bitboard::around(layout.storage, 1) & ground;
  Bitboard roads = structures[kRoad];
  Bitboard network = (doors & roads).flood(roads & ground);
  const auto join = [&](const Bitboard& ends, const Bitboard& over) {
    const Bitboard seeds = network.any() ? network : doors;
    const Steps steps(seeds, over);
    const Tile end = cheapestOf(ends & over, [&](Tile tile) { return steps[tile]; });
    const Bitboard way = wayFrom(end, steps, over | seeds, roads, room.swamps);
    if (!way.dilate().intersects(network))
      roads |= Bitboard::around((way.dilate() & doors).first(), 0);
    roads |= way;
    network = (doors & roads).flood(roads & ground);
  };
  for (Bitboard left = perimeter & covered; left.any();) join(takePart(left), covered);
  for (const Tile tile : perimeter) {
    const Bitboard inRange = Bitboard::around(tile, kCreepRange);
    if (!inRange.intersects(network)) join(inRange, ground);
  }
  if (roads.count() <= options.most(kRoad)) structures[kRoad] = roads;
}

}  // namespace bastion
