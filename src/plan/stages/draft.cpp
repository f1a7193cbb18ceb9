#include "plan/stages/draft.hpp"

#include "grid/sort.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The safe plots of the zone, in percent of the core structures. More is slower and seldom better.
constexpr int kZoneSize = 190;
/// The safe plots of the zone where nearly all is kept, which leave the last few structures a
/// choice.
constexpr int kLeastZone = 30;

/// The ramparts over the defenders' ways in a usual base.
constexpr int kUsualCover = 5;

/// The gaps between the diagonals of a lattice. Wider ones save roads, and leave more for the
/// annealing.
constexpr std::array<Position, 6> kPeriods{{{4, 4}, {4, 6}, {5, 5}, {5, 6}, {5, 8}, {4, 8}}};

/// Diagonal roads both ways, which makes loops and lets every road serve six tiles.
Bitboard lattice(Tile storage, Random& random) {
  auto [falling, rising] = kPeriods[random.below(kPeriods.size())];
  if (random.coin()) std::swap(falling, rising);
  const Tile center = storage + (random.coin() ? 0 : kTileSteps[random.below(kDirectionCount)]);
  return Bitboard::diagonals(positionOf(center), falling, rising);
}

}  // namespace

Draft::Draft(const Survey& theSurvey, const Recipe& theRecipe)
    : survey(theSurvey),
      recipe(theRecipe),
      random(recipe.seed),
      defense(survey.defenseOf(recipe.enclosure.cut, recipe.enclosure.storage)),
      weights(survey.options.priorities, defense.needed({}).count() + kUsualCover),
      solid(survey.fixed.obstacles()),
      pinned(survey.fixed[kRoad]),
      served(survey.fixedCore - survey.fixed[kObserver]) {
  layout.structures = survey.fixed;
  layout.structures[kRampart] |= recipe.enclosure.cut;
  layout.storage = recipe.enclosure.storage;
  Bitboard inside = defense.yard & survey.walkable;
  Bitboard safePlots = survey.plots - defense.inRange;
  int zoneSize = survey.coreCount * kZoneSize / 100;
  if (isBuiltUp(survey.options)) {
    // The tiles among kept structures are mostly their lanes, which may lead along the perimeter.
    inside |= defense.perimeter & survey.walkable;
    safePlots -= survey.fixedCore.dilate();
    zoneSize = std::max(zoneSize, kLeastZone);
  }
  const Bitboard storage = Bitboard::around(layout.storage, 0);
  zone = growUntil(storage, inside, safePlots, zoneSize);
  favored = recipe.parent != nullptr && recipe.keepsStreets
                ? inherited(kRoad)
                : lattice(layout.storage, random) & zone;
  stuck = storage;
  if (!survey.salvage.any()) return;
  claimed = survey.salvage.buildings() - recipe.givenUp;
  if (recipe.parent == nullptr || !recipe.keepsStreets) {
    // Among the standing structures, their own roads take the place of the lattice.
    const Bitboard& paved = survey.options.standing[kRoad];
    const Bitboard among = claimed.dilate();
    favored = (favored - (paved & among).dilate()) | (paved & among);
  }
}

int Draft::clearingCost(Tile tile) const {
  if (claimed.has(tile)) return survey.salvage.worthAt(tile);
  return survey.options.standing[kWall].has(tile) ? Salvage::kWallClearingCost : 0;
}

int Draft::salvageCost(Structure type, Tile tile) const {
  const bool isReused = claimed.has(tile) && survey.options.standing[type].has(tile);
  return isReused ? -Salvage::worthOf(type) : clearingCost(tile);
}

int Draft::missingRefills() const {
  return missing(kSpawn) + missing(kExtension) + missing(kTower);
}

int Draft::missingCore() const {
  int count = 0;
  for (const Structure type : kStructures) count += isCore(type) ? missing(type) : 0;
  return count;
}

Tile Draft::standingFirstSpawn() const {
  const Bitboard& spawns =
      survey.fixed[kSpawn].any() ? survey.fixed[kSpawn] : layout.structures[kSpawn];
  return cheapestOf(spawns, [this](Tile spawn) { return range(spawn, layout.storage); });
}

Bitboard Draft::inherited(Structure type) const {
  return recipe.parent == nullptr ? Bitboard() : recipe.parent->structures[type];
}

Bitboard Draft::plots() const {
  return survey.plots - solid - reserved - walkways - roads() - defense.front -
         layout.structures[kContainer];
}

Bitboard Draft::innerNetwork() const {
  return doors.flood(roads() - solid - layout.parked() - defense.outside);
}

std::vector<Slot> Draft::slots() const {
  Bitboard left = plots() & defense.yard;
  const Bitboard inner = innerNetwork();
  const Bitboard sheltered = doors.flood(inner - defense.inRange).dilate();
  std::vector<Slot> found;
  Rings rings(Bitboard::around(layout.storage, 1) & inner, inner);
  do {
    const Bitboard beside = rings.ring().dilate() & left;
    left -= beside;
    for (const Tile tile : beside) {
      const int cost = rings.steps() * weights.refillTick + exposureCost(tile) +
                       (sheltered.has(tile) ? 0 : weights.cover);
      found.push_back({tile, rings.steps(), cost + clearingCost(tile)});
    }
  } while (rings.advance());
  sortBy(found, [](const Slot& slot) { return slot.cost; });
  return found;
}

void Draft::place(Structure type, Tile tile) {
  layout.structures[type].add(tile);
  if (isObstacle(type)) solid.add(tile);
}

void Draft::pin(const Bitboard& tiles) {
  roads() |= tiles;
  pinned |= tiles;
}

}  // namespace bastion
