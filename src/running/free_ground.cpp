#include "running/free_ground.hpp"

#include "grid/sort.hpp"
#include "plan/judge/chokes.hpp"
#include "plan/judge/hazards.hpp"
#include "plan/judge/inspection.hpp"

namespace bastion {
namespace {

using enum Structure;

/// Enough for a room's idle creeps, and few enough to keep in `Memory`.
constexpr int kMostParking = 16;
/// The steps that a tile counts as farther: if it is the wrong kind of ground, under fire, or
/// beside an input lab, which holds reagents and no boosts.
constexpr int kWrongGroundSteps = 20;
constexpr int kUnderFireSteps = 100;
constexpr int kInputLabSteps = 200;

}  // namespace

FreeGround::FreeGround(const BaseAtLevel& base)
    : base_(base), walk_(base.walkOver(base.standable - base.parked())) {
  const Defense& defense = base.defense;
  const bool isSheltered = (base.loadingTiles & walk_).intersects(defense.enclosed);
  inside_ = isSheltered
                ? (base.loadingTiles & walk_ & defense.enclosed).flood(walk_ - defense.outside)
                : walk_;
  const Bitboard covered = inside_ - (defense.inRange - base.built.barriers());
  safe_ = isSheltered ? (base.loadingTiles & covered).flood(covered) : walk_;
  steps_ = Steps(base.loadingTiles & walk_, walk_);
}

std::vector<SpawnDirections> FreeGround::spawnDirections() const {
  std::vector<SpawnDirections> all;
  Bitboard left = base_.built[kSpawn];
  for (const Building& spawn : base_.plan.buildings[kSpawn]) {
    const Tile tile = tileOrNone(spawn.at);
    if (!left.has(tile)) continue;
    left.remove(tile);
    // A spawn that no perimeter holds has no other way than outside.
    Bitboard ground = Window(inside_, tile).any() ? inside_ : walk_;
    // Upgraders make way for a creep that has no other.
    if (!Window(ground, tile).any()) {
      const Bitboard inTheWay = base_.partTimeSpots - boardOf(base_.plan.spots.upgraders);
      const Bitboard free = base_.standable - base_.fixedSpots - inTheWay;
      ground = (base_.loadingTiles & free).flood(free);
    }
    const auto tileToward = [tile](int direction) { return tile + kTileSteps[direction - 1]; };
    std::vector<int> directions;
    for (int direction = 1; direction <= kDirectionCount; ++direction) {
      if (ground.has(tileToward(direction))) directions.push_back(direction);
    }
    sortBy(directions, [&](int direction) {
      const Tile next = tileToward(direction);
      // The filler works on the loading tiles.
      return (base_.loadingTiles.has(next) ? kDirectionCount : steps_[next]) +
             (base_.built[kRoad].has(next) ? 0 : kWrongGroundSteps) +
             (safe_.has(next) ? 0 : kUnderFireSteps);
    });
    all.push_back({spawn.at, std::move(directions)});
  }
  return all;
}

std::vector<BoostSpot> FreeGround::boostSpots() const {
  const Structures& built = base_.built;
  if (!built[kLab].any()) return {};
  const Bitboard served =
      built.core() | (built[kLink] & base_.defense.enclosed) | base_.defense.perimeter;
  const Chokes chokes(base_.loadingTiles & inside_, inside_, served);
  const Bitboard inputs = boardOf(base_.plan.inputLabs);
  struct Choice {
    Tile lab;
    Tile spot;
    int cost;
  };
  std::vector<Choice> choices;
  for (const Tile lab : built[kLab]) {
    const auto costOf = [&](Tile spot) {
      return chokes.shutOffBy(spot) * kTileLimit + steps_[spot] +
             (built[kRoad].has(spot) ? kWrongGroundSteps : 0) +
             (base_.loadingTiles.has(spot) ? kWrongGroundSteps : 0) +
             (safe_.has(spot) ? 0 : kUnderFireSteps) + (inputs.has(lab) ? kInputLabSteps : 0);
    };
    const Tile spot = cheapestOf(Bitboard::around(lab, 1) & inside_, costOf);
    if (spot != kNoTile) choices.push_back({lab, spot, costOf(spot)});
  }
  sortBy(choices, [](Choice choice) { return choice.cost; });
  std::vector<BoostSpot> spots;
  for (const auto [lab, spot, cost] : choices) {
    if (spots.empty() || chokes.shutOffBy(spot) == 0)
      spots.push_back({positionOf(lab), positionOf(spot)});
  }
  return spots;
}

std::vector<Position> FreeGround::parking(const Bitboard& taken) const {
  const Structures& planned = base_.planned;
  const Bitboard inUse =
      planned.obstacles() | planned[kRoad] | planned[kContainer] | planned[kRampart] |
      (planned[kSpawn] | base_.room.features | base_.room.exits).dilate() | base_.loadingTiles |
      taken | boardOf(base_.plan.spots.hub) | boardOf(base_.plan.spots.fillers);
  const Bitboard served = base_.built.obstacles() | base_.parked();
  Bitboard open = walk_;
  Bitboard safe = safe_;
  Bitboard parked;
  const auto isNeeded = [&](Tile tile) {
    bool isLastSide = false;
    const auto check = [&](Tile other, bool /*isSide*/) {
      isLastSide |= Window(safe, other).count() == 1;
    };
    Window(served, tile).forEach(check);
    Window(parked, tile).forEach(check);
    return isLastSide || Window(open, tile).groups() > 1 || Window(safe, tile).groups() > 1;
  };
  std::vector<Position> tiles;
  for (Rings rings(base_.loadingTiles & safe_, safe_); rings.advance();) {
    for (const Tile tile : rings.ring() - inUse) {
      if (isNeeded(tile)) continue;
      open.remove(tile);
      safe.remove(tile);
      parked.add(tile);
      tiles.push_back(positionOf(tile));
      if (std::ssize(tiles) == kMostParking) return tiles;
    }
  }
  return tiles;
}

std::vector<Position> FreeGround::muster() const {
  const Bitboard ground = safe_ - base_.planned.obstacles();
  const Tile corner = cheapestOf(squaresIn(ground), [&](Tile first) {
    int roads = 0;
    for (const Tile tile : squareAt(first)) roads += base_.planned[kRoad].has(tile) ? 1 : 0;
    return steps_[first] + roads * kWrongGroundSteps;
  });
  if (corner == kNoTile) return {};
  const auto [x, y] = positionOf(corner);
  return Bitboard::of({x, y, x + 1, y + 1}).positions();
}

}  // namespace bastion
