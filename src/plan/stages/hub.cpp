#include <optional>

#include "plan/stages/kept_ways.hpp"
#include "plan/stages/stages.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

constexpr std::array kHubMembers{kTerminal, kSpawn, kLink, kPowerSpawn, kFactory};
/// The cost of a factory or power spawn that the hub creep cannot touch. It outweighs a rampart.
constexpr int kOutOfReachCost = 1500;
/// The cost of a hub creep that needs a MOVE part, since no spawn touches its tile.
constexpr int kNoSpawnCost = 4000;
/// The cost of a terminal or link that the hub creep cannot touch.
constexpr int kApartCost = 20000;
/// What each free tile beside the storage saves, in ticks of refilling.
constexpr int kFreeSideTicks = 3;
/// What a member on such a tile costs: the tile, and the loop around the storage.
constexpr int kBlockedSideTicks = 2 * kFreeSideTicks;
/// Breaks ties: the terminal and the spawn go by the storage's roads, and the others away.
constexpr int kWrongSideCost = 2;
/// A link under fire saves the cost of another member's rampart there, divided by this.
constexpr int kLinkExposureDivisor = 8;
/// How much worse a hub may look and still be tried, since only the full layout tells.
constexpr int kHubNoise = 250;
/// So few tiles beside a mine or the controller are all needed there.
constexpr int kScarceTiles = 3;
/// The percent of layouts in which a hub that cannot move keeps out of narrow ways.
constexpr int kCautiousShare = 25;
/// A link this near to a hub tile that has no room beside it serves the storage.
constexpr int kLinkRange = 2;
/// How far from a kept storage the hub tile is looked for, if none beside it will do.
constexpr int kFarthestHub = 10;
/// The percent of rescues that look there at once.
constexpr int kFarHubShare = 30;

struct Hub {
  Tile tile = kNoTile;
  std::array<Tile, kHubMembers.size()> members{};
  /// The free tiles beside the storage that are joined to each other.
  Bitboard ring = {};
  int cost = 0;
};

/// How far the hub's structures lengthen the hauls, as far as the first two steps tell.
int detourTicks(const Draft& draft, const Bitboard& ring, const Bitboard& free) {
  const Bitboard second = ring.dilate() & free;
  int ticks = 0;
  for (const Destination& to : draft.context.destinations) {
    const auto stepsFrom = [&](Tile tile) { return to.steps[tile]; };
    ticks += std::max(to.steps[cheapestOf(ring, stepsFrom)],
                      to.steps[cheapestOf(second, stepsFrom)] + 1);
  }
  return ticks;
}

/// Whether the options leave the planner no choice of where the hub goes, or what stands around it.
bool isHubGiven(const Draft& draft) {
  const PlanOptions& options = draft.context.options;
  return options.keep[kStorage].any() || options.anchor || !options.stamps.empty();
}

/// Where a spawn can go that stamps and standing ones do not need, and that one nuke does not hit
/// together with the storage and another spawn.
Bitboard spawnPlots(const Draft& draft) {
  const PlanOptions& options = draft.context.options;
  const int reused = (options.standing[kSpawn] & draft.toReuse & draft.defense.enclosed).count();
  if (draft.missing(kSpawn) <= spawnsForStamps(options)) return {};
  const Bitboard& spawns = draft.layout.structures[kSpawn];
  const Bitboard apart = ~(options.nukeSpacing ? spawns.dilate(kNukeSpan)
                                               : cripplingTiles(draft.layout.storage, spawns));
  return draft.missing(kSpawn) > reused ? apart : apart & options.standing[kSpawn];
}

/// Where the roads around the storage may run. They keep off a tile that a miner cannot do without.
Bitboard hubRoadTiles(const Draft& draft) {
  const PlanContext& context = draft.context;
  Bitboard tiles = draft.pavable() & draft.defense.enclosed;
  if (!context.fixedCore.any()) return tiles;
  if (context.fixed[kStorage].any()) tiles |= draft.pavable() & draft.defense.perimeter;
  for (const Tile mined : context.room.mined()) {
    const Bitboard beside = Bitboard::around(mined, 1) & draft.pavable();
    const Bitboard spots = beside.count() == 1 ? beside : beside & context.fixed[kContainer];
    if (KeptWays(draft).tryPark(spots.first())) tiles.remove(spots.first());
  }
  return tiles;
}

