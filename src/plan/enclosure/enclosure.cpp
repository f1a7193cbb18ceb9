#include "plan/enclosure/enclosure.hpp"

#include "plan/enclosure/estimate.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

/// The tiles around which a first cut is tried, in percent of the core structures. Small areas find
/// natural chokes, and large ones the room that an open field needs.
constexpr int kLeastArea = 100;
constexpr int kMostArea = 310;
/// The safe tiles that a reshaped enclosure holds on to, likewise.
constexpr int kLeastHeart = 55;
constexpr int kMostHeart = 200;
/// Tries at moving the storage after a new cut. Each takes a tenth of the cut's time.
constexpr int kStorageMoves = 4;
/// The percent of cuts whose first such try leaps to the tile with the least haul, and how far at
/// most that keeps from the attackers' range.
constexpr int kLeapShare = 40;
constexpr int kMostDepth = 3;
/// Tiles drawn for a first storage, of which the one with the least haul is taken.
constexpr int kHaulDraws = 3;
/// The percent of cuts that take standing barriers as given, and of first enclosures that start
/// from the standing structures.
constexpr int kReuseShare = 60;
/// How far from the standing structures such a first storage may be. Farther finds more, and reuses
/// less.
constexpr int kReuseRange = 2;
/// The percent of reshapings that start afresh from the storage, which escapes a poor cut but
/// mostly gives a worse one.
constexpr int kRestartShare = 10;
/// The percent of those that do not pull in which push out. The others only cut again.
constexpr int kPushShare = 70;
/// The range around a rampart that a pull gives up, and how often a push doubles its one tile.
/// Small changes succeed more often, and large ones get to another choke.
constexpr int kLeastPull = 3;
constexpr int kMostPull = 8;
constexpr int kPushDoublings = 6;
/// The percent of reshaped cuts that hug their core, which suits the towers. The rest leave more
/// room.
constexpr int kTightShare = 60;

/// The cut either takes the controller in or stands on the tiles beside it.
Bitboard cutAround(const Survey& survey, const Bitboard& core, Fit fit, const Bitboard& reused) {
  const Field field{survey.ground - survey.fixedBarriers - reused, survey.unwallable,
                    survey.exposed};
  return perimeterAround(field, core, Bitboard::around(survey.room.controller, 1), fit) |
         (reused - core);
}

/// Standing barriers for a cut to take as given: mostly whole stretches, and often none at all.
Bitboard barriersToReuse(const Survey& survey, Random& random) {
  Bitboard left = survey.salvage.barriers() - survey.unwallable;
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
Bitboard bunkerAt(const Survey& survey, Tile storage, Random& random) {
  if (!survey.bunker.exists()) return {};
  int orientation = random.below(kOrientations);
  while (!survey.bunker.fits(storage, orientation)) orientation = (orientation + 1) % kOrientations;
  return survey.bunker.footprint(storage, orientation);
}

Tile nearbyStorage(const Survey& survey, const Defense& defense, Tile storage, Random& random) {
  Bitboard choices =
      Bitboard::around(storage, 1 + random.geometric()) & survey.storageTiles & defense.yard;
  choices.remove(storage);
  const Tile first = anyOf(choices, random);
  const Tile second = anyOf(choices, random);
  if (first == kNoTile) return storage;
  return survey.miningCostAt(first) <= survey.miningCostAt(second) ? first : second;
}

/// Of the storage tiles well out of the attackers' range, the one with the shortest ways out.
Tile handiestStorage(const Survey& survey, const Defense& defense, Tile storage, Random& random) {
  const Bitboard tiles =
      (survey.storageTiles & defense.yard) - defense.inRange.dilate(random.between(1, kMostDepth));
  const Tile best = cheapestOf(tiles, [&](Tile tile) { return survey.miningCostAt(tile); });
  return best == kNoTile ? storage : best;
}

int percentOfCore(const Survey& survey, int least, int most, Random& random) {
  return survey.coreCount * random.between(least, most) / 100;
}

Enclosure enclosureAroundArea(const Survey& survey, Tile storage, Random& random) {
  const Bitboard seeds = Bitboard::around(storage, 0) | (survey.fixedCore & survey.enclosable);
  const int area = percentOfCore(survey, kLeastArea, kMostArea, random);
  Bitboard core = growUntil(seeds, survey.enclosable, survey.plots, area);
  if (const Bitboard bunker = bunkerAt(survey, storage, random); bunker.any()) {
    core =
        joinParts(bunker.dilate(random.between(kCreepRange - 1, kCreepRange)) & survey.enclosable,
                  survey.enclosable);
  }
  if (const Bitboard standing = survey.options.standing.core();
      standing.any() && random.chance(kReuseShare)) {
    core = core.flood(standing.dilate(kCreepRange - 1) & survey.enclosable);
  }
  return enclosureAround(survey, storage, core, random.coin() ? Fit::kTight : Fit::kRoomy, random,
                         kStorageMoves);
}

}  // namespace

