#include "plan/judge/measures.hpp"

#include "grid/walks.hpp"
#include "plan/judge/chokes.hpp"
#include "plan/judge/hauler_walk.hpp"
#include "plan/standards.hpp"
#include "plan/weights.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;
using Value = std::optional<double>;

void measureRamparts(const Base& base, Figures& figures) {
  figures.ramparts = base.defense.needed(base.structures.core()).count();
}

/// Adds up the ticks to those of `goals` that are in reach, and counts them.
void timeWaysTo(Bitboard goals, const Base& base, int& ticks, int& count) {
  int left = goals.count();
  HaulerWalk walk(base.room, base.structures, base.standable);
  do {
    const int touched = left - (goals -= walk.touched()).count();
    left -= touched;
    count += touched;
    ticks += touched * walk.tick();
  } while (left > 0 && walk.advance());
}

void measureRefill(const Base& base, Figures& figures) {
  timeWaysTo(base.structures.refilled(), base, figures.refillTicks, figures.refillCount);
}

void measureHaul(const Base& base, Figures& figures) {
  const Bitboard upgrading = Bitboard::around(base.room.controller, kCreepRange);
  int waiting = 0;
  HaulerWalk walk(base.room, base.structures, base.standable);
  do {
    waiting = walk.reached().intersects(upgrading) ? 0 : 1;
    for (const Tile source : base.room.sources) waiting += walk.touched().has(source) ? 0 : 1;
    figures.haul += waiting;
  } while (waiting > 0 && walk.advance());
  if (waiting > 0) figures.haul = Figures::kNoWay;
}

int fullDamageOf(const Base& base) { return kTowerBestDamage * base.structures[kTower].count(); }

void measureTowers(const Base& base, Figures& figures) {
  figures.towers = leastTowerDamage(base.structures[kTower], base.defense.attackSpots());
}

void measureUpkeep(const Base& base, Figures& figures) {
  figures.upkeep =
      kRampartUpkeep * figures.ramparts + roadUpkeepOf(base.room, base.structures[kRoad]);
}

void measureBuilt(const Base& base, Figures& figures) {
  figures.built =
      (base.structures.barriers() | base.defense.needed(base.structures.core())).count();
}

void measureChoke(const Base& base, Figures& figures) {
  const Chokes chokes(base.loadingTiles, base.free - base.defense.outside,
                      base.structures.visited());
  figures.choke = chokes.shutOffBy(chokes.worstOf(base.structures[kRoad]));
}

void measureLabs(const Base& base, Figures& figures) {
  timeWaysTo(base.structures[kLab], base, figures.labTicks, figures.labCount);
}

void measureUpgraders(const Base& base, Figures& figures) {
  const Structures& built = base.structures;
  const Bitboard fed = (built[kLink] | built[kContainer] | built[kStorage]).dilate();
  const Bitboard inRange = Bitboard::around(base.room.controller, kCreepRange);
  figures.upgraders = ((inRange & fed & base.free) - built[kRoad]).count();
}

void measureGates(const Base& base, Figures& figures) {
  const std::array<Bitboard, 4> sides = base.room.exitsBySide();
  Bitboard left = base.room.exits;
  Rings rings(base.loadingTiles, base.free | left);
  while (left.any() && rings.advance()) {
    if (!rings.ring().intersects(left)) continue;
    for (const Bitboard& side : sides) {
      if (!rings.ring().intersects(side & left)) continue;
      left -= side;
      figures.gateSteps += rings.steps();
      ++figures.gateCount;
    }
  }
}

void measureRally(const Base& base, Figures& figures) {
  Bitboard unmanned = (base.defense.perimeter & base.free) - base.loadingTiles;
  HaulerWalk walk(base.room, base.structures, base.free - base.defense.outside);
  while (unmanned.any() && walk.advance()) {
    if (!unmanned.intersects(walk.reached())) continue;
    unmanned -= walk.reached();
    figures.rally = walk.tick();
  }
}

void measureNuked(const Base& base, Figures& figures) {
  figures.nuked = worstNukeOn(base.structures[kTower]).count();
}

void measureDoorstep(const Base& base, Figures& figures) {
  figures.doorstep = base.defense.doorsteps(base.room).count();
}

/// Ramparts on key structures are the same in any base, so they do not make the others count less.
int builtUnitsOf(const Base& base, const Figures& figures) {
  const Structures& built = base.structures;
  const int key = ((built.key() & built[kRampart]) - base.defense.inRange).count();
  return barrierUnitsOf((figures.built - key) * kBarrierUnits) + key * kBarrierUnits;
}

template <int Figures::*member>
int unitsIn(const Base& /*base*/, const Figures& figures) {
  return figures.*member;
}

template <int Figures::*member>
Value valueIn(const Figures& figures) {
  return figures.*member;
}

template <int Figures::*sum, int Figures::*count>
Value meanIn(const Figures& figures) {
  return figures.*count == 0 ? Value() : static_cast<double>(figures.*sum) / figures.*count;
}

}  // namespace