/// Whether structures close `tile` in, and one of them spawns a creep onto it, as in many bunkers.
bool isSpawnedInto(const Draft& draft, Tile tile) {
  return Window(draft.layout.structures[kSpawn], tile).any() &&
         !Window(draft.passable(), tile).any();
}

/// The hub on `tile`, with its members on `plots` and its roads on `free`.
std::optional<Hub> hubAt(const Draft& draft, Tile tile, Bitboard plots, Bitboard free,
                         const Bitboard& forSpawn, KeptWays ways) {
  if (!draft.layout.fillers.has(tile) && !isSpawnedInto(draft, tile) &&
      !(ways.walk().has(tile) && ways.tryPlace(Bitboard::around(tile, 0))))
    return std::nullopt;
  const Weights& weights = draft.weights;
  const Bitboard beside = Bitboard::around(tile, 1);
  const Bitboard byStorage = Bitboard::around(draft.layout.storage, 1);
  free.remove(tile);
  plots.remove(tile);

  const bool isOnContainer = draft.context.options.standing[kContainer].has(tile);
  Hub hub{.tile = tile,
          .cost = (draft.roads().has(tile) ? kOutOfReachCost : 0) +
                  (isOnContainer ? 0 : draft.clearingCost(tile))};
  for (int index = 0; index < std::ssize(kHubMembers); ++index) {
    const Structure type = kHubMembers[index];
    const bool mustTouch = type == kTerminal || type == kLink;
    const Bitboard& standing = draft.layout.structures[type];
    if (standing.intersects(beside)) continue;
    if (draft.missing(type) == 0 && type != kSpawn) {
      if (standing.any())
        hub.cost += mustTouch ? kApartCost : kOutOfReachCost * range(tile, standing.first());
      continue;
    }
    const auto costOf = [&](Tile plot) {
      // The link can best be spared, so it stands under fire first. Haulers visit the terminal.
      const int placing = type == kLink ? -draft.exposureCost(plot) / kLinkExposureDivisor
                                        : draft.exposureCost(plot);
      const bool isByFreeSide = Window(byStorage, plot).intersects(Window(free, plot));
      return placing + draft.reuseCost(type, plot) +
             (byStorage.has(plot) ? kBlockedSideTicks * weights.refillTick : 0) +
             (isByFreeSide == (type == kTerminal || type == kSpawn) ? 0 : kWrongSideCost) +
             (beside.has(plot) ? 0 : kOutOfReachCost);
    };
    Bitboard choices = plots & (mustTouch ? beside : Bitboard::around(tile, kHubRange));
    if (type == kSpawn) choices &= beside & forSpawn;
    // The last way to the hub tile stays open.
    if (beside.countIn(free) == 1) choices -= beside;
    const Tile plot = ways.takeCheapest(choices, type == kSpawn ? beside : ~beside, costOf);
    if (plot == kNoTile && type == kSpawn) {
      hub.cost += kNoSpawnCost;
      continue;
    }
    if (plot == kNoTile) {
      if (!isHubGiven(draft)) return std::nullopt;
      hub.cost += mustTouch ? kApartCost : (kHubRange + 1) * kOutOfReachCost;
      continue;
    }
    hub.members[index] = plot;
    hub.cost += draft.reuseCost(type, plot) + (type == kLink ? 0 : draft.exposureCost(plot)) +
                (beside.has(plot) ? 0 : kOutOfReachCost);
    plots.remove(plot);
    free.remove(plot);
  }
  free &= ways.walk();
  hub.ring = largestPart((byStorage & free) - draft.toReuse);
  if (!hub.ring.intersects(beside)) hub.ring = largestPart(byStorage & free);
  for (const Tile loadingTile : hub.ring& draft.toReuse)
    hub.cost += draft.clearingCost(loadingTile);
  if (!hub.ring.any()) return std::nullopt;
  hub.cost += detourTicks(draft, hub.ring, free - (byStorage - hub.ring)) * weights.haulTick;
  hub.cost -= hub.ring.count() * kFreeSideTicks * weights.refillTick;
  if (!hub.ring.intersects(beside)) hub.cost += kOutOfReachCost;
  return hub;
}

