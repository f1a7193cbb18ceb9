#include "plan/finish/spares.hpp"

#include "grid/walks.hpp"
#include "plan/judge/base.hpp"

namespace bastion {

using enum Structure;

void keepStandingLinks(const Room& room, const Layout& layout, const PlanOptions& options,
                       Structures& structures) {
  Bitboard& links = structures[kLink];
  if (!(options.standing[kLink] - links).any()) return;
  Bitboard free = standableTiles(room, structures) - layout.parked() - layout.upgraders;
  const Bitboard reached = (Bitboard::around(layout.storage, 1) & free).flood(free);
  const Bitboard plots = (room.buildable & reached) - options.avoid - structures[kRoad] -
                         structures[kContainer] - structures[kRampart] - room.features.dilate() -
                         (structures.obstacles() | layout.parked() | layout.upgraders).dilate();
  for (const Tile tile : options.standing[kLink] & plots) {
    if (links.count() >= options.most(kLink) || Window(free, tile).groups() != 1) continue;
    links.add(tile);
    free.remove(tile);
  }
}

void placeStandIn(const Room& room, const Layout& layout, const PlanOptions& options,
                  Structures& structures) {
  Bitboard& containers = structures[kContainer];
  const Bitboard storage = Bitboard::around(layout.storage, 0);
  const bool isWanted = options.standing[kContainer].has(layout.hub) ||
                        !storage.intersects(options.keep[kStorage] | options.standing[kStorage]);
  // Beside a mine it would pass for a miner's.
  const Bitboard sites = room.open - room.mines().dilate();
  const bool hasStorageAtOnce = options.limits[kStorage].front() > 0;
  if (!isWanted || hasStorageAtOnce || containers.count() >= options.most(kContainer) ||
      containers.intersects(storage.dilate()) || !sites.has(layout.hub))
    return;
  containers.add(layout.hub);
}

}  // namespace bastion
