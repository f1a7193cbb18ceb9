#include "plan/enclosure/enclosure.hpp"

#include "plan/enclosure/estimate.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

/// The tiles around which a first cut is tried, in percent of the core structures. Small areas find
/// natural chokes, and large ones the room that an open field needs.
constexpr int kLeastArea = 100;
constexpr int kMostArea = 310;
/// The safe tiles that a reshaped enclosure keeps, in percent of the core structures.
constexpr int kLeastKeptArea = 55;
constexpr int kMostKeptArea = 200;
/// Tries at moving the storage after a new cut. Each takes a tenth of the cut's time.
constexpr int kStorageMoves = 4;
/// The percent of cuts after which the storage first leaps to the tile with the least haul, and the
/// most tiles that such a leap keeps from the attackers' range.
constexpr int kLeapShare = 40;
constexpr int kMostDepth = 3;
/// Tiles drawn for a first storage, of which the one with the least haul is taken.
constexpr int kHaulDraws = 3;
/// The percent of cuts that take standing barriers as given, and of first enclosures that start
/// from the standing structures.
constexpr int kReuseShare = 60;
/// The most range from standing structures to a first storage. More finds more, and reuses less.
constexpr int kReuseRange = 2;
/// The percent of reshapings that start afresh, which escapes a poor cut but mostly gives a worse.
constexpr int kRestartShare = 10;
/// The percent of reshapings without a pull that push out. The others only cut again.
constexpr int kPushShare = 70;
/// The range around a rampart that a pull gives up, and how often a push doubles its one tile.
/// Small changes succeed more often, and large ones get to another choke.
constexpr int kLeastPull = 3;
constexpr int kMostPull = 8;
constexpr int kPushDoublings = 6;
/// The percent of reshaped cuts that hug their core, which suits the towers but leaves less room.
constexpr int kTightShare = 60;

/// From this range of the storage on, a least cut may be too far for the towers. Then this percent
/// of cuts are made again, no farther out than one of these ranges.
constexpr int kFarCutRange = 16;
constexpr int kNearCutShare = 50;
constexpr int kLeastNearRange = 10;
constexpr int kMostNearRange = 15;

/// What a cut takes as given.
struct Premises {
  /// The standing barriers that are a part of it.
  Bitboard reused = {};
  /// The ground that it leaves to the attackers, as far as they can walk over it.
  Bitboard givenUp = {};
};

/// The cut either takes the controller in or stands on the tiles beside it.
Bitboard cutAround(const PlanContext& context, const Bitboard& core, Fit fit,
                   const Premises& premises) {
  const auto& [reused, givenUp] = premises;
  const Bitboard ring = Bitboard::around(context.room.controller, 1);
  CutArea area{context.ground - context.fixedBarriers - reused, context.unwallable,
               context.exposed};
  if (givenUp.any())
    area.exposed = area.exposed.flood((area.ground & givenUp) - core.dilate() - ring);
  return perimeterAround(area, core, ring, fit) | (reused - core);
}

Premises nearTo(Tile storage, Random& random) {
  return {.givenUp = ~Bitboard::around(storage, random.between(kLeastNearRange, kMostNearRange))};
}

/// Standing barriers for a cut to take as given: mostly whole stretches, and often none at all.
Bitboard barriersToReuse(const PlanContext& context, Random& random) {
  Bitboard left = context.reuse.barriers() - context.unwallable;
  if (!left.any() || !random.chance(kReuseShare)) return {};
  if (random.coin()) return left;
  Bitboard reused;
  while (left.any()) {
    const Bitboard stretch = takePart(left);
    if (random.chance(kReuseShare)) reused |= stretch;
  }
  return reused;
}

/// The bunker in one of the orientations that fit, or nothing.
Bitboard bunkerAt(const PlanContext& context, Tile storage, Random& random) {
  if (!context.bunker.exists()) return {};
  int orientation = random.below(kOrientations);
  while (!context.bunker.fits(storage, orientation))
    orientation = (orientation + 1) % kOrientations;
  return context.bunker.footprint(storage, orientation);
}

