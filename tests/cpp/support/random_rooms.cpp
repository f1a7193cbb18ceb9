#include "support/random_rooms.hpp"

#include <set>

#include "grid/walks.hpp"
#include "plan/judge/check.hpp"
#include "plan/planner.hpp"
#include "room/text_map.hpp"

namespace bastion::testing {
namespace {

using enum Structure;
constexpr Size kRoom;

/// Noise that a few rounds of majority votes turn into blobs.
Bitboard blobs(Random& random, int percent, int rounds) {
  const Bitboard everywhere = ~Bitboard();
  Bitboard tiles;
  for (const Tile tile : everywhere) {
    if (random.chance(percent)) tiles.add(tile);
  }
  for (int round = 0; round < rounds; ++round) {
    const Bitboard before = std::exchange(tiles, {});
    for (const Tile tile : everywhere) {
      if (Window(before, tile).count() >= 5) tiles.add(tile);
    }
  }
  return tiles;
}

Bitboard randomWalls(Dice& dice, Random& random) {
  const Bitboard border = ~Bitboard::of({1, 1, kRoomSide - 2, kRoomSide - 2});
  const int density = dice.between(0, 5) == 0 ? dice.between(0, 35) : dice.between(35, 56);
  Bitboard walls = blobs(random, density, dice.between(1, 6)) | border;
  for (int exit = dice.between(0, 6); exit > 0; --exit) {
    const int from = dice.between(2, 44);
    const int to = std::min(from + dice.between(0, 24), 47);
    const std::array<Region, 4> sides{
        {{from, 0, to, 3}, {from, 46, to, 49}, {0, from, 3, to}, {46, from, 49, to}}};
    walls -= Bitboard::of(sides[dice.between(0, 3)]);
  }
  return walls;
}

Stamp randomStamp(Dice& dice) {
  Stamp stamp;
  const int length = dice.between(2, 4);
  const Structure last =
      std::array{kExtension, kTower, kSpawn, kLab, kStorage, kTerminal}[dice.between(0, 5)];
  for (int x = 0; x < length; ++x) {
    stamp.buildings[kExtension].push_back({x, -1});
    stamp.buildings[kRoad].push_back({x, 0});
    stamp.buildings[x + 1 == length ? last : kExtension].push_back({x, 1});
  }
  return stamp;
}

/// What a player has at some level who built after another plan, and lost some of it.
Structures halfBuiltBase(const Room& room, Dice& dice, Random& random) {
  PlanOptions options;
  options.effort = 4;
  options.seed = dice.between(0, 255);
  const auto plan = planRoom(room, options);
  const int level = dice.between(1, kTopLevel);
  const int share = dice.chance(50) ? 100 : dice.between(20, 99);
  Structures kept;
  for (const Structure type : kStructures) {
    for (const auto [at, rcl] : plan->buildings[type]) {
      if (rcl <= level && random.chance(share)) kept[type].add(tileAt(at));
    }
  }
  return kept;
}

Structures scatteredStructures(const Room& room, Dice& dice, Random& random) {
  Structures kept;
  Bitboard free = room.buildable;
  const Tile middle = anyOf(free, random);
  if (middle == kNoTile) return kept;
  free &= Bitboard::around(middle, dice.between(2, 12));
  for (int count = dice.between(1, 8); count > 0 && free.any(); --count) {
    const Structure type =
        kept[kSpawn].any() ? kStructures[dice.between(0, kStructureCount - 1)] : kSpawn;
    if (type == kExtractor || kept[type].count() == kGameLimits[type].back()) continue;
    const Tile tile = anyOf(free, random);
    kept[type].add(tile);
    free.remove(tile);
  }
  return kept;
}

/// Whether attackers can walk to a core structure that the planner placed.
bool leaks(const Room& room, const Structures& structures, const PlanOptions& options) {
  std::vector<Position> queue =
      (options.exits ? *options.exits & room.open : room.exits).positions();
  std::set<Tile> seen;
  const Bitboard placed = structures.core() - options.keep.core();
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Position at = queue[head];
    const Tile tile = tileAt(at);
    if (!kRoom.contains(at) || !(room.open.has(tile) || structures[kRoad].has(tile))) continue;
    if (!seen.insert(tile).second) continue;
    if (structures[kRampart].has(tile) || structures[kWall].has(tile)) continue;
    if (placed.has(tile)) return true;
    for (const Position step : kSteps) queue.push_back(at + step);
  }
  return false;
}

}  // namespace

