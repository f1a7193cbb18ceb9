#include "running/fill_graph.hpp"

#include "grid/walks.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

/// A target without a road is filled from this many of its sides at most. More is slower.
constexpr int kMostUnpavedStops = 3;
constexpr std::uint16_t kNoWay = UINT16_MAX;

}  // namespace

FillGraph::FillGraph(const BaseAtLevel& base, const Bitboard& targets)
    : base_(base), numbers_(kTileLimit) {
  const Bitboard free = base.standable - base.fixedSpots;
  Bitboard walk = base.walkOver(free, targets);
  if (const Bitboard offSpots = base.walkOver(free - base.partTimeSpots, targets);
      offSpots.any() && (targets & offSpots.dilate()) == (targets & walk.dilate()))
    walk = offSpots;
  const Bitboard roads = base.built[Structure::kRoad] & walk;
  const Bitboard loadingTiles = base.loadingTiles & walk;
  const Bitboard network = loadingTiles.flood(roads);
  const Steps steps(loadingTiles, walk);

  stops_ = (targets.dilate() & network) |
           (loadingTiles.intersects(roads) ? loadingTiles & roads : loadingTiles);
  ground_ = stops_;
  for (const Tile target : targets - stops_.dilate()) {
    Bitboard sides = Bitboard::around(target, 1) & walk;
    for (int count = 0; count < kMostUnpavedStops && sides.any(); ++count) {
      const Tile side = cheapestOf(sides, [&](Tile tile) { return steps[tile] + ticksOnto(tile); });
      sides.remove(side);
      stops_.add(side);
    }
  }
  // The ways between stops keep near them, or follow the roads and the ways from the storage.
  for (const Tile stop : stops_) {
    if (!ground_.has(stop)) ground_ |= steps.wayFrom(stop);
  }
  ground_ = (ground_ | stops_ | loadingTiles).dilate() & walk;
  const Bitboard home = Bitboard::around(loadingTiles.first(), 0);
  if ((stops_ - home.flood(ground_)).any()) ground_ |= network;
  if ((stops_ - home.flood(ground_)).any()) ground_ = walk;

  number(stops_);
  number(ground_ - stops_);
  for (const Tile loadingTile : loadingTiles& stops_)
    loadingTiles_.push_back(numbers_[loadingTile]);
  measureWays();
}

void FillGraph::number(const Bitboard& tiles) {
  for (const Tile tile : tiles) {
    numbers_[tile] = static_cast<Stop>(tiles_.size());
    tiles_.push_back(tile);
  }
}

int FillGraph::ticksOnto(Tile tile) const {
  if (base_.built[Structure::kRoad].has(tile)) return kRoadTicks;
  return base_.room.swamps.has(tile) ? kSwampTicks : kPlainTicks;
}

void FillGraph::measureWays() {
  const std::size_t size = tiles_.size();
  std::vector<Stop> neighbors;
  std::vector<int> starts;
  std::vector<std::uint8_t> costs;
  for (const Tile tile : tiles_) {
    starts.push_back(static_cast<int>(neighbors.size()));
    costs.push_back(ticksOnto(tile));
    Window(ground_, tile).forEach([&](Tile next, bool /*isSide*/) {
      if (next != tile) neighbors.push_back(numbers_[next]);
    });
  }
  starts.push_back(static_cast<int>(neighbors.size()));

  const int count = stops_.count();
  ticks_.assign(count * size, kNoWay);
  // A step costs what its tile does, so the first way to a tile is the quickest.
  std::array<std::vector<Stop>, kSwampTicks + 1> due;
  for (int from = 0; from < count; ++from) {
    std::uint16_t* row = &ticks_[from * size];
    row[from] = 0;
    due[0].push_back(static_cast<Stop>(from));
    for (int tick = 0, waiting = 1; waiting > 0; ++tick) {
      std::vector<Stop>& now = due[tick % due.size()];
      for (const Stop at : now) {
        for (int edge = starts[at]; edge < starts[at + 1]; ++edge) {
          const Stop next = neighbors[edge];
          if (row[next] != kNoWay) continue;
          row[next] = tick + costs[next];
          due[row[next] % due.size()].push_back(next);
          ++waiting;
        }
      }
      waiting -= static_cast<int>(now.size());
      now.clear();
    }
    row[from] = 1;
  }
}

std::vector<Stop> FillGraph::stopsBy(Tile target) const {
  std::vector<Stop> stops;
  Window(stops_, target).forEach([&](Tile side, bool /*isSide*/) {
    stops.push_back(numbers_[side]);
  });
  return stops;
}

std::vector<Tile> FillGraph::wayBetween(Stop from, Stop to) const {
  std::vector<Tile> way;
  const auto ticksTo = [&](Tile tile) {
    return tile == tiles_[from] ? 0 : rowOf(from)[numbers_[tile]];
  };
  for (Tile at = tiles_[to]; at != tiles_[from];) {
    way.push_back(at);
    Window(ground_, at).forEach([&](Tile side, bool /*isSide*/) {
      if (ticksTo(side) < ticksTo(at)) at = side;
    });
  }
  std::ranges::reverse(way);
  return way;
}

}  // namespace bastion
