#include "support/random_bases.hpp"

#include "grid/walks.hpp"
#include "room/text_map.hpp"
#include "support/random_rooms.hpp"
#include "support/running_rules.hpp"

namespace bastion::testing {
namespace {

using enum Structure;

std::vector<Position> someOf(const Bitboard& tiles, int count, Random& random) {
  std::vector<Position> positions;
  for (; count > 0 && tiles.any(); --count) positions.push_back(positionOf(anyOf(tiles, random)));
  return positions;
}

/// Boxes of swamp and wall, inside a border that is open in some stretches.
Mask randomTerrain(Dice& dice) {
  Random random = dice.fork();
  Mask terrain(Size{}.tileCount());
  const auto paint = [&](const Bitboard& tiles, int bits) {
    for (const Position at : tiles.positions()) terrain[Size{}.indexOf(at)] = bits;
  };
  const auto anyBox = [&](const Bitboard& middles, int mostRadius) {
    const Tile middle = anyOf(middles, random);
    return Bitboard::around(middle, random.below(mostRadius + 1));
  };
  const Bitboard border = ~Bitboard::of({1, 1, kRoomSide - 2, kRoomSide - 2});
  paint(border, kWallBit);
  for (int count = dice.between(0, 12); count > 0; --count) paint(anyBox(border, 20) & border, 0);
  for (int count = dice.between(0, 30); count > 0; --count)
    paint(anyBox(~Bitboard(), 5), random.between(kWallBit, kWallBit | kSwampBit));
  return terrain;
}

}  // namespace

Plan randomPlan(const Room& room, Dice& dice) {
  Random random = dice.fork();
  const Tile middle = anyOf(room.open.any() ? room.open : room.interior, random);
  const Bitboard square = Bitboard::around(middle, dice.between(1, 9));
  const Bitboard area = dice.chance(80) ? square & room.buildable : square;
  const bool hasLevels = dice.chance(70);
  Plan plan;
  const auto add = [&](Structure type, const std::vector<Position>& positions) {
    for (const Position at : positions)
      plan.buildings[type].push_back({at, hasLevels ? random.between(1, kTopLevel) : 0});
  };
  for (const Structure type : kStructures) {
    const int most = type == kRoad ? area.count() : std::min(kGameLimits[type].back() + 1, 40);
    if (dice.chance(85)) add(type, someOf(area, random.between(1, std::max(most, 1)), random));
  }
  if (dice.chance(70)) add(kRampart, (square.dilate(4) - square.dilate(3)).positions());
  const Bitboard byFeatures = room.features.dilate();
  add(kContainer, someOf(byFeatures, dice.between(0, 4), random));
  add(kLink, someOf(byFeatures.dilate(), dice.between(0, 4), random));
  if (dice.chance(30)) return plan;
  for (const Position at : someOf(area, 1, random)) plan.spots.hub = at;
  plan.spots.miners = someOf(byFeatures, dice.between(0, kMostSources), random);
  plan.spots.upgraders = someOf(area | byFeatures, dice.between(0, 8), random);
  plan.spots.fillers = someOf(area, dice.between(0, 4), random);
  plan.inputLabs = someOf(area, dice.between(0, 2), random);
  return plan;
}

std::string runRandomBase(Dice& dice) {
  const Room room = randomRoom(dice);
  const Plan plan = randomPlan(room, dice);
  Random random = dice.fork();
  RunOptions options{dice.chance(50) ? kTopLevel : dice.between(1, kTopLevel)};
  if (dice.chance(20)) options.exits = Bitboard::around(anyOf(~Bitboard(), random), 3);
  const BaseAtLevel base(room, plan, options);

  FillOptions fill{dice.chance(50) ? 50 * dice.between(1, 8) : dice.between(50, 2000)};
  if (dice.chance(40)) {
    fill.empty.emplace();
    for (const Position at : someOf(base.built.refilled(), dice.between(0, 20), random))
      fill.empty->push_back({at, random.coin() ? kWholeStore : random.below(1200)});
  }
  const auto route = fillRoute(base, fill);
  const auto landings = someOf(base.built.core().dilate(2), dice.between(0, 8), random);
  const std::string broken = (route ? checkFillRoute(base, fill, *route) : route.error().message) +
                             checkRunbook(base, runbookOf(base)) +
                             checkNukeRamparts(base, landings, nukeRamparts(base, landings));
  return broken.empty() ? "" : broken + '\n' + textMap(room, base.built);
}

Colony randomColony(Dice& dice) {
  Colony colony;
  const std::array sources{Position{dice.between(1, 48), 8}};
  colony.home = *makeRoom(randomTerrain(dice), {dice.between(1, 48), 40}, sources, {});
  colony.plan = randomPlan(colony.home, dice);
  Random random = dice.fork();
  if (colony.plan.buildings[kStorage].empty())
    colony.plan.buildings[kStorage].push_back({positionOf(anyOf(colony.home.interior, random))});
  const Bitboard anywhere = ~Bitboard();
  colony.around.parts = dice.chance(50) ? kUsualParts : dice.between(0, 3000);
  colony.around.homeRoads = someOf(anywhere, dice.between(0, 200), random);
  for (int y = -2; y <= 2; ++y) {
    for (int x = -2; x <= 2; ++x) {
      const int apart = std::abs(x) + std::abs(y);
      if (apart == 0 || apart > 2 || dice.chance(25)) continue;
      // Sources by the border, and sources close together, are the hard cases.
      const Bitboard sites = dice.chance(30) ? ~Bitboard::of({3, 3, 46, 46}) : anywhere;
      ColonyRoom room{{x, y}, colony.terrains.emplace_back(randomTerrain(dice))};
      Bitboard mined;
      for (const Position at : someOf(sites, dice.between(0, 3), random)) mined.add(tileAt(at));
      if (mined.any() && dice.chance(20)) mined.add(anyOf(mined.dilate(2), random));
      room.sources = mined.positions();
      room.blocked = someOf(anywhere, random.below(40), random);
      room.roads = someOf(anywhere, random.below(200), random);
      room.containers = someOf(mined.dilate(), random.below(3), random);
      colony.around.rooms.push_back(std::move(room));
    }
  }
  return colony;
}

}  // namespace bastion::testing
