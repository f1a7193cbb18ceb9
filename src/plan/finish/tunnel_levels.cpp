#include "plan/finish/tunnel_levels.hpp"

#include "grid/walks.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {

using enum Structure;

std::vector<Building> urgentTunnels(const Room& room, const Layout& layout,
                                    const ByStructure<std::vector<Building>>& buildings,
                                    Bitboard undug) {
  std::vector<Building> urgent;
  const Tile start = layout.firstSpawn != kNoTile ? layout.firstSpawn : layout.storage;
  const Bitboard home = Bitboard::around(start, 0);
  Bitboard walkable = ((room.open | layout.structures[kRoad]) & room.interior) - undug;
  Bitboard sources;
  for (const Tile source : room.sources) sources.add(source);

  for (int level = 1; level < kTunnelLevel && undug.any(); ++level) {
    const auto digTo = [&](const Bitboard& goal) {
      const Bitboard dug = shortestBreach(home, goal & (walkable | undug), walkable, undug);
      for (const Tile tunnel : dug) urgent.push_back({positionOf(tunnel), level});
      walkable |= dug;
      undug -= dug;
    };
    Bitboard visited;
    for (const Structure type : kStructures) {
      for (const auto [at, rcl] : buildings[type]) {
        if (rcl > level) continue;
        if (isObstacle(type)) walkable.remove(tileAt(at));
        if (type <= kLink || type == kExtractor) visited.add(tileAt(at));
      }
    }
    digTo(Bitboard::around(room.controller, kCreepRange));
    // One source is enough for the 200 energy that the first level takes.
    digTo(sources.dilate());
    if (level > 1) visited |= sources;
    for (const Tile tile : visited) digTo(Bitboard::around(tile, 1));
  }
  return urgent;
}

}  // namespace bastion