Enclosure enclosureAround(const Survey& survey, Tile storage, const Bitboard& core, Fit fit,
                          Random& random, int moves) {
  const Bitboard mustEnclose = survey.homeTiles.has(storage) ? survey.mustEnclose : Bitboard();
  const Bitboard needed =
      (Bitboard::around(storage, 1) | mustEnclose | survey.toMustEnclose.wayFrom(storage)) &
      survey.enclosable;
  Bitboard enclosed = needed | (core & survey.enclosable);
  if (!survey.homeTiles.has(storage)) enclosed = needed.flood(enclosed);
  const Bitboard reused = barriersToReuse(survey, random);
  if (reused.any()) enclosed = needed.flood(enclosed - reused);
  Enclosure enclosure{storage, cutAround(survey, enclosed, fit, reused)};
  Defense defense = survey.defenseOf(enclosure.cut, storage);
  // A part of `core` that the cut leaves apart from the storage is not worth guarding.
  if (const Bitboard idle = enclosure.cut - defense.needed({}); idle.any()) {
    enclosure.cut -= idle;
    defense = survey.defenseOf(enclosure.cut, storage);
  }
  if ((mustEnclose - defense.yard - survey.fixedBarriers).any()) return enclosure;
  const Estimate estimate(survey, defense);
  enclosure.cost = estimate.costAt(storage);
  for (int move = 0; move < moves; ++move) {
    const Tile tile = move == 0 && random.chance(kLeapShare)
                          ? handiestStorage(survey, defense, enclosure.storage, random)
                          : nearbyStorage(survey, defense, enclosure.storage, random);
    if (const int cost = estimate.costAt(tile); cost < enclosure.cost) {
      enclosure.storage = tile;
      enclosure.cost = cost;
    }
  }
  return enclosure;
}

Enclosure sampleEnclosure(const Survey& survey, Random& random) {
  const Bitboard& tiles = survey.homeTiles.any() ? survey.homeTiles : survey.storageTiles;
  Tile storage = anyOf(tiles, random);
  for (int draw = random.below(2 * kHaulDraws - 1); draw > 0; --draw) {
    const Tile other = anyOf(tiles, random);
    if (survey.miningCostAt(other) < survey.miningCostAt(storage)) storage = other;
  }
  if (survey.salvage.buildings().any() && random.chance(kReuseShare)) {
    const Structures& standing = survey.options.standing;
    const Bitboard& storages = standing[Structure::kStorage];
    const Bitboard near = tiles & (storages.any() && random.chance(kReuseShare)
                                       ? storages
                                       : standing.core().dilate(kReuseRange));
    if (near.any()) storage = anyOf(near, random);
  }
  return enclosureAroundArea(survey, storage, random);
}

Enclosure reshapeEnclosure(const Survey& survey, const Enclosure& enclosure, Random& random) {
  const Defense defense = survey.defenseOf(enclosure.cut, enclosure.storage);
  const Bitboard pivot =
      Bitboard::around(anyOf(defense.guarding | defense.controllerRing, random), 0);
  if (!pivot.any() || random.chance(kRestartShare))
    return enclosureAroundArea(survey, enclosure.storage, random);

  Bitboard safe = (survey.plots & defense.yard) - defense.inRange;
  const bool pullsIn = random.coin();
  const bool pushesOut = pullsIn ? random.coin() : random.chance(kPushShare);
  if (pullsIn) safe -= pivot.dilate(random.between(kLeastPull, kMostPull));
  const Tile middle = random.coin() ? enclosure.storage : anyOf(safe, random);
  const int heartSize = percentOfCore(survey, kLeastHeart, kMostHeart, random);
  const Bitboard heart =
      growUntil(Bitboard::around(middle, 0), defense.yard, safe, heartSize) & safe;
  Bitboard core = (heart | survey.fixedCore).dilate(kCreepRange - 1) & defense.yard;
  if (pushesOut) {
    const Bitboard other = pullsIn ? Bitboard::around(anyOf(enclosure.cut, random), 0) : pivot;
    core |= growUntil(other, survey.enclosable, survey.enclosable,
                      1 << random.between(0, kPushDoublings));
  }
  return enclosureAround(survey, enclosure.storage, core,
                         random.chance(kTightShare) ? Fit::kTight : Fit::kRoomy, random,
                         kStorageMoves);
}

Enclosure shiftStorage(const Survey& survey, const Enclosure& enclosure, Random& random) {
  const Defense defense = survey.defenseOf(enclosure.cut, enclosure.storage);
  const Tile storage = nearbyStorage(survey, defense, enclosure.storage, random);
  return {storage, enclosure.cut, Estimate(survey, defense).costAt(storage)};
}

}  // namespace bastion