Room randomRoom(Dice& dice) {
  Random random = dice.fork();
  const Bitboard walls = randomWalls(dice, random);
  const Bitboard swamps = blobs(random, dice.between(0, 60), 2);
  const Bitboard inner = Bitboard::of({3, 3, 46, 46});
  const Bitboard shore = walls & largestPart(~walls).dilate() & inner;
  // The game puts its features on walls at the edge of the open; map editors put them anywhere.
  Bitboard places = shore.count() > 6 && dice.chance(85) ? shore : inner;
  const auto takePlace = [&] {
    const Tile tile = anyOf(places, random);
    places.remove(tile);
    return positionOf(tile);
  };
  const Position controller = takePlace();
  std::vector<Position> sources(dice.chance(25) ? dice.between(1, kMostSources) : 2);
  for (Position& source : sources) source = takePlace();
  const auto mineral = dice.chance(85) ? std::optional(takePlace()) : std::nullopt;

  Mask terrain(kRoom.tileCount());
  for (const Position at : walls.positions()) terrain[kRoom.indexOf(at)] |= kWallBit;
  for (const Position at : swamps.positions()) terrain[kRoom.indexOf(at)] |= kSwampBit;
  return *makeRoom(terrain, controller, sources, mineral);
}

PlanOptions randomOptions(const Room& room, Dice& dice) {
  constexpr int kOften = 12;
  Random random = dice.fork();
  const auto somewhere = [&] {
    return room.buildable.any() ? anyOf(room.buildable, random) : room.controller;
  };
  PlanOptions options;
  options.effort = dice.between(1, 24);
  options.seed = dice.between(0, 255);
  if (dice.chance(kOften)) {
    for (const Figure& figure : kFigures) {
      options.priorities.*figure.priority =
          std::array{0, 1, 100, 300, kHighestPriority}[dice.between(0, 4)];
    }
  }
  if (dice.chance(3 * kOften)) {
    options.keep = dice.chance(50) ? halfBuiltBase(room, dice, random)
                                   : scatteredStructures(room, dice, random);
  }
  if (dice.chance(kOften)) options.avoid = Bitboard::around(somewhere(), dice.between(0, 5));
  if (dice.chance(kOften) && !options.keep[kStorage].any())
    options.anchor = positionOf(somewhere());
  if (dice.chance(kOften))
    options.exits = dice.chance(80) ? largestPart(room.exits) : Bitboard::around(somewhere(), 1);
  options.enclose.controller = dice.chance(kOften);
  options.enclose.sources = dice.chance(kOften / 2);
  options.enclose.mineral = dice.chance(kOften / 2);
  if (dice.chance(kOften / 2)) options.enclose.tiles.add(somewhere());
  options.fastFiller = dice.chance(kOften);
  if (dice.chance(kOften)) options.stamps.push_back(randomStamp(dice));
  options.nukeSpacing = dice.chance(kOften);
  options.walls = dice.chance(kOften);
  for (int changes = dice.chance(kOften) ? dice.between(1, 3) : 0; changes > 0; --changes) {
    const Structure type = kStructures[dice.between(0, static_cast<int>(Structure::kContainer))];
    PlanOptions changed = options;
    const int most = dice.between(0, std::min(2 * options.most(type), 120));
    for (int& count : changed.limits[type]) count = std::min(count, most);
    changed.limits[type].back() = most;
    if (!checkOptions(room, changed)) options = changed;
  }
  if (dice.chance(2 * kOften)) {
    options.standing = dice.chance(50) ? halfBuiltBase(room, dice, random)
                                       : scatteredStructures(room, dice, random);
    for (const Position at : options.standing.barriers().positions())
      options.strengths.push_back({at, (1 << dice.between(0, 30)) - 1});
  }
  options.keptWallsGiveWay = dice.chance(50);
  return options;
}

PlanOutcome planAndJudge(const Room& room, const PlanOptions& options) {
  const auto plan = planRoom(room, options);
  if (!plan) {
    const bool isHonest = plan.error().code == ErrorCode::kNoFit;
    return {plan.error().message, isHonest ? "" : plan.error().message};
  }
  Structures structures;
  for (const Structure type : kStructures) {
    for (const Building& building : plan->buildings[type])
      structures[type].add(tileAt(building.at));
  }
  const auto faults = checkPlan(room, *plan, options);
  const char* fault = !faults.empty()                    ? faults.front().message
                      : leaks(room, structures, options) ? "the perimeter leaks"
                      : scorePlan(room, *plan, options) != plan->figures
                          ? "the figures are not its own"
                          : nullptr;
  return {.fault = fault == nullptr ? "" : fault + ('\n' + textMap(room, structures))};
}

}  // namespace bastion::testing
