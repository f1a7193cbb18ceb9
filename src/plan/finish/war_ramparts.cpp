#include "plan/finish/war_ramparts.hpp"

#include "grid/walks.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

/// The damage of each tower that a boosted pair can stand in for good.
constexpr int kBearableTowerDamage = 370;

}  // namespace

Bitboard secondLayerOf(const Defense& defense, const Bitboard& towers, const Bitboard& coverable) {
  Bitboard bearable;
  for (const Tile spot : defense.attackSpots()) {
    if (leastTowerDamage(towers, Bitboard::around(spot, 0)) < kBearableTowerDamage * towers.count())
      bearable.add(spot);
  }
  return (bearable.dilate() & defense.perimeter).dilate() & defense.enclosed & coverable;
}

Bitboard coverRepairers(const Bitboard& barriers, int repairers, Bitboard covered,
                        Bitboard coverable) {
  const auto lacksRepairers = [&](Tile barrier) {
    return (Bitboard::around(barrier, kCreepRange) & covered).count() < repairers;
  };
  Bitboard added;
  while (true) {
    Bitboard lacking;
    for (const Tile barrier : barriers) {
      if (lacksRepairers(barrier)) lacking.add(barrier);
    }
    const Bitboard choices = (lacking.dilate(kCreepRange) & covered.dilate() & coverable) - covered;
    const Tile best = cheapestOf(choices, [&](Tile tile) {
      return -(Bitboard::around(tile, kCreepRange) & lacking).count();
    });
    if (best == kNoTile) return added;
    added.add(best);
    covered.add(best);
    coverable.remove(best);
  }
}

}  // namespace bastion