Tile nearbyStorage(const PlanContext& context, const Defense& defense, Tile storage,
                   Random& random) {
  Bitboard choices =
      Bitboard::around(storage, 1 + random.geometric()) & context.storageTiles & defense.enclosed;
  choices.remove(storage);
  const Tile first = anyOf(choices, random);
  const Tile second = anyOf(choices, random);
  if (first == kNoTile) return storage;
  return context.miningCostAt(first) <= context.miningCostAt(second) ? first : second;
}

/// The storage tile with the cheapest ways to the mines, among those well out of attackers' range.
Tile cheapestStorage(const PlanContext& context, const Defense& defense, Tile storage,
                     Random& random) {
  const Bitboard tiles = (context.storageTiles & defense.enclosed) -
                         defense.inRange.dilate(random.between(1, kMostDepth));
  const Tile best = cheapestOf(tiles, [&](Tile tile) { return context.miningCostAt(tile); });
  return best == kNoTile ? storage : best;
}

int percentOfCore(const PlanContext& context, int least, int most, Random& random) {
  return context.coreCount * random.between(least, most) / 100;
}

/// The ground that a base around `storage` would take.
Bitboard areaAround(const PlanContext& context, Tile storage, Random& random) {
  const Bitboard seeds = Bitboard::around(storage, 0) | (context.fixedCore & context.enclosable);
  const int area = percentOfCore(context, kLeastArea, kMostArea, random);
  Bitboard core = growUntil(seeds, context.enclosable, context.plots, area);
  if (const Bitboard bunker = bunkerAt(context, storage, random); bunker.any()) {
    core =
        joinParts(bunker.dilate(random.between(kCreepRange - 1, kCreepRange)) & context.enclosable,
                  context.enclosable);
  }
  if (const Bitboard standing = context.options.standing.core();
      standing.any() && random.chance(kReuseShare)) {
    core = core.flood(standing.dilate(kCreepRange - 1) & context.enclosable);
  }
  return core;
}

Enclosure enclosureAroundArea(const PlanContext& context, Tile storage, Random& random) {
  const Bitboard core = areaAround(context, storage, random);
  return enclosureAround(context, storage, core, random.coin() ? Fit::kTight : Fit::kRoomy, random,
                         kStorageMoves);
}

Enclosure enclosureUnder(const Premises& premises, const PlanContext& context, Tile storage,
                         const Bitboard& core, Fit fit, Random& random, int moves) {
  const Bitboard mustEnclose = context.homeTiles.has(storage) ? context.mustEnclose : Bitboard();
  const Bitboard needed =
      (Bitboard::around(storage, 1) | mustEnclose | context.toMustEnclose.wayFrom(storage)) &
      context.enclosable;
  Bitboard enclosed = needed | (core & context.enclosable);
  if (!context.homeTiles.has(storage)) enclosed = needed.flood(enclosed);
  if (premises.reused.any()) enclosed = needed.flood(enclosed - premises.reused);
  Enclosure enclosure{storage, cutAround(context, enclosed, fit, premises)};
  Defense defense = context.defenseOf(enclosure.cut, storage);
  // A part of `core` that the cut leaves apart from the storage is not worth guarding.
  if (const Bitboard idle = enclosure.cut - defense.needed({}); idle.any()) {
    enclosure.cut -= idle;
    defense = context.defenseOf(enclosure.cut, storage);
  }
  if ((mustEnclose - defense.enclosed - context.fixedBarriers).any()) return enclosure;
  const Estimate estimate(context, defense);
  enclosure.cost = estimate.costAt(storage);
  for (int move = 0; move < moves; ++move) {
    const Tile tile = move == 0 && random.chance(kLeapShare)
                          ? cheapestStorage(context, defense, enclosure.storage, random)
                          : nearbyStorage(context, defense, enclosure.storage, random);
    if (const int cost = estimate.costAt(tile); cost < enclosure.cost) {
      enclosure.storage = tile;
      enclosure.cost = cost;
    }
  }
  return enclosure;
}

}  // namespace

