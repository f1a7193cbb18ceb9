#include "support/running_rules.hpp"

#include <map>

#include "plan/judge/inspection.hpp"

namespace bastion::testing {
namespace {

using enum Structure;

bool holdsExactly(std::span<const Position> list, const Bitboard& tiles) {
  return boardOf(list) == tiles && std::ssize(list) == tiles.count();
}

/// The energy that each structure to be filled lacks.
std::map<Tile, int> needsOf(const BaseAtLevel& base, const FillOptions& options) {
  const auto capacityOf = [&](Tile tile) {
    if (base.built[kSpawn].has(tile)) return kSpawnEnergy;
    return base.built[kTower].has(tile) ? kTowerEnergy : kExtensionEnergy[base.rcl - 1];
  };
  std::map<Tile, int> needs;
  if (!options.empty) {
    for (const Tile tile : base.built[kSpawn] | base.built[kExtension])
      needs[tile] = capacityOf(tile);
    return needs;
  }
  for (const auto [at, energy] : *options.empty) {
    const int most = capacityOf(tileAt(at));
    needs[tileAt(at)] = energy == kWholeStore ? most : std::min(energy, most);
  }
  return needs;
}

int ticksOnto(const BaseAtLevel& base, Tile tile) {
  if (base.built[kRoad].has(tile)) return kRoadTicks;
  return base.room.swamps.has(tile) ? kSwampTicks : kPlainTicks;
}

std::string checkRoles(const BaseAtLevel& base, const Runbook& book) {
  const auto listsEachOnce = [&](Structure type, const auto& roles, std::optional<Position> own) {
    std::vector<std::optional<Position>> named = roles.sources;
    named.insert(named.end(), {roles.controller, own});
    std::vector<Position> all = roles.others;
    for (const std::optional<Position>& at : named) {
      if (at) all.push_back(*at);
    }
    return roles.sources.size() == base.room.sources.size() && holdsExactly(all, base.built[type]);
  };
  if (!listsEachOnce(kLink, book.links, book.links.hub)) return "a link has not one role";
  if (!listsEachOnce(kContainer, book.containers, book.containers.mineral))
    return "a container has not one role";
  if (!holdsExactly(book.energyOrder, base.built[kSpawn] | base.built[kExtension]))
    return "the energy order is not each spawn and extension once";
  if (!holdsExactly(book.keyRamparts, base.built.key() & base.room.buildable))
    return "the key ramparts are not each key structure once";
  return "";
}

std::string checkSpawnDirections(const BaseAtLevel& base, const Runbook& book) {
  const Bitboard free = base.standable - base.fixedSpots;
  const Bitboard joined = base.loadingTiles.flood(free);
  std::vector<Position> spawns;
  for (const auto& [at, directions] : book.spawnDirections) {
    spawns.push_back(at);
    Bitboard left = joined;
    for (const int direction : directions) {
      if (direction < 1 || direction > kDirectionCount) return "a spawn direction is none";
      const Tile next = tileOrNone(at + kSteps[direction - 1]);
      if (!left.has(next)) return "a spawn direction is listed twice, or does not lead out";
      left.remove(next);
    }
  }
  return holdsExactly(spawns, base.built[kSpawn]) ? "" : "a spawn has not one list of directions";
}

std::string checkWaitingTiles(const BaseAtLevel& base, const Runbook& book) {
  const Bitboard free = base.standable - base.parked();
  const Bitboard walk = (base.loadingTiles & free).flood(free);
  const Bitboard parking = boardOf(book.parking);
  for (const auto [lab, spot] : book.boostSpots) {
    if (!base.built[kLab].has(tileAt(lab)) || range(lab, spot) != 1 || !walk.has(tileAt(spot)))
      return "a boost spot is not a free tile beside a lab";
    if (parking.has(tileAt(spot))) return "a creep parks on a boost spot";
  }
  if (!holdsExactly(book.parking, (parking & walk) - base.planned[kRoad]))
    return "a parking tile is listed twice, paved or out of reach";
  const Bitboard rest = (base.loadingTiles & free).flood(free - parking);
  if (rest != walk - parking) return "parked creeps shut a tile off";
  if (((base.built.obstacles() | parking) & walk.dilate()).intersects(~rest.dilate()))
    return "parked creeps shut a structure or each other in";
  if (book.muster.empty()) return "";
  const auto [x, y] = book.muster.front();
  return holdsExactly(book.muster, Bitboard::of({x, y, x + 1, y + 1}) & walk) &&
                 book.muster.size() == 4
             ? ""
             : "the muster is not a free 2 by 2";
}

std::string checkSections(const BaseAtLevel& base, const Runbook& book) {
  std::vector<Position> allWalls;
  for (const Section& section : book.sections) {
    const Bitboard walls = boardOf(section.walls);
    if (Bitboard::around(walls.first(), 0).flood(base.defense.perimeter) != walls)
      return "a section is not one whole stretch";
    if (!holdsExactly(section.posts, walls & base.standable)) return "a section has wrong posts";
    if (!holdsExactly(section.attackSpots, walls.dilate() & base.defense.outside))
      return "a section has wrong attack spots";
    int least = INT32_MAX;
    for (const Position spot : section.attackSpots) {
      int damage = 0;
      for (const Tile tower : base.built[kTower]) damage += towerDamage(range(tileAt(spot), tower));
      least = std::min(least, damage);
    }
    if (least == INT32_MAX || section.towerDamage != least) return "a section has a wrong damage";
    allWalls.insert(allWalls.end(), section.walls.begin(), section.walls.end());
  }
  return holdsExactly(allWalls, base.defense.perimeter) ? "" : "the sections miss the perimeter";
}

}  // namespace

std::string checkFillRoute(const BaseAtLevel& base, const FillOptions& options,
                           std::span<const FillStep> route) {
  const Bitboard free = base.standable - base.fixedSpots;
  std::map<Tile, int> needs = needsOf(base, options);
  int load = 0;
  int fatigue = 0;
  for (std::size_t tick = 0; tick < route.size(); ++tick) {
    const auto [at, action, target] = route[tick];
    const Tile tile = tileOrNone(at);
    if (!free.has(tile)) return "the filler stands on a tile that is not free";
    if ((tick == 0 || action == FillAction::kWithdraw) && !base.loadingTiles.has(tile))
      return "the filler starts or withdraws away from the energy";
    if (tick > 0 && at != route[tick - 1].at) {
      if (range(at, route[tick - 1].at) > 1) return "the filler jumps";
      if (fatigue > 0) return "the filler steps while it is tired";
      fatigue = load > 0 ? ticksOnto(base, tile) : 0;
    }
    fatigue = std::max(fatigue - 1, 0);
    if (action == FillAction::kWithdraw) load = options.capacity;
    if (action != FillAction::kFill) continue;
    int& need = needs[tileOrNone(target)];
    const int energy = std::min(load, need);
    if (range(at, target) != 1 || energy == 0)
      return "a transfer is out of range, or gives nothing";
    load -= energy;
    need -= energy;
  }
  const Bitboard start = route.empty() ? base.loadingTiles : boardOf(route.front().at);
  const Bitboard inReach = start.flood(free).dilate();
  for (const auto& [tile, need] : needs) {
    if (need > 0 && inReach.has(tile)) return "a structure in reach is not filled";
  }
  return "";
}

std::string checkRunbook(const BaseAtLevel& base, const Runbook& book) {
  for (const auto check : {checkRoles, checkSpawnDirections, checkWaitingTiles, checkSections}) {
    if (std::string broken = check(base, book); !broken.empty()) return broken;
  }
  return "";
}

std::string checkNukeRamparts(const BaseAtLevel& base, std::span<const Position> landings,
                              std::span<const NukeRampart> ramparts) {
  constexpr int kMargin = 3000;
  const auto damageAt = [&](Position at) {
    std::int64_t damage = 0;
    for (const Position landing : landings) {
      if (range(at, landing) <= kNukeRange) damage += kNukeDamage;
      if (at == landing) damage += kNukeCenterDamage - kNukeDamage;
    }
    return damage;
  };
  const auto canSave = [&](Position at) {
    return damageAt(at) > 0 && damageAt(at) + kMargin <= kMostRampartHits[base.rcl - 1];
  };
  Bitboard left = base.room.buildable & (base.built.obstacles() | base.built[kContainer]);
  for (const auto [at, hits] : ramparts) {
    if (!left.has(tileAt(at))) return "a nuke rampart is listed twice, or covers nothing";
    if (!canSave(at) || hits != damageAt(at) + kMargin) return "a nuke rampart has wrong hits";
    left.remove(tileAt(at));
  }
  const Bitboard vital = base.built[kStorage] | base.built[kTerminal] | base.built[kSpawn];
  return std::ranges::any_of((vital & left).positions(), canSave)
             ? "the storage, the terminal or a spawn could be saved, and is not"
             : "";
}

}  // namespace bastion::testing