/// A hub that cannot move elsewhere must leave the last tiles beside a mine or the controller, and
/// for some seeds every tile that might be the only way to something.
Bitboard hubPlots(Draft& draft) {
  Bitboard plots = draft.plots() & draft.defense.enclosed;
  if (!isHubGiven(draft)) return plots;
  const Bitboard passable = draft.passable();
  for (const Tile feature : draft.context.room.features) {
    const Bitboard beside = Bitboard::around(feature, 1) & passable;
    if (beside.count() <= kScarceTiles) plots -= beside;
  }
  if (!draft.random.chance(kCautiousShare)) return plots;
  for (const Tile plot : plots& Bitboard::around(draft.layout.storage, kHubRange + 1)) {
    if (Window(passable, plot).groups() > 1) plots.remove(plot);
  }
  return plots;
}

/// The four sides of the storage make a loop around it. Where they are not joined, it takes more.
Bitboard loadingTilesIn(const Bitboard& ring, Tile storage) {
  Bitboard sides;
  for (int direction = 0; direction < kDirectionCount; direction += 2)
    sides.add(storage + kTileSteps[direction]);
  sides &= ring;
  return sides.any() && largestPart(sides) == sides ? sides : ring;
}

}  // namespace

bool placeHub(Draft& draft) {
  const Tile storage = draft.layout.storage;
  const bool isKept = draft.context.fixed[kStorage].has(storage);
  if (!draft.defense.enclosed.has(storage) && !isKept) return false;

  const Layout* parent = draft.spec.keepsHub ? draft.spec.parent : nullptr;
  const Tile inherited = parent != nullptr && parent->storage == storage ? parent->hub : kNoTile;
  const Bitboard plots = hubPlots(draft);
  const Bitboard forSpawn = spawnPlots(draft);
  Bitboard free = hubRoadTiles(draft);
  int nearest = 1;
  if (isKept && draft.spec.isRescue) {
    // The widest way to a kept storage may be one that a miner or the hub itself will close.
    const Bitboard loadingTiles = Bitboard::around(storage, 1) & free;
    free -=
        loadingTiles - Bitboard::around(anyOf(loadingTiles, draft.random), 0).flood(loadingTiles);
    if (draft.random.chance(kFarHubShare)) nearest = draft.random.between(2, kFarthestHub);
  }
  const KeptWays ways(draft);
  std::optional<Hub> best;
  const Bitboard tiles = (free | (draft.reserved & draft.context.pavable)) & draft.defense.enclosed;
  // Where a creep beside a kept storage would block a way, it parks as near as it can.
  for (int apart = nearest; !best && apart <= (isKept ? kFarthestHub : 1); ++apart) {
    for (const Tile tile : tiles& Bitboard::around(storage, apart)) {
      if (range(tile, storage) < apart) continue;
      std::optional<Hub> hub = hubAt(draft, tile, plots, free, forSpawn, ways);
      if (!hub) continue;
      hub->cost += tile == inherited ? -kHubNoise : draft.random.below(kHubNoise);
      if (!best || hub->cost < best->cost) best = hub;
    }
  }
  if (!best) return false;

  draft.layout.hub = best->tile;
  draft.layout.fillers.remove(best->tile);
  draft.reserved.add(best->tile);
  if (!isSpawnedInto(draft, best->tile)) draft.served.add(best->tile);
  for (int index = 0; index < std::ssize(kHubMembers); ++index) {
    const Tile tile = best->members[index];
    if (tile == kNoTile) continue;
    draft.place(kHubMembers[index], tile);
    if (kHubMembers[index] == kSpawn) draft.served.add(tile);
    if (range(tile, best->tile) == 1) continue;
    draft.served.add(tile);
    draft.penalties += kOutOfReachCost;
  }
  if (!Window(draft.layout.structures[kSpawn], best->tile).any()) draft.penalties += kNoSpawnCost;
  draft.loadingTiles = loadingTilesIn(best->ring, storage);
  draft.pin(draft.loadingTiles);
  return true;
}

bool placeHubOverflow(Draft& draft) {
  const Tile hub = draft.layout.hub;
  const Structures& structures = draft.layout.structures;
  for (const Structure type : kHubMembers) {
    const Bitboard area = type == kLink ? Bitboard::around(hub, kLinkRange) : ~Bitboard();
    if (type == kSpawn || draft.missing(type) == 0 || structures[type].intersects(area)) continue;
    const std::vector<Slot> slots = draft.slots();
    if (slots.empty()) return false;
    draft.place(type, slots.front().tile);
    draft.served.add(slots.front().tile);
  }
  return true;
}

}  // namespace bastion
