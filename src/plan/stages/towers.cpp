// Towers go where the weakest attack spot takes the most damage, less what the ways to them and
// their crowding under one nuke cost.
// The best slot for one tower, given the others, is found for 16 slots at once. Moving two towers
// together gets out of the many ties that a minimum has.

#include "grid/simd.hpp"
#include "plan/stages/stages.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;
using simd::Bytes;
using simd::max;

constexpr int kLanes = sizeof(Bytes);
constexpr int kWorstLoss = kTowerWorstRange - kTowerBestRange;
/// Tries at moving two towers at once.
constexpr int kPairMoves = 8;

/// Steps of damage that a tower loses at this range.
int lossAt(int range) { return std::clamp(range - kTowerBestRange, 0, kWorstLoss); }

/// What it costs that one nuke hits several towers, once one more stands.
class NukeCost {
 public:
  explicit NukeCost(const Weights& weights) : step_(weights.of(&Priorities::nuked)) {}

  void setTowers(const Bitboard& towers) {
    for (std::vector<Region>& landings : landings_) landings.clear();
    for (const Tile tower : towers) {
      if (!landings_.back().empty()) return;
      const Region near = Region::around(positionOf(tower), kNukeRange);
      for (int hits = kMostNukedTowers; hits > 0; --hits) {
        for (const Region others : landings_[hits - 1]) {
          if (const Region both = near & others; both.any()) landings_[hits].push_back(both);
        }
      }
      landings_[0].push_back(near);
    }
  }

  int with(Tile tile) const {
    if (makes(kMostNukedTowers + 1, tile)) return step_ + kHazardCost;
    return makes(kMostNukedTowers, tile) ? step_ : 0;
  }

 private:
  /// Whether one nuke hits that many towers, with one on `tile`.
  bool makes(int hits, Tile tile) const {
    const Region near = Region::around(positionOf(tile), kNukeRange);
    return !landings_[hits - 1].empty() ||
           std::ranges::any_of(landings_[hits - 2],
                               [&](Region others) { return (near & others).any(); });
  }

  int step_;
  /// Entry n has the landings for each n + 1 towers that one nuke can hit.
  std::array<std::vector<Region>, kMostNukedTowers + 1> landings_;
};

class TowerSearch {
 public:
  TowerSearch(Draft& draft, std::vector<Slot> slots)
      : draft_(draft),
        slots_(std::move(slots)),
        vectors_((static_cast<int>(slots_.size()) + kLanes - 1) / kLanes),
        spots_(draft.defense.attackSpots().positions()),
        totals_(spots_.size()),
        taken_(slots_.size()),
        standing_(draft.layout.structures[kTower]),
        nukes_(draft.weights) {
    const int spareCost =
        slots_[std::min<std::size_t>(draft.missingRefills(), slots_.size()) - 1].cost;
    Mask xs(kLanes * vectors_);
    Mask ys(kLanes * vectors_);
    for (int slot = 0; slot < std::ssize(slots_); ++slot) {
      // Among slots that would be filled anyway the nearest wins, as towers are filled in a hurry.
      slots_[slot].cost = std::max(slots_[slot].cost - spareCost, 0) + slots_[slot].ticks;
      if (slots_[slot].ticks >= kFarthestTowerTicks) slots_[slot].cost += kHazardCost;
      xs[slot] = positionOf(slots_[slot].tile).x;
      ys[slot] = positionOf(slots_[slot].tile).y;
    }
    losses_.resize(spots_.size() * kLanes * vectors_);
    worst_.resize(kLanes * vectors_);
    std::uint8_t* row = losses_.data();
    for (const Position spot : spots_) {
      const auto apart = [](Bytes a, int to) {
        const Bytes b = Bytes{} + static_cast<std::uint8_t>(to);
        return max(a, b) - simd::min(a, b);
      };
      for (int first = 0; first < kLanes * vectors_; first += kLanes, row += kLanes) {
        const Bytes range = max(apart(simd::load<Bytes>(&xs[first]), spot.x),
                                apart(simd::load<Bytes>(&ys[first]), spot.y));
        simd::store(row,
                    simd::min(max(range, Bytes{} + kTowerBestRange), Bytes{} + kTowerWorstRange) -
                        kTowerBestRange);
      }
    }
    for (const Position tower : draft.layout.structures[kTower].positions()) {
      for (int spot = 0; spot < std::ssize(spots_); ++spot)
        totals_[spot] += lossAt(range(tower, spots_[spot]));
    }
  }

  /// The tiles of `count` towers, the first of them on one of `early`. Empty if that has no slot.
  std::vector<Tile> run(int count, const Bitboard& early) {
    early_ = early;
    start(count);
    if (towers_.empty()) return {};
    for (int tower = 0; tower < count; ++tower) improve(tower);
    int cost = improve(0);
    for (int move = 0; move < kPairMoves && count > 1; ++move) {
      const int moved = draft_.random.between(1, count - 1);
      const int follower = (moved + draft_.random.between(1, count - 1)) % count;
      const int slot = draft_.random.below(static_cast<int>(slots_.size()));
      if (taken_[slot] != 0) continue;
      const int movedFrom = std::exchange(towers_[moved], slot);
      const int followerFrom = towers_[follower];
      shift(movedFrom, -1);
      shift(slot, 1);
      improve(follower);
      if (const int newCost = improve(moved); newCost <= cost) {
        cost = newCost;
        continue;
      }
      shift(std::exchange(towers_[moved], movedFrom), -1);
      shift(std::exchange(towers_[follower], followerFrom), -1);
      shift(movedFrom, 1);
      shift(followerFrom, 1);
    }
    std::vector<Tile> tiles(count);
    for (int tower = 0; tower < count; ++tower) tiles[tower] = slots_[towers_[tower]].tile;
    return tiles;
  }