const std::array<Figure, kFigureCount> kFigures = std::to_array<Figure>({
    {.name = "ramparts",
     .unit = "tiles",
     .meaning = "The tiles that must be fortified",
     .decimals = 0,
     .better = Better::kLess,
     .priority = &Priorities::ramparts,
     .weight = 20,
     .measure = measureRamparts,
     .units = unitsIn<&Figures::ramparts>,
     .value = valueIn<&Figures::ramparts>},
    {.name = "refill",
     .unit = "ticks on average",
     .meaning = "Mean ticks from the storage to a spawn, extension or tower",
     .decimals = 2,
     .better = Better::kLess,
     .priority = &Priorities::refill,
     .weight = 48,
     .measure = measureRefill,
     .units = unitsIn<&Figures::refillTicks>,
     .value = meanIn<&Figures::refillTicks, &Figures::refillCount>},
    {.name = "haul",
     .unit = "ticks in all",
     .meaning = "Ticks from the storage to each source and to upgrading range",
     .decimals = 0,
     .better = Better::kLess,
     .priority = &Priorities::haul,
     .weight = 260,
     .measure = measureHaul,
     .units = unitsIn<&Figures::haul>,
     .value = [](const Figures& of) { return of.haul == Figures::kNoWay ? Value() : of.haul; }},
    {.name = "towers",
     .unit = "damage at worst",
     .meaning = "The damage of all towers on the worst tile from which the perimeter can be hit",
     .decimals = 0,
     .better = Better::kMore,
     .priority = &Priorities::towers,
     .weight = 16,
     .measure = measureTowers,
     .units =
         [](const Base& base, const Figures& of) {
           return damageUnitsOf((fullDamageOf(base) - of.towers) / kTowerFalloff,
                                base.structures[kTower].count());
         },
     .value = valueIn<&Figures::towers>},
    {.name = "upkeep",
     .unit = "energy a tick",
     .meaning = "For the ramparts and all roads",
     .decimals = 3,
     .better = Better::kLess,
     .priority = &Priorities::upkeep,
     .weight = 6,
     .measure = measureUpkeep,
     .units = unitsIn<&Figures::upkeep>,
     .value = [](const Figures& of) { return Value(of.upkeep / 1000.0); }},
    {.name = "built",
     .unit = "ramparts and walls",
     .meaning = "Every rampart and wall that the plan builds, and any that it needs and lacks",
     .decimals = 0,
     .better = Better::kLess,
     .priority = &Priorities::built,
     .weight = 14,
     .measure = measureBuilt,
     .units = builtUnitsOf,
     .value = valueIn<&Figures::built>},
    {.name = "choke",
     .unit = "structures",
     .meaning = "The most spawns, extensions, towers and labs that one idle creep shuts off",
     .decimals = 0,
     .better = Better::kLess,
     .priority = &Priorities::choke,
     .weight = 80,
     .measure = measureChoke,
     .units = [](const Base& /*base*/, const Figures& of) { return chokeUnitsOf(of.choke); },
     .value = valueIn<&Figures::choke>},
    {.name = "labs",
     .unit = "ticks on average",
     .meaning = "Mean ticks from the storage to a lab",
     .decimals = 1,
     .better = Better::kLess,
     .priority = &Priorities::labs,
     .weight = 38,
     .measure = measureLabs,
     .units =
         [](const Base& /*base*/, const Figures& of) {
           return of.labTicks * of.labTicks / std::max(2 * kUsualLabTicks * of.labCount, 1);
         },
     .value = meanIn<&Figures::labTicks, &Figures::labCount>},
    {.name = "upgraders",
     .unit = "tiles",
     .meaning = "Tiles in range of the controller, off the roads, beside a link, a container or "
                "the storage",
     .decimals = 0,
     .better = Better::kMore,
     .priority = &Priorities::upgraders,
     .weight = 500,
     .measure = measureUpgraders,
     .units = [](const Base& /*base*/,
                 const Figures& of) { return std::max(kUpgraderBlock - of.upgraders, 0); },
     .value = valueIn<&Figures::upgraders>},
    {.name = "gates",
     .unit = "steps on average",
     .meaning = "Mean steps from the storage to the nearest exit of each side",
     .decimals = 1,
     .better = Better::kLess,
     .priority = &Priorities::gates,
     .weight = 29,
     .measure = measureGates,
     .units =
         [](const Base& /*base*/, const Figures& of) {
           return kGateUnits * of.gateSteps / std::max(of.gateCount, 1);
         },
     .value = meanIn<&Figures::gateSteps, &Figures::gateCount>},
    {.name = "rally",
     .unit = "ticks",
     .meaning = "Ticks from the storage to the farthest tile of the perimeter, staying inside",
     .decimals = 0,
     .better = Better::kLess,
     .priority = &Priorities::rally,
     .weight = 12,
     .measure = measureRally,
     .units = unitsIn<&Figures::rally>,
     .value = valueIn<&Figures::rally>},
    {.name = "nuked",
     .unit = "towers",
     .meaning = "The most towers under one nuke",
     .decimals = 0,
     .better = Better::kLess,
     .priority = &Priorities::nuked,
     .weight = 100,
     .measure = measureNuked,
     .units = unitsIn<&Figures::nuked>,
     .value = valueIn<&Figures::nuked>},
    {.name = "doorstep",
     .unit = "attack spots",
     .meaning = "Attack spots within 3 steps of an exit, from which attackers slip out to heal",
     .decimals = 0,
     .better = Better::kLess,
     .priority = &Priorities::doorstep,
     .weight = 100,
     .measure = measureDoorstep,
     .units = unitsIn<&Figures::doorstep>,
     .value = valueIn<&Figures::doorstep>},
});

Figures figuresOf(const Base& base) {
  Figures figures;
  for (const Figure& figure : kFigures) figure.measure(base, figures);
  return figures;
}

Figures perimeterFiguresOf(const Base& base) {
  Figures figures;
  measureGates(base, figures);
  measureRally(base, figures);
  return figures;
}

int roadUpkeepOf(const Room& room, const Bitboard& roads) {
  return kRoadUpkeep * roads.count() +
         (kSwampRoadUpkeep - kRoadUpkeep) * roads.countIn(room.swamps) +
         (kTunnelUpkeep - kRoadUpkeep) * roads.countIn(room.walls);
}

}  // namespace bastion