Enclosure enclosureAround(const PlanContext& context, Tile storage, const Bitboard& core, Fit fit,
                          Random& random, int moves) {
  const Premises premises{.reused = barriersToReuse(context, random)};
  const Enclosure least = enclosureUnder(premises, context, storage, core, fit, random, moves);
  const Bitboard far = least.cut - Bitboard::around(least.storage, kFarCutRange - 1) -
                       Bitboard::around(context.room.controller, 1);
  if (!far.any() || !random.chance(kNearCutShare)) return least;
  const Enclosure near = enclosureUnder(nearTo(least.storage, random), context, least.storage, core,
                                        fit, random, moves);
  return near.cost < least.cost ? near : least;
}

Enclosure compactEnclosure(const PlanContext& context, Tile storage, Random& random) {
  if (random.coin() && context.homeTiles.any()) storage = anyOf(context.homeTiles, random);
  const Bitboard core = areaAround(context, storage, random);
  return enclosureUnder(nearTo(storage, random), context, storage, core, Fit::kTight, random,
                        kStorageMoves);
}

Enclosure sampleEnclosure(const PlanContext& context, Random& random) {
  const Bitboard& tiles = context.homeTiles.any() ? context.homeTiles : context.storageTiles;
  Tile storage = anyOf(tiles, random);
  for (int draw = random.below(2 * kHaulDraws - 1); draw > 0; --draw) {
    const Tile other = anyOf(tiles, random);
    if (context.miningCostAt(other) < context.miningCostAt(storage)) storage = other;
  }
  if (context.reuse.buildings().any() && random.chance(kReuseShare)) {
    const Structures& standing = context.options.standing;
    const Bitboard& storages = standing[Structure::kStorage];
    const Bitboard near = tiles & (storages.any() && random.chance(kReuseShare)
                                       ? storages
                                       : standing.core().dilate(kReuseRange));
    if (near.any()) storage = anyOf(near, random);
  }
  return enclosureAroundArea(context, storage, random);
}

Enclosure reshapeEnclosure(const PlanContext& context, const Enclosure& enclosure, Random& random) {
  const Defense defense = context.defenseOf(enclosure.cut, enclosure.storage);
  const Bitboard pivot =
      Bitboard::around(anyOf(defense.guarding | defense.controllerRing, random), 0);
  if (!pivot.any() || random.chance(kRestartShare))
    return enclosureAroundArea(context, enclosure.storage, random);

  Bitboard safe = (context.plots & defense.enclosed) - defense.inRange;
  const bool pullsIn = random.coin();
  const bool pushesOut = pullsIn ? random.coin() : random.chance(kPushShare);
  if (pullsIn) safe -= pivot.dilate(random.between(kLeastPull, kMostPull));
  const Tile middle = random.coin() ? enclosure.storage : anyOf(safe, random);
  const int keptSize = percentOfCore(context, kLeastKeptArea, kMostKeptArea, random);
  const Bitboard kept =
      growUntil(Bitboard::around(middle, 0), defense.enclosed, safe, keptSize) & safe;
  Bitboard core = (kept | context.fixedCore).dilate(kCreepRange - 1) & defense.enclosed;
  if (pushesOut) {
    const Bitboard other = pullsIn ? Bitboard::around(anyOf(enclosure.cut, random), 0) : pivot;
    core |= growUntil(other, context.enclosable, context.enclosable,
                      1 << random.between(0, kPushDoublings));
  }
  return enclosureAround(context, enclosure.storage, core,
                         random.chance(kTightShare) ? Fit::kTight : Fit::kRoomy, random,
                         kStorageMoves);
}

Enclosure shiftStorage(const PlanContext& context, const Enclosure& enclosure, Random& random) {
  const Defense defense = context.defenseOf(enclosure.cut, enclosure.storage);
  const Tile storage = nearbyStorage(context, defense, enclosure.storage, random);
  return {storage, enclosure.cut, Estimate(context, defense).costAt(storage)};
}

}  // namespace bastion
