// The streets start as a lattice, or as the parent's, and are annealed a tile at a time.

#include "grid/sort.hpp"
#include "plan/stages/stages.hpp"
#include "plan/stages/street_cost.hpp"

namespace bastion {
namespace {

/// The first temperature, in percent of a tick of refilling. Hotter undoes the lattice.
constexpr int kFirstTemperature = 60;
/// In a cramped base: the first temperature in percent of a rampart, and the percent of tries.
constexpr int kCrampedTemperature = 10;
constexpr int kCrampedPolish = 150;
/// The percent of a layout's polish that comes before the labs and towers.
constexpr int kEarlyPolish = 35;
/// The percent of tries at a road that move it and do not drop it, and at a free tile that fetch a
/// road and do not add one. Moves keep the streets joined, and the others change their length.
constexpr int kMoveRoadShare = 75;
constexpr int kFetchRoadShare = 50;
/// The most draws per try. A draw that is no move costs next to nothing, but draws must end too.
constexpr int kDrawsPerTry = 8;

class Annealer {
 public:
  explicit Annealer(Draft& draft)
      : draft_(draft),
        roads_(draft.roads()),
        costs_(draft),
        optional_((draft.zone & draft.pinned & draft.defense.inRange) - draft.defense.perimeter),
        movable_(((draft.zone & draft.pavable()) - draft.pinned) | optional_) {
    for (const Tile tile : movable_) tiles_.push_back(tile);
    // The farthest tile comes first, so that a sweep takes a dead end from its tip.
    const Steps steps(draft.loadingTiles, draft.zone);
    sortBy(tiles_, [&](Tile tile) { return -steps[tile]; });
    cost_ = costs_.of(roads_);
    costs_.accept();
  }

  /// Drops each road that does not pay, and with `adds` also adds each one that does.
  void sweep(bool adds) {
    for (const Tile tile : tiles_) {
      if (costs_.touches(tile) && (adds || roads_.has(tile)))
        attempt(tile, kNoTile, adds && !roads_.has(tile) ? -1 : 0);
    }
  }

  /// Stops counting on each pinned road under fire that does not pay.
  void sweepOptional() {
    for (const Tile tile : tiles_) {
      if (optional_.has(tile)) attempt(tile, kNoTile, 0);
    }
  }

  void anneal(int tries) {
    Random& random = draft_.random;
    const Weights& weights = draft_.weights;
    costs_.of(roads_);
    const bool isCramped = costs_.isCramped();
    const int temperature = (isCramped ? weights.rampart * kCrampedTemperature
                                       : weights.refillTick * kFirstTemperature) /
                            100;
    if (isCramped) tries = tries * kCrampedPolish / 100;
    Bitboard best = roads_;
    int least = cost_;
    for (int left = tiles_.empty() ? 0 : tries, draws = kDrawsPerTry * tries; left > 0 && draws > 0;
         --draws) {
      const Tile tile = tiles_[random.below(static_cast<int>(tiles_.size()))];
      if (!costs_.touches(tile)) continue;
      Tile other = kNoTile;
      if (random.chance(roads_.has(tile) ? kMoveRoadShare : kFetchRoadShare)) {
        other = tile + kTileSteps[random.below(kDirectionCount)];
        if (!movable_.has(other) || roads_.has(other) == roads_.has(tile)) continue;
      }
      attempt(tile, other, temperature * random.geometric() * --left / tries);
      if (cost_ >= least) continue;
      least = cost_;
      best = roads_;
    }
    roads_ = best;
    cost_ = costs_.of(roads_);
    costs_.accept();
  }

  /// Drops the roads that lead nowhere, and returns the cost of the dead ends.
  int finish() {
    costs_.of(roads_);
    roads_ |= optional_;
    roads_ -= movable_ - optional_ - draft_.network();
    return costs_.deadEndCost();
  }

 private:
  void flip(Tile tile) {
    if (tile == kNoTile) return;
    roads_.has(tile) ? roads_.remove(tile) : roads_.add(tile);
  }

  void attempt(Tile tile, Tile other, int tolerance) {
    flip(tile);
    flip(other);
    if (const int cost = costs_.of(roads_, cost_ + tolerance); cost <= cost_ + tolerance) {
      cost_ = cost;
      costs_.accept();
    } else {
      flip(tile);
      flip(other);
    }
  }

  Draft& draft_;
  Bitboard& roads_;
  StreetCost costs_;
  /// The pinned roads under fire. They stay, but count as streets only where they pay for cover.
  Bitboard optional_;
  Bitboard movable_;
  std::vector<Tile> tiles_;
  int cost_ = 0;
};

/// Takes over the parent's labs, if they all still fit.
void inheritLabs(Draft& draft) {
  const Bitboard labs = draft.inherited(Structure::kLab) - draft.solid;
  if (!draft.spec.keepsLabs || !draft.spec.keepsStreets ||
      labs.count() != draft.missing(Structure::kLab))
    return;
  const Bitboard streets = draft.loadingTiles.flood((draft.roads() | draft.favored) &
                                                    draft.pavable() & draft.defense.enclosed);
  const Bitboard newlyExposed =
      draft.spec.enclosure.cut.intersects(~draft.inherited(Structure::kRampart))
          ? draft.defense.inRange
          : Bitboard();
  if ((labs - ((draft.plots() & draft.defense.enclosed & streets.dilate()) - newlyExposed)).any())
    return;
  for (const Tile lab : labs) draft.place(Structure::kLab, lab);
  draft.served |= labs;
}

}  // namespace

bool layStreets(Draft& draft) {
  inheritLabs(draft);
  draft.roads() |= draft.favored & draft.zone & draft.pavable();
  // Inherited labs may lie beyond the zone, with their street.
  if (const Bitboard far = draft.layout.structures[Structure::kLab] - draft.innerNetwork().dilate();
      far.any()) {
    draft.zone |= draft.favored & draft.defense.enclosed & draft.pavable();
    draft.roads() |= draft.favored & draft.zone & draft.pavable();
  }
  Annealer annealer(draft);
  // A parent's streets have been swept already.
  if (draft.spec.parent == nullptr || !draft.spec.keepsStreets)
    annealer.sweep(draft.spec.parent == nullptr);
  annealer.anneal(draft.spec.polish * kEarlyPolish / 100);
  annealer.finish();
  return true;
}

bool polishStreets(Draft& draft) {
  Annealer annealer(draft);
  annealer.sweepOptional();
  annealer.anneal(draft.spec.polish * (100 - kEarlyPolish) / 100);
  annealer.sweep(false);
  draft.penalties += annealer.finish();
  return true;
}

}  // namespace bastion