 private:
  /// Starts from the parent's towers as far as they still have slots, and goes on greedily.
  void start(int count) {
    const Bitboard inherited = draft_.inherited(kTower);
    for (int tower = 0; tower < count; ++tower) {
      int slot = 0;
      while (slot < std::ssize(slots_) &&
             !(inherited.has(slots_[slot].tile) && isOpen(tower, slot)))
        ++slot;
      if (slot == std::ssize(slots_)) slot = bestSlot(tower).slot;
      if (slot < 0) return towers_.clear();
      towers_.push_back(slot);
      shift(slot, 1);
    }
  }

  bool isOpen(int tower, int slot) const {
    return taken_[slot] == 0 && (tower > 0 || early_.has(slots_[slot].tile));
  }

  /// Adds a tower on `slot`, or takes it away.
  void shift(int slot, int sign) {
    taken_[slot] = sign > 0 ? 1 : 0;
    sign > 0 ? standing_.add(slots_[slot].tile) : standing_.remove(slots_[slot].tile);
    slotCosts_ += sign * slots_[slot].cost;
    const int width = kLanes * vectors_;
    for (int index = slot; int& total : totals_)
      total += sign * losses_[std::exchange(index, index + width)];
  }

  /// Moves one tower to its best slot, and returns the cost of them all.
  int improve(int tower) {
    shift(towers_[tower], -1);
    const Choice choice = bestSlot(tower);
    shift(towers_[tower] = choice.slot, 1);
    return choice.cost;
  }

  struct Choice {
    int slot = -1;
    int cost = kNoFitCost;
  };

  Choice bestSlot(int tower) {
    // Only spots within one tower's loss of the weakest can end up the weakest.
    const int floor =
        (totals_.empty() ? 0 : *std::max_element(totals_.begin(), totals_.end())) - kWorstLoss;
    std::fill(worst_.begin(), worst_.end(), kWorstLoss);
    std::uint8_t* worst = worst_.data();
    const int width = kLanes * vectors_;
    const std::uint8_t* nextRow = losses_.data();
    for (const int sum : totals_) {
      const std::uint8_t* losses = std::exchange(nextRow, nextRow + width);
      if (sum <= floor) continue;
      const auto total = static_cast<std::uint8_t>(sum - floor);
      for (int first = 0; first < width; first += kLanes) {
        simd::store(worst + first, max(simd::load<Bytes>(worst + first),
                                       simd::load<Bytes>(losses + first) + total));
      }
    }
    const int damageStep = draft_.weights.damageStep;
    const int count = draft_.context.options.most(kTower);
    nukes_.setTowers(standing_);
    Choice best;
    const std::span<const Slot> slots = slots_;
    for (int slot = 0; slot < std::ssize(slots); ++slot) {
      const int cost = damageUnitsOf(floor + worst[slot], count) * damageStep + slots[slot].cost;
      if (cost >= best.cost || !isOpen(tower, slot)) continue;
      if (const int total = cost + nukes_.with(slots_[slot].tile); total < best.cost)
        best = {slot, total};
    }
    best.cost += slotCosts_;
    return best;
  }

  Draft& draft_;
  std::vector<Slot> slots_;
  int vectors_;
  std::vector<Position> spots_;
  /// For each spot, a row with the loss from each slot; and the loss of the towers that stand.
  Mask losses_;
  std::vector<int> totals_;
  Mask worst_;
  Mask taken_;
  Bitboard standing_;
  NukeCost nukes_;
  std::vector<int> towers_;
  int slotCosts_ = 0;
  Bitboard early_;
};

}  // namespace

bool placeTowers(Draft& draft) {
  const int count = draft.missing(kTower);
  if (count == 0) return true;
  std::vector<Slot> slots = draft.slots();
  if (std::ssize(slots) < count) return false;
  const Structures& structures = draft.layout.structures;
  // A spawn that is still to come goes between the storage and the first tower.
  const Bitboard home = structures[kSpawn].any()
                            ? Bitboard::around(draft.standingFirstSpawn(), kEarlyRange)
                            : Bitboard::around(draft.layout.storage, kEarlyRange);
  const bool hasEarlyTower =
      structures[kTower].intersects(home) || draft.context.fixed[kTower].any();
  const bool hasEarlySlot = std::any_of(slots.begin(), slots.end(),
                                        [&](const Slot& slot) { return home.has(slot.tile); });
  const std::vector<Tile> towers =
      TowerSearch(draft, std::move(slots))
          .run(count, hasEarlyTower || !hasEarlySlot ? ~Bitboard() : home);
  for (const Tile tower : towers) {
    draft.place(kTower, tower);
    draft.served.add(tower);
  }
  return !towers.empty();
}

}  // namespace bastion
