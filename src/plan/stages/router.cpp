#include "plan/stages/router.hpp"

#include "room/rules.hpp"

#include <algorithm>
#include <functional>

namespace bastion {
namespace {

/// What a road costs in the zone, where it takes a structure's tile, in ticks of refilling.
constexpr int kZoneRoadTicks = 1;
/// The percent of its upkeep that a road saves on a favoured tile, where a street would be anyway.
constexpr int kFavorShare = 75;
/// Breaks ties outside the zone against diagonal steps.
constexpr int kBendCost = 1;

class Router {
 public:
  Router(Draft& draft, const RouteRequest& request)
      : draft_(draft),
        request_(request),
        noise_(static_cast<std::uint32_t>(draft.random.next()) | 1U),
        cutsThroughRock_((request.passable - draft.context.ground).any()) {
    before_.fill(kUnreached);
    heap_.reserve(kUsualFrontier);
  }

  Route run() {
    for (const Tile tile : request_.starts& request_.passable) offer(tile, kNoTile, 0);
    Bitboard open = request_.passable;
    while (!heap_.empty()) {
      std::pop_heap(heap_.begin(), heap_.end(), std::greater<>());
      const auto tile = static_cast<Tile>(heap_.back() % kKeyTiles);
      heap_.pop_back();
      if (!open.has(tile)) continue;
      open.remove(tile);
      if (request_.ends.has(tile)) return routeTo(tile);
      // Out in the open, a road that need not zigzag runs straight.
      const int straight = costs_[tile];
      const int bent = straight + (draft_.zone.has(tile) ? 0 : kBendCost);
      Window(open, tile).forEach([&](Tile next, bool isSide) {
        if (const int cost = isSide ? straight : bent; cost < before_[next])
          offer(next, tile, cost);
      });
    }
    return {};
  }

 private:
  static constexpr int kUsualFrontier = 256;
  static constexpr int kUnreached = 1 << 30;
  static constexpr std::uint64_t kKeyTiles = 4096;

  void offer(Tile tile, Tile from, int costBefore) {
    before_[tile] = costBefore;
    costs_[tile] = costBefore + costOfEntering(tile);
    cameFrom_[tile] = static_cast<std::int16_t>(from);
    heap_.push_back((costs_[tile] + stepsLeft(tile) * request_.stepCost) * kKeyTiles + tile);
    std::push_heap(heap_.begin(), heap_.end(), std::greater<>());
  }

  int costOfEntering(Tile tile) const {
    const PlanContext& context = draft_.context;
    int cost = request_.stepCost + (request_.penalized.has(tile) ? request_.penalty : 0);
    if (draft_.roads().has(tile)) return cost;
    const int upkeep = context.room.walls.has(tile)    ? kTunnelUpkeep
                       : context.room.swamps.has(tile) ? kSwampRoadUpkeep
                                                       : kRoadUpkeep;
    cost += upkeep * context.weights.upkeep;
    if (context.reuse.any()) {
      if (context.options.standing[Structure::kRoad].has(tile))
        return cost + draft_.clearingCost(tile) - context.reuse.roadSaving(upkeep);
      cost += draft_.clearingCost(tile);
    }
    const bool isInZone = draft_.zone.has(tile);
    if (draft_.favored.has(tile))
      return cost - (isInZone ? context.weights.upkeep * kFavorShare / 100 : 1);
    // A little noise picks another of the equally cheap streets for each seed.
    if (isInZone)
      cost += kZoneRoadTicks * context.weights.refillTick + (tile * noise_ > INT32_MAX ? 1 : 0);
    return cost;
  }

  int stepsLeft(Tile tile) const {
    const Destination* to = request_.destination;
    if (to == nullptr) return 0;
    return cutsThroughRock_ ? std::max(range(tile, to->tile) - to->reach, 0) : to->steps[tile];
  }

  Route routeTo(Tile end) const {
    Route route{.tiles = {}, .end = end};
    for (Tile tile = end; tile != kNoTile; tile = cameFrom_[tile])
      route.tiles.add(route.start = tile);
    return route;
  }

  const Draft& draft_;
  const RouteRequest& request_;
  std::uint32_t noise_;
  bool cutsThroughRock_;
  /// The cost of getting to a tile, with that of entering it and without.
  std::array<int, kTileLimit> costs_;
  std::array<int, kTileLimit> before_;
  std::array<std::int16_t, kTileLimit> cameFrom_;
  std::vector<std::uint64_t> heap_;
};

}  // namespace

Route findRoute(Draft& draft, const RouteRequest& request) { return Router(draft, request).run(); }

Route connect(Draft& draft, const Bitboard& starts, const Bitboard& network,
              const Bitboard& passable, bool pavesStart) {
  const Defense& defense = draft.defense;
  const bool isForDefenders = starts.intersects(defense.perimeter) && pavesStart;
  const Route route = findRoute(draft, {.starts = starts,
                                        .ends = network,
                                        .passable = passable,
                                        .penalized = defense.inRange - defense.front,
                                        .penalty = isForDefenders ? draft.weights.cover : 0});
  if (!route.found()) return route;
  Bitboard paved = route.tiles;
  if (!pavesStart) paved.remove(route.start);
  draft.roads() |= paved;
  draft.pin(paved - (draft.zone - defense.inRange));
  if (pavesStart) draft.pinned.add(route.start);
  return route;
}

bool clearWayFrom(Draft& draft, const Bitboard& starts) {
  const Bitboard ends = draft.network() & draft.pinned;
  const Bitboard inside = draft.passable() - draft.defense.outside;
  const bool staysInside = (starts & inside).flood(inside).intersects(ends);
  const Route route = findRoute(
      draft, {.starts = starts, .ends = ends, .passable = staysInside ? inside : draft.passable()});
  draft.walkways |= route.tiles;
  return route.found();
}

}  // namespace bastion
