#include "plan/judge/figures.hpp"

#include "plan/judge/hauler_walk.hpp"

namespace bastion {
namespace {

void measureWalks(const Room& room, const Structures& structures, Figures& figures) {
  const Bitboard upgrading = Bitboard::around(room.controller, kCreepRange);
  Bitboard unfilled = structures.refilled();
  int unfilledCount = unfilled.count();
  int waitingHauls = 0;
  HaulerWalk walk(room, structures);
  do {
    if (unfilledCount > 0) {
      unfilled -= walk.touched();
      const int filled = unfilledCount - unfilled.count();
      unfilledCount -= filled;
      figures.refillCount += filled;
      figures.refillTicks += filled * walk.tick();
    }
    waitingHauls = walk.reached().intersects(upgrading) ? 0 : 1;
    for (const Tile source : room.sources) waitingHauls += walk.touched().has(source) ? 0 : 1;
    figures.haul += waitingHauls;
  } while (waitingHauls + unfilledCount > 0 && walk.advance());
  if (waitingHauls > 0) figures.haul = Figures::kNoWay;
}

int leastDamage(const Bitboard& towerTiles, const Bitboard& spots) {
  const std::vector<Position> towers = towerTiles.positions();
  int least = kTowerBestDamage * static_cast<int>(towers.size());
  for (const Tile spot : spots) {
    int damage = 0;
    for (const Position tower : towers) damage += towerDamage(range(tower, positionOf(spot)));
    least = std::min(least, damage);
  }
  return least;
}

}  // namespace

int roadUpkeepOf(const Room& room, const Bitboard& roads) {
  return kRoadUpkeep * roads.count() +
         (kSwampRoadUpkeep - kRoadUpkeep) * (roads & room.swamps).count() +
         (kTunnelUpkeep - kRoadUpkeep) * (roads & room.walls).count();
}

Figures figuresOf(const Room& room, const Structures& structures, const Defense& defense) {
  Figures figures;
  figures.ramparts = defense.needed(structures.core()).count();
  measureWalks(room, structures, figures);
  figures.towers = leastDamage(structures[Structure::kTower], defense.attackSpots());
  figures.upkeep =
      kRampartUpkeep * figures.ramparts + roadUpkeepOf(room, structures[Structure::kRoad]);
  return figures;
}

}  // namespace bastion
