#include "colony/remotes.hpp"

#include "grid/sort.hpp"
#include "plan/judge/inspection.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The sets of mines whose roads are laid, beside that of the nearest. More finds little.
constexpr int kSetsTried = 3;
/// How often each path of the best set is taken up and laid again, given all others.
constexpr int kPasses = 2;
/// The longest detour, in steps, that a path takes to use roads that are there anyway.
constexpr int kMostSlack = 3;
/// The energy a tick by which a mine whose container stands is preferred, since moving it costs.
constexpr double kBuiltMineBonus = 0.3;

Balance balanceOf(const std::vector<MineCandidate>& candidates) {
  Balance total;
  for (const MineCandidate& candidate : candidates) {
    const auto isNearer = [&](const MineCandidate& other) {
      return other.room == candidate.room &&
             std::pair(other.steps, other.source) < std::pair(candidate.steps, candidate.source);
    };
    total = total + mineAt(candidate.steps) +
            (std::ranges::any_of(candidates, isNearer) ? Balance() : reserverAt(candidate.steps));
  }
  return total;
}

}  // namespace

std::vector<ColonyRoom> colonyRoomsOf(const Room& room, const Surroundings& around, Mask& terrain) {
  terrain.assign(kTilesPerRoom, 0);
  for (const Tile tile : room.walls) terrain[tileIn(0, positionOf(tile))] = kWallBit;
  for (const Tile tile : room.swamps) terrain[tileIn(0, positionOf(tile))] = kSwampBit;
  std::vector<ColonyRoom> rooms{
      {.offset = {}, .terrain = terrain, .blocked = room.features.positions()}};
  rooms.insert(rooms.end(), around.rooms.begin(), around.rooms.end());
  return rooms;
}

Result<ColonyGround> groundOf(const Room& room, const Plan& plan, const Surroundings& around,
                              Mask& terrain) {
  const Structures planned = structuresOf(plan);
  if (!planned[kStorage].any())
    return invalidInput("the plan has no storage for the roads to start from");
  const Spots& spots = plan.spots;
  const Bitboard upgraders = boardOf(spots.upgraders);
  const Bitboard upgraderTiles = upgraders | (planned[kContainer] & upgraders.dilate());
  const Bitboard occupied =
      boardOf(spots.fillers) | boardOf(spots.mineralMiner) | (planned[kContainer] - upgraderTiles);
  const Bitboard blocked = room.features | planned.obstacles() | boardOf(spots.hub) |
                           boardOf(spots.miners) | (occupied - planned[kRoad]) |
                           boardOf(around.homeObstacles);

  std::vector<ColonyRoom> rooms = colonyRoomsOf(room, around, terrain);
  rooms[0].blocked = blocked.positions();
  rooms[0].upgraderTiles = upgraderTiles.positions();
  rooms[0].roads = planned[kRoad].positions();
  std::vector<ColonyTile> loadingTiles;
  const Bitboard ground = (room.open | planned[kRoad]) & room.interior;
  for (const Tile loadingTile : (Bitboard::around(planned[kStorage].first(), 1) & ground) - blocked)
    loadingTiles.push_back(tileIn(0, positionOf(loadingTile)));
  return ColonyGround{std::move(rooms), std::move(loadingTiles)};
}

Result<std::unique_ptr<RemoteSearch>> RemoteSearch::create(const Room& room, const Plan& plan,
                                                           const Surroundings& around) {
  Mask terrain;
  const Result<ColonyGround> ground = groundOf(room, plan, around, terrain);
  if (!ground) return ground.error();
  return std::make_unique<RemoteSearch>(*ground, around);
}

RemoteSearch::RemoteSearch(const ColonyGround& ground, const Surroundings& around)
    : map_(ground.rooms),
      network_(map_, ground.rooms, around.homeRoads, ground.loadingTiles),
      parts_(around.parts) {
  std::vector<MineCandidate> candidates;
  for (int index = 0; index < std::ssize(map_.sources()); ++index) {
    const RemoteSource& source = map_.sources()[index];
    const int steps = network_.stepsTo(source);
    const bool isBuilt = std::ranges::any_of(
        source.spots, [this](ColonyTile spot) { return network_.hasContainer(spot); });
    if (steps <= kFarthestMine)
      candidates.push_back({index, roomOf(source.tile), steps, isBuilt ? kBuiltMineBonus : 0});
  }
  sortBy(candidates, [](const MineCandidate& candidate) { return candidate.steps; });
  sets_ = promisingSets(candidates, parts_, kSetsTried);
}

