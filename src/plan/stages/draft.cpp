#include "plan/stages/draft.hpp"

#include "grid/sort.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The safe plots of the zone, in percent of the core structures. More is slower and seldom better.
constexpr int kZoneSize = 190;
/// The fewest safe plots of the zone in a built-up base, so that the last structures have a choice.
constexpr int kLeastZone = 30;

/// The ramparts over the defenders' ways in a usual base.
constexpr int kUsualCover = 5;

/// The gaps between a lattice's diagonals. Wider ones save roads, and leave more to the annealing.
constexpr std::array<Position, 6> kPeriods{{{4, 4}, {4, 6}, {5, 5}, {5, 6}, {5, 8}, {4, 8}}};

/// Diagonal roads both ways, which makes loops and lets every road serve six tiles.
Bitboard lattice(Tile storage, Random& random) {
  auto [falling, rising] = kPeriods[random.below(kPeriods.size())];
  if (random.coin()) std::swap(falling, rising);
  const Tile center = storage + (random.coin() ? 0 : kTileSteps[random.below(kDirectionCount)]);
  return Bitboard::diagonals(positionOf(center), falling, rising);
}

}  // namespace

Draft::Draft(const PlanContext& theContext, const LayoutSpec& theSpec)
    : context(theContext),
      spec(theSpec),
      random(spec.seed),
      defense(context.defenseOf(spec.enclosure.cut, spec.enclosure.storage)),
      weights(context.options.priorities, defense.needed({}).count() + kUsualCover),
      solid(context.fixed.obstacles()),
      pinned(context.fixed[kRoad]),
      served(context.fixedCore - context.fixed[kObserver]) {
  layout.structures = context.fixed;
  layout.structures[kRampart] |= spec.enclosure.cut;
  layout.storage = spec.enclosure.storage;
  Bitboard inside = defense.enclosed & context.walkable;
  Bitboard safePlots = context.plots - defense.inRange;
  int zoneSize = context.coreCount * kZoneSize / 100;
  if (isBuiltUp(context.options)) {
    // The tiles among kept structures are mostly their lanes, which may lead along the perimeter.
    inside |= defense.perimeter & context.walkable;
    safePlots -= context.fixedCore.dilate();
    zoneSize = std::max(zoneSize, kLeastZone);
  }
  const Bitboard storage = Bitboard::around(layout.storage, 0);
  zone = growUntil(storage, inside, safePlots, zoneSize);
  favored = spec.parent != nullptr && spec.keepsStreets ? inherited(kRoad)
                                                        : lattice(layout.storage, random) & zone;
  stuck = storage;
  if (!context.reuse.any()) return;
  toReuse = context.reuse.buildings() - spec.givenUp;
  if (spec.parent == nullptr || !spec.keepsStreets) {
    // Among the standing structures, their own roads take the place of the lattice.
    const Bitboard& paved = context.options.standing[kRoad];
    const Bitboard among = toReuse.dilate();
    favored = (favored - (paved & among).dilate()) | (paved & among);
  }
}

int Draft::clearingCost(Tile tile) const {
  if (toReuse.has(tile)) return context.reuse.worthAt(tile);
  return context.options.standing[kWall].has(tile) ? Reuse::kWallClearingCost : 0;
}

int Draft::reuseCost(Structure type, Tile tile) const {
  const bool isReused = toReuse.has(tile) && context.options.standing[type].has(tile);
  return isReused ? -Reuse::worthOf(type) : clearingCost(tile);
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
      context.fixed[kSpawn].any() ? context.fixed[kSpawn] : layout.structures[kSpawn];
  return nearestTo(layout.storage, spawns);
}

Bitboard Draft::inherited(Structure type) const {
  return spec.parent == nullptr ? Bitboard() : spec.parent->structures[type];
}

Bitboard Draft::plots() const {
  return context.plots - solid - reserved - walkways - roads() - defense.front -
         layout.structures[kContainer];
}

Bitboard Draft::innerNetwork() const {
  return loadingTiles.flood(roads() - solid - layout.parked() - defense.outside);
}

std::vector<Slot> Draft::slots() const {
  Bitboard left = plots() & defense.enclosed;
  const Bitboard inner = innerNetwork();
  const Bitboard sheltered = loadingTiles.flood(inner - defense.inRange).dilate();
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
