#include "support/colony_rules.hpp"

#include <cmath>
#include <map>

#include "plan/judge/inspection.hpp"

namespace bastion::testing {
namespace {

using enum Structure;

/// A room as a hauler finds it.
struct Ground {
  Position offset;
  /// The tiles that a creep can stand on, the border included.
  Bitboard open;
  Bitboard swamps;
  Bitboard roads = {};
};

/// The ground of each room, under its index in `Remotes`.
using World = std::map<int, Ground>;

World worldOf(const Colony& colony) {
  const Room& home = colony.home;
  const Structures planned = structuresOf(colony.plan);
  const Spots& spots = colony.plan.spots;
  const Bitboard open = (home.open | (planned[kRoad] & home.interior)) - home.features -
                        planned.obstacles() - boardOf(spots.hub) - boardOf(spots.miners);
  World world{{kHomeRoom, {{}, open, home.swamps, planned[kRoad]}}};
  for (int index = 0; index < std::ssize(colony.around.rooms); ++index) {
    const ColonyRoom& room = colony.around.rooms[index];
    const Bitboard closed =
        Bitboard::pack(room.terrain, kWallBit) | boardOf(room.blocked) | boardOf(room.sources);
    world[index] = {room.offset, ~closed, Bitboard::pack(room.terrain, kSwampBit)};
  }
  return world;
}

/// The steps on roads and exits from the storage to beside a mine's container, or 0.
int stepsTo(const Mine& mine, const World& world, Tile storage) {
  constexpr int kLast = kRoomSide - 1;
  const Bitboard inner = Bitboard::of({1, 1, kLast - 1, kLast - 1});
  const Bitboard goal = Bitboard::around(tileAt(mine.container), 1);
  std::map<int, Bitboard> seen;
  std::map<int, Bitboard> ring{{kHomeRoom, Bitboard::around(storage, 0)}};
  for (int steps = 1; !ring.empty(); ++steps) {
    const auto enter = [&](int room, const Bitboard& tiles) {
      if (const Bitboard fresh = tiles - seen[room]; fresh.any()) ring[room] |= fresh;
      seen[room] |= tiles;
    };
    for (const auto& [room, tiles] : std::exchange(ring, {})) {
      const Ground& ground = world.at(room);
      enter(room, tiles.dilate() & ground.roads & ground.open & inner);
      // A creep that steps on an exit ends the tick on the other side.
      const Bitboard exits = ((tiles & inner).dilate() & ground.open) - inner;
      if (steps == 1 || !exits.any()) continue;
      for (const auto& [other, beyond] : world) {
        const auto [dx, dy] = beyond.offset - ground.offset;
        if (std::abs(dx) + std::abs(dy) != 1) continue;
        const Region side =
            dx != 0 ? Region{0, 1, kLast, kLast - 1} : Region{1, 0, kLast - 1, kLast};
        enter(other,
              (exits & Bitboard::of(side)).shifted({-kLast * dx, -kLast * dy}) & beyond.open);
      }
    }
    if (seen[mine.room].intersects(goal)) return steps;
  }
  return 0;
}

std::string checkLedger(const Colony& colony, const Remotes& remotes, int roadUnits) {
  constexpr double kRounding = 1e-6;
  double listedNet = 0;
  double netWithoutWear = -0.002 * roadUnits;
  double parts = 0;
  int steps = 0;
  std::map<int, int> nearest;
  for (const Mine& mine : remotes.mines) {
    const int d = mine.distance;
    if (mine.carryParts != (20 * d + 49) / 50) return "the haulers have the wrong CARRY parts";
    listedNet += mine.net;
    netWithoutWear += 9.5 - 800.0 / (1500 - d) - 0.02 * d;
    parts += 15'000.0 / (1500 - d) + 0.6 * d;
    steps += d;
    nearest[mine.room] = std::min(d, nearest.try_emplace(mine.room, d).first->second);
  }
  for (const auto& [room, d] : nearest) {
    netWithoutWear -= 650.0 / (600 - d);
    parts += 3000.0 / (600 - d);
  }
  if (std::abs(listedNet - remotes.net) > kRounding) return "the mines do not add up to the net";
  if (std::abs(parts - remotes.parts) > kRounding) return "the parts do not follow the ledger";
  if (parts > colony.around.parts + kRounding) return "the mines take more parts than allowed";
  // The wear follows the ground of each path. At least every other step is on a road.
  const bool hasTunnels = structuresOf(colony.plan)[kRoad].intersects(colony.home.walls);
  const double wearUnits = (netWithoutWear - remotes.net) / 0.0006;
  const int mostUnits = steps * (hasTunnels ? kTunnelUpkeep : kSwampRoadUpkeep);
  if (2 * wearUnits < steps - kRounding || wearUnits > mostUnits + kRounding)
    return "the net does not follow the ledger";
  return "";
}

}  // namespace

Remotes searchRemotes(const Colony& colony, bool resumes) {
  std::unique_ptr<RemoteSearch> search;
  const auto open = [&]() -> RemoteSearch& {
    if (resumes || !search)
      search = std::move(*RemoteSearch::create(colony.home, colony.plan, colony.around));
    return *search;
  };
  std::vector<double> scores(open().setCount());
  for (int set = 0; set < std::ssize(scores); ++set) scores[set] = open().score(set);
  return open().finish(static_cast<int>(std::ranges::max_element(scores) - scores.begin()));
}

bool isSameResult(const Remotes& one, const Remotes& other) {
  const auto ofMine = [](const Mine& mine) {
    return std::tuple(mine.room, mine.source, mine.container, mine.distance, mine.net);
  };
  const auto ofRoad = [](RemoteTile road) { return std::tuple(road.room, road.at, road.mine); };
  return std::ranges::equal(one.mines, other.mines, {}, ofMine, ofMine) &&
         std::ranges::equal(one.roads, other.roads, {}, ofRoad, ofRoad);
}

std::string checkRemotes(const Colony& colony, const Remotes& remotes) {
  World world = worldOf(colony);
  const auto takesBuilding = [&](int room, Position at) {
    const Ground& ground = world.at(room);
    return (ground.open & colony.home.interior).has(tileAt(at)) && !ground.roads.has(tileAt(at));
  };
  std::vector<std::pair<int, Position>> mined;
  for (const Mine& mine : remotes.mines) {
    if (!boardOf(colony.around.rooms.at(mine.room).sources).has(tileAt(mine.source)) ||
        std::ranges::count(mined, std::pair(mine.room, mine.source)) > 0)
      return "a mine has no source of its own";
    if (range(mine.source, mine.container) != 1 || !takesBuilding(mine.room, mine.container))
      return "a container has no free tile beside its source";
    mined.emplace_back(mine.room, mine.source);
    world.at(mine.room).open.remove(tileAt(mine.container));
  }
  int roadUnits = 0;
  auto road = remotes.roads.begin();
  const Tile storage = structuresOf(colony.plan)[kStorage].first();
  for (int index = 0; index < std::ssize(remotes.mines); ++index) {
    for (; road != remotes.roads.end() && road->mine == index; ++road) {
      if (!takesBuilding(road->room, road->at)) return "a road has no free tile";
      Ground& ground = world.at(road->room);
      ground.roads.add(tileAt(road->at));
      roadUnits += ground.swamps.has(tileAt(road->at)) ? kSwampRoadUpkeep : kRoadUpkeep;
    }
    const Mine& mine = remotes.mines[index];
    const int steps = stepsTo(mine, world, storage);
    if (steps == 0) return "the roads so far do not lead to a mine";
    if (steps != mine.distance)
      return "a mine is " + std::to_string(steps) + " steps away, and not " +
             std::to_string(mine.distance);
  }
  if (road != remotes.roads.end()) return "the roads are not in the order of their mines";
  return checkLedger(colony, remotes, roadUnits);
}

}  // namespace bastion::testing