double RemoteSearch::score(int set) { return build(sets_[set], 0).score; }

Remotes RemoteSearch::finish(int set) { return build(sets_[set], kPasses).remotes; }

RemoteSearch::Outcome RemoteSearch::build(std::vector<MineCandidate> candidates, int passes) {
  std::vector<HaulPath> paths;
  const auto layPath = [&](int index) {
    MineCandidate& candidate = candidates[index];
    const RemoteSource& source = map_.sources()[candidate.source];
    candidate.steps = network_.stepsTo(source);
    // A step takes a little more than the haulers' parts.
    const int spare =
        static_cast<int>((parts_ - balanceOf(candidates).parts) / (1.05 * kPartsPerStep));
    HaulPath path = network_.findPath(source, std::clamp(spare, 0, kMostSlack));
    candidate.steps = path.steps();
    return path;
  };
  const auto drop = [&](int index) {
    candidates.erase(candidates.begin() + index);
    paths.erase(paths.begin() + index);
  };
  while (paths.size() < candidates.size()) {
    const auto index = static_cast<int>(paths.size());
    paths.push_back(layPath(index));
    paths.back().tiles.empty() ? drop(index) : network_.lay(paths.back());
  }
  // Containers may have forced detours for which there are no parts.
  while (!candidates.empty() && balanceOf(candidates).parts > parts_) {
    network_.takeUp(paths.back());
    drop(static_cast<int>(paths.size()) - 1);
  }
  Outcome best = outcomeOf(candidates, network_.shortestPaths(paths));
  for (int pass = 0; pass < passes; ++pass) {
    for (int index = 0; index < std::ssize(paths); ++index) {
      network_.takeUp(paths[index]);
      HaulPath path = layPath(index);
      if (!path.tiles.empty() && balanceOf(candidates).parts <= parts_)
        paths[index] = std::move(path);
      candidates[index].steps = paths[index].steps();
      network_.lay(paths[index]);
    }
    if (Outcome tried = outcomeOf(candidates, network_.shortestPaths(paths));
        tried.score > best.score)
      best = std::move(tried);
  }
  for (const HaulPath& path : paths) network_.takeUp(path);
  return best;
}

RemoteSearch::Outcome RemoteSearch::outcomeOf(const std::vector<MineCandidate>& candidates,
                                              const std::vector<HaulPath>& paths) const {
  Outcome outcome;
  Remotes& remotes = outcome.remotes;
  std::vector<bool> isBuilt(map_.size());
  std::vector<int> left(paths.size());
  for (int index = 0; index < std::ssize(left); ++index) left[index] = index;
  const auto isNew = [&](ColonyTile tile) {
    return !isBuilt[tile] && !network_.isOfBase(tile) && !map_.isExit(tile);
  };
  const auto marginOf = [&](int index) {
    const int room = candidates[index].room;
    Balance margin = mineAt(paths[index].steps());
    for (const ColonyTile tile : paths[index].tiles)
      margin.net -= (kWearPerUnit + (isNew(tile) ? kUpkeepPerUnit : 0)) * map_.roadUnits(tile);
    if (std::ranges::find(remotes.mines, room - 1, &Mine::room) != remotes.mines.end())
      return margin;
    int nearest = kFarthestMine;
    for (const int other : left) {
      if (candidates[other].room == room) nearest = std::min(nearest, paths[other].steps());
    }
    return margin + reserverAt(nearest);
  };
  while (!left.empty()) {
    const auto next = std::ranges::max_element(left, {}, [&](int index) {
      const Balance margin = marginOf(index);
      return margin.net / margin.parts;
    });
    const MineCandidate& candidate = candidates[*next];
    const HaulPath& path = paths[*next];
    const Balance margin = marginOf(*next);
    for (int step = path.steps() - 1; step >= 0; --step) {
      const ColonyTile tile = path.tiles[step];
      if (!isNew(tile)) continue;
      isBuilt[tile] = true;
      remotes.roads.push_back(
          {roomOf(tile) - 1, positionIn(tile), static_cast<int>(remotes.mines.size())});
      if (network_.hasRoad(tile)) outcome.score += kUpkeepPerUnit * map_.roadUnits(tile);
    }
    remotes.mines.push_back({candidate.room - 1, positionIn(map_.sources()[candidate.source].tile),
                             positionIn(path.container), path.steps(), carryPartsFor(path.steps()),
                             margin.net});
    remotes.net += margin.net;
    remotes.parts += margin.parts;
    outcome.score += margin.net + candidate.bonus;
    left.erase(next);
  }
  return outcome;
}

}  // namespace bastion
