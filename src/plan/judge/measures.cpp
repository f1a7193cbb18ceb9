#include "plan/judge/measures.hpp"

#include "plan/judge/hauler_walk.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;
using Value = std::optional<double>;

void measureRamparts(const Base& base, Figures& figures) {
  figures.ramparts = base.defense.needed(base.structures.core()).count();
}

void measureRefill(const Base& base, Figures& figures) {
  Bitboard unfilled = base.structures.refilled();
  int left = unfilled.count();
  HaulerWalk walk(base.room, base.structures);
  do {
    const int filled = left - (unfilled -= walk.touched()).count();
    left -= filled;
    figures.refillCount += filled;
    figures.refillTicks += filled * walk.tick();
  } while (left > 0 && walk.advance());
}

void measureHaul(const Base& base, Figures& figures) {
  const Bitboard upgrading = Bitboard::around(base.room.controller, kCreepRange);
  int waiting = 0;
  HaulerWalk walk(base.room, base.structures);
  do {
    waiting = walk.reached().intersects(upgrading) ? 0 : 1;
    for (const Tile source : base.room.sources) waiting += walk.touched().has(source) ? 0 : 1;
    figures.haul += waiting;
  } while (waiting > 0 && walk.advance());
  if (waiting > 0) figures.haul = Figures::kNoWay;
}

int fullDamageOf(const Base& base) { return kTowerBestDamage * base.structures[kTower].count(); }

void measureTowers(const Base& base, Figures& figures) {
  const std::vector<Position> towers = base.structures[kTower].positions();
  figures.towers = fullDamageOf(base);
  for (const Tile spot : base.defense.attackSpots()) {
    int damage = 0;
    for (const Position tower : towers) damage += towerDamage(range(tower, positionOf(spot)));
    figures.towers = std::min(figures.towers, damage);
  }
}

void measureUpkeep(const Base& base, Figures& figures) {
  figures.upkeep =
      kRampartUpkeep * figures.ramparts + roadUpkeepOf(base.room, base.structures[kRoad]);
}

template <int Figures::*member>
int unitsIn(const Base& /*base*/, const Figures& figures) {
  return figures.*member;
}

template <int Figures::*member>
Value valueIn(const Figures& figures) {
  return figures.*member;
}

}  // namespace

// With these weights, a percent of one figure of a usual base is worth about a percent of another.
const std::array<Figure, kFigureCount> kFigures = std::to_array<Figure>({
    {.name = "ramparts",
     .unit = "tiles",
     .meaning = "The tiles that must be fortified",
     .decimals = 0,
     .better = Better::kLess,
     .priority = &Priorities::ramparts,
     .weight = 550,
     .measure = measureRamparts,
     .units = unitsIn<&Figures::ramparts>,
     .value = valueIn<&Figures::ramparts>},
    {.name = "refill",
     .unit = "ticks on average",
     .meaning = "Mean ticks from the storage to a spawn, extension or tower",
     .decimals = 2,
     .better = Better::kLess,
     .priority = &Priorities::refill,
     .weight = 40,
     .measure = measureRefill,
     .units = unitsIn<&Figures::refillTicks>,
     .value =
         [](const Figures& of) {
           return of.refillCount == 0 ? Value()
                                      : static_cast<double>(of.refillTicks) / of.refillCount;
         }},
    {.name = "haul",
     .unit = "ticks in all",
     .meaning = "Ticks from the storage to each source and to upgrading range",
     .decimals = 0,
     .better = Better::kLess,
     .priority = &Priorities::haul,
     .weight = 330,
     .measure = measureHaul,
     .units = unitsIn<&Figures::haul>,
     .value = [](const Figures& of) { return of.haul == Figures::kNoWay ? Value() : of.haul; }},
    {.name = "towers",
     .unit = "damage at worst",
     .meaning = "The damage of all towers on the worst tile from which the perimeter can be hit",
     .decimals = 0,
     .better = Better::kMore,
     .priority = &Priorities::towers,
     .weight = 200,
     .measure = measureTowers,
     .units = [](const Base& base,
                 const Figures& of) { return (fullDamageOf(base) - of.towers) / kTowerFalloff; },
     .value = valueIn<&Figures::towers>},
    {.name = "upkeep",
     .unit = "energy a tick",
     .meaning = "For the ramparts and all roads",
     .decimals = 3,
     .better = Better::kLess,
     .priority = &Priorities::upkeep,
     .weight = 15,
     .measure = measureUpkeep,
     .units = unitsIn<&Figures::upkeep>,
     .value = [](const Figures& of) { return Value(of.upkeep / 1000.0); }},
});

Figures figuresOf(const Base& base) {
  Figures figures;
  for (const Figure& figure : kFigures) figure.measure(base, figures);
  return figures;
}

int roadUpkeepOf(const Room& room, const Bitboard& roads) {
  return kRoadUpkeep * roads.count() +
         (kSwampRoadUpkeep - kRoadUpkeep) * (roads & room.swamps).count() +
         (kTunnelUpkeep - kRoadUpkeep) * (roads & room.walls).count();
}

}  // namespace bastion
