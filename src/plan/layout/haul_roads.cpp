#include "plan/layout/mines.hpp"
#include "plan/layout/router.hpp"
#include "plan/layout/stages.hpp"
#include "plan/standards.hpp"

namespace bastion {
namespace {

/// The natural walls that a tunnel can go through without changing what is inside or under fire.
Bitboard diggableRock(const Draft& draft) {
  const Room& room = draft.survey.room;
  const Defense& defense = draft.defense;
  const Bitboard rock = (room.walls & room.interior) - room.features - draft.survey.options.avoid -
                        Bitboard::around(room.controller, 1) - room.exits.dilate();
  const Bitboard inner = defense.yard.dilate(2) - (defense.outside | defense.front).dilate();
  const Bitboard outer = ~(defense.yard | defense.perimeter).dilate(kCreepRange);
  return rock & (inner | outer);
}

/// What a haul road should not run over: the tiles that the other miners will need.
Bitboard wantedByMiners(const Draft& draft, int index) {
  const std::vector<Tile> mined = draft.survey.room.mined();
  Bitboard wanted;
  for (int other = 0; other < std::ssize(mined); ++other) {
    const Bitboard beside = Bitboard::around(mined[other], 1) & (draft.pavable() - draft.roads());
    if (other != index && draft.layout.miners[other] == kNoTile && beside.count() <= 2)
      wanted |= beside;
  }
  return wanted;
}

Route routeTo(Draft& draft, int index, const Bitboard& ends, const Bitboard& rock) {
  const Survey& survey = draft.survey;
  if (!ends.any()) return {};
  const Bitboard byStorage = Bitboard::around(draft.layout.storage, 1);
  const bool isSource = index < std::ssize(survey.room.sources);
  return findRoute(draft, {.starts = byStorage & draft.doors.dilate(),
                           .ends = ends,
                           .passable = draft.pavable() | rock,
                           .stepCost = survey.weights.haulTick,
                           .tolled = wantedByMiners(draft, isSource ? index : -1),
                           .toll = 3 * survey.weights.haulTick,
                           .destination = &survey.destinations[index]});
}

bool reachSource(Draft& draft, int index, const Bitboard& rock) {
  for (const Bitboard& tiles : minerTiles(draft, index)) {
    // A tile that a road runs over already is the last resort, since its miner would block it.
    if (tiles.intersects(draft.roads() - draft.survey.fixed[Structure::kRoad]) &&
        shareMiner(draft, index))
      return true;
    const Route route = routeTo(draft, index, tiles, rock);
    if (!route.found()) continue;
    draft.pin(route.tiles);
    return openMine(draft, index, route.end);
  }
  return shareMiner(draft, index);
}

bool reachController(Draft& draft, int index, const Bitboard& rock) {
  const Tile controller = draft.survey.room.controller;
  // Through a wall the range may be reached in a place where upgraders have no room.
  const Bitboard inRange = Bitboard::around(controller, kCreepRange) & draft.pavable();
  Bitboard roomy;
  for (Bitboard left = inRange; left.any();) {
    const Bitboard part = Bitboard::around(left.first(), 0).flood(left);
    if (part.count() > kUpgraderSpots) roomy |= part;
    left -= part;
  }
  Route route = routeTo(draft, index, roomy, rock);
  if (!route.found()) route = routeTo(draft, index, inRange, rock);
  draft.pin(route.tiles);
  return route.found();
}

}  // namespace

bool layHaulRoads(Draft& draft) {
  const Survey& survey = draft.survey;
  Bitboard rock;
  if (const Bitboard inherited = draft.inherited(Structure::kRoad) - survey.ground;
      draft.recipe.digsTunnels || inherited.any()) {
    rock = draft.recipe.digsTunnels ? diggableRock(draft) : diggableRock(draft) & inherited;
  }
  // The first road is the freest and the others join it, so each seed starts with another.
  const int count = static_cast<int>(survey.destinations.size());
  const int first = draft.random.below(count);
  for (int turn = 0; turn < count; ++turn) {
    const int index = (first + turn) % count;
    if (!(index == count - 1 ? reachController : reachSource)(draft, index, rock)) return false;
  }
  if (draft.roads().intersects(rock)) {
    draft.defense = defenseOf(survey.room, draft.layout.structures, survey.options);
  }
  return true;
}

}  // namespace bastion
