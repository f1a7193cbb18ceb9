#include "plan/site/site.hpp"

#include "cut/unit_cut.hpp"
#include "plan/site/estimate.hpp"

namespace bastion {
namespace {

/// The tiles around which a first cut is tried, in percent of the core structures. Small areas find
/// natural chokes, and large ones the room that an open field needs.
constexpr int kLeastArea = 100;
constexpr int kMostArea = 360;
/// The safe tiles that a reshaped site holds on to, likewise.
constexpr int kLeastHeart = 70;
constexpr int kMostHeart = 165;
/// Tries at moving the storage after a new cut. Each takes a tenth of the cut's time.
constexpr int kStorageMoves = 4;
/// Tiles drawn for a first storage, of which the one with the least haul is taken.
constexpr int kHaulDraws = 3;
/// The percent of cuts that take standing barriers as given, and of first sites that start from
/// the standing structures.
constexpr int kReuseShare = 60;

/// The tiles beside the controller are entries too, so the cut either takes the controller in or
/// stands on them. A cut over unwallable tiles is made again with those on one side of it.
Bitboard cutAround(const Survey& survey, Bitboard core, Fit fit, const Bitboard& reused) {
  const Bitboard byController = Bitboard::around(survey.room.controller, 1);
  Bitboard exposed = survey.exposed;
  while (true) {
    const Bitboard ground = survey.ground - survey.fixedBarriers - reused - core - exposed;
    const Bitboard entries = core.dilate() | byController;
    const Bitboard finals = exposed.dilate();
    Bitboard walls =
        fit == Fit::kTight ? unitCut(ground, entries, finals) : unitCut(ground, finals, entries);
    if (!walls.intersects(survey.unwallable)) return walls | (reused - core);
    const Bitboard inTheWay = (walls & survey.unwallable).flood(survey.unwallable);
    (fit == Fit::kTight && !inTheWay.intersects(entries) ? exposed : core) |= inTheWay;
  }
}

/// Standing barriers for a cut to take as given: mostly whole stretches, and often none at all.
Bitboard barriersToReuse(const Survey& survey, Random& random) {
  Bitboard left = survey.salvage.barriers() - survey.unwallable;
  if (!left.any() || !random.chance(kReuseShare)) return {};
  if (random.chance(50)) return left;
  Bitboard reused;
  while (left.any()) {
    const Bitboard stretch = Bitboard::around(left.first(), 0).flood(left);
    if (random.chance(kReuseShare)) reused |= stretch;
    left -= stretch;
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
  return survey.haulFrom(first) <= survey.haulFrom(second) ? first : second;
}

int percentOfCore(const Survey& survey, int least, int most, Random& random) {
  return survey.coreCount * random.between(least, most) / 100;
}

Site siteAroundArea(const Survey& survey, Tile storage, Random& random) {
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
  return siteAround(survey, storage, core, random.chance(50) ? Fit::kTight : Fit::kRoomy, random,
                    kStorageMoves);
}

}  // namespace

Site siteAround(const Survey& survey, Tile storage, const Bitboard& core, Fit fit, Random& random,
                int moves) {
  const Bitboard mustEnclose = survey.homeTiles.has(storage) ? survey.mustEnclose : Bitboard();
  const Bitboard needed =
      (Bitboard::around(storage, 1) | mustEnclose | survey.toMustEnclose.wayFrom(storage)) &
      survey.enclosable;
  Bitboard enclosed = needed | (core & survey.enclosable);
  if (!survey.homeTiles.has(storage)) enclosed = needed.flood(enclosed);
  const Bitboard reused = barriersToReuse(survey, random);
  if (reused.any()) enclosed = needed.flood(enclosed - reused);
  Site site{storage, cutAround(survey, enclosed, fit, reused)};
  Defense defense = survey.defenseOf(site.walls, storage);
  // A part of `core` that the cut leaves apart from the storage is not worth guarding.
  if (const Bitboard idle = site.walls - defense.needed({}); idle.any()) {
    site.walls -= idle;
    defense = survey.defenseOf(site.walls, storage);
  }
  if ((mustEnclose - defense.yard - survey.fixedBarriers).any()) return site;
  const Estimate estimate(survey, defense);
  site.cost = estimate.costAt(storage);
  for (int move = 0; move < moves; ++move) {
    const Tile tile = nearbyStorage(survey, defense, site.storage, random);
    if (const int cost = estimate.costAt(tile); cost < site.cost) {
      site.storage = tile;
      site.cost = cost;
    }
  }
  return site;
}

Site sampleSite(const Survey& survey, Random& random) {
  const Bitboard& tiles = survey.homeTiles.any() ? survey.homeTiles : survey.storageTiles;
  Tile storage = anyOf(tiles, random);
  for (int draw = random.below(2 * kHaulDraws - 1); draw > 0; --draw) {
    const Tile other = anyOf(tiles, random);
    if (survey.haulFrom(other) < survey.haulFrom(storage)) storage = other;
  }
  if (survey.salvage.buildings().any() && random.chance(kReuseShare)) {
    const Structures& standing = survey.options.standing;
    const Bitboard& storages = standing[Structure::kStorage];
    const Bitboard near =
        tiles &
        (storages.any() && random.chance(kReuseShare) ? storages : standing.core().dilate(2));
    if (near.any()) storage = anyOf(near, random);
  }
  return siteAroundArea(survey, storage, random);
}

Site reshapeSite(const Survey& survey, const Site& site, Random& random) {
  const Defense defense = survey.defenseOf(site.walls, site.storage);
  const Bitboard wall =
      Bitboard::around(anyOf(defense.guarding | defense.controllerRing, random), 0);
  if (!wall.any() || random.chance(10)) return siteAroundArea(survey, site.storage, random);

  Bitboard safe = (survey.plots & defense.yard) - defense.inRange;
  const bool pullsIn = random.chance(50);
  const bool pushesOut = random.chance(pullsIn ? 50 : 70);
  if (pullsIn) safe -= wall.dilate(random.between(3, 8));
  const Tile middle = random.chance(50) ? site.storage : anyOf(safe, random);
  const int heartSize = percentOfCore(survey, kLeastHeart, kMostHeart, random);
  const Bitboard heart =
      growUntil(Bitboard::around(middle, 0), defense.yard, safe, heartSize) & safe;
  Bitboard core = (heart | survey.fixedCore).dilate(kCreepRange - 1) & defense.yard;
  if (pushesOut) {
    const Bitboard other = pullsIn ? Bitboard::around(anyOf(site.walls, random), 0) : wall;
    core |= growUntil(other, survey.enclosable, survey.enclosable, 1 << random.between(0, 6));
  }
  return siteAround(survey, site.storage, core, random.chance(60) ? Fit::kTight : Fit::kRoomy,
                    random, kStorageMoves);
}

Site shiftStorage(const Survey& survey, const Site& site, Random& random) {
  const Defense defense = survey.defenseOf(site.walls, site.storage);
  const Tile storage = nearbyStorage(survey, defense, site.storage, random);
  return {storage, site.walls, Estimate(survey, defense).costAt(storage)};
}

}  // namespace bastion
