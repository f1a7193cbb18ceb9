#include "running/base_at_level.hpp"

#include "grid/walks.hpp"
#include "plan/finish/levels.hpp"
#include "plan/judge/base.hpp"
#include "plan/judge/inspection.hpp"

namespace bastion {
namespace {

using enum Structure;
using Buildings = ByStructure<std::vector<Building>>;

bool lacksLevels(const Plan& plan) {
  return std::ranges::any_of(plan.buildings.values, [](const std::vector<Building>& list) {
    return std::ranges::any_of(list, [](const Building& building) { return building.rcl == 0; });
  });
}

Structures builtBy(const Buildings& buildings, int level) {
  Structures built;
  for (const Structure type : kStructures) {
    for (const auto [at, rcl] : buildings[type]) {
      if (rcl <= level && Size{}.contains(at)) built[type].add(tileAt(at));
    }
  }
  return built;
}

Tile firstSpawnOf(const Buildings& buildings, int level) {
  const Building* first = nullptr;
  for (const Building& spawn : buildings[kSpawn]) {
    if (spawn.rcl <= level && (first == nullptr || spawn.rcl < first->rcl)) first = &spawn;
  }
  return first == nullptr ? kNoTile : tileOrNone(first->at);
}

Bitboard beside(Tile tile) { return Bitboard::around(tile, 1) - Bitboard::around(tile, 0); }

Bitboard loadingTilesOf(const BaseAtLevel& base, Tile firstSpawn) {
  const Bitboard free = base.standable - base.fixedSpots;
  if (base.built[kStorage].any()) return beside(base.built[kStorage].first()) & free;
  const Bitboard& storage = base.planned[kStorage];
  const Bitboard standIns = (base.built[kContainer] & storage.dilate()) - base.fixedSpots;
  const Bitboard bySpawn = beside(firstSpawn) & free;
  if (!standIns.any()) return bySpawn;
  const Bitboard loadingTiles =
      beside((standIns.intersects(storage) ? storage : standIns).first()) & free;
  // A tile that also touches the spawn serves while the container is still to be built.
  return loadingTiles.intersects(bySpawn) ? loadingTiles & bySpawn : loadingTiles;
}

}  // namespace

BaseAtLevel::BaseAtLevel(const Room& inRoom, const Plan& ofPlan, const RunOptions& options)
    : room(inRoom), plan(ofPlan), rcl(options.rcl), planned(structuresOf(plan)) {
  const Buildings buildings =
      rcl < kTopLevel && lacksLevels(plan) ? assignLevels(room, plan) : plan.buildings;
  built = builtBy(buildings, rcl);
  defense =
      defenseOf(room, room.open | (built[kRoad] - room.features),
                options.exits.value_or(room.exits) & room.open, built.barriers(), built.core());
  standable = standableTiles(room, built);

  const Spots& spots = plan.spots;
  const auto containerBy = [this](Tile mined) {
    return (beside(mined) & planned[kContainer]).first();
  };
  for (std::size_t index = 0; index < room.sources.size(); ++index) {
    const bool isNamed = spots.miners.size() == room.sources.size();
    miners.push_back(isNamed ? tileOrNone(spots.miners[index]) : containerBy(room.sources[index]));
  }
  mineralMiner = spots.mineralMiner ? tileOrNone(*spots.mineralMiner) : containerBy(room.mineral);
  hub = spots.hub ? tileOrNone(*spots.hub) : kNoTile;

  fixedSpots = boardOf(spots.miners);
  if (built[kStorage].any()) fixedSpots |= boardOf(spots.hub);
  partTimeSpots = boardOf(spots.upgraders) | (boardOf(spots.fillers) & built.refilled().dilate());
  for (const Tile miner : miners) {
    if (miner != kNoTile) partTimeSpots.add(miner);
  }
  if (mineralMiner != kNoTile && built[kExtractor].any()) partTimeSpots.add(mineralMiner);
  loadingTiles = loadingTilesOf(*this, firstSpawnOf(buildings, rcl));
}

Bitboard BaseAtLevel::walkOver(const Bitboard& ground, const Bitboard& wanted) const {
  Bitboard best;
  std::array<int, 3> bestRank{};
  for (Bitboard left = loadingTiles & ground; left.any();) {
    const Bitboard part = Bitboard::around(left.first(), 0).flood(ground);
    left -= part;
    const Bitboard touched = part.dilate();
    const std::array rank{(touched & wanted).count(), touched.intersects(room.exits) ? 1 : 0,
                          part.count()};
    if (rank <= bestRank) continue;
    best = part;
    bestRank = rank;
  }
  return best;
}

}  // namespace bastion
