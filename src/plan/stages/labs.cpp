// Labs need no stamp: any two slots with eight more in range of both will do, and each has a road.

#include "grid/sort.hpp"
#include "plan/stages/kept_ways.hpp"
#include "plan/stages/stages.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// What a tick between a lab and the first input costs.
constexpr int kSpreadCost = 10;
/// How much worse a cluster may look and still be tried.
constexpr int kLabNoise = 60;
/// The percent of layouts in which the streets go before kept labs are completed, in case labs that
/// go first wall each other in.
constexpr int kStreetsFirstShare = 25;
/// Without streets, a lab's ticks are a guess with this much noise, plus more off the roads.
constexpr int kPlotNoiseTicks = 3;
constexpr int kOffRoadTicks = 2;

struct Cluster {
  std::array<Tile, 2> inputs{};
  std::vector<Tile> labs = {};
  int cost = kNoFitCost;
};

class LabFinder {
 public:
  LabFinder(Draft& draft, const std::vector<Slot>& slots)
      : draft_(draft),
        standing_(draft.layout.structures[kLab]),
        wanted_(std::min(draft.context.options.most(kLab), kLabCluster) - standing_.count()) {
    const int safeCount =
        static_cast<int>(std::count_if(slots.begin(), slots.end(), [&](const Slot& slot) {
          return !draft.defense.inRange.has(slot.tile);
        }));
    shortage_ = std::max(draft.missingCore() - 1 - safeCount, 0);
    // A lab on a slot that an extension would take sends that extension to this one.
    const int spare = std::min(draft.missingRefills() + wanted_ / 2, safeCount) - 1;
    const int spareCost = spare < 0 ? 0 : slots[spare].cost;
    for (const Slot& slot : slots) {
      if (slot.ticks >= kFarthestLabTicks && !standing_.any() && !isBuiltUp(draft.context.options))
        continue;
      free_.add(slot.tile);
      ticks_[slot.tile] = slot.ticks;
      costs_[slot.tile] = std::max(spareCost - slot.ticks * draft.weights.refillTick, 0) *
                              (draft.exposureCost(slot.tile) == 0 ? 1 : 0) +
                          draft.exposureCost(slot.tile) +
                          draft.weights.labTick * slot.ticks * slot.ticks / (2 * kUsualLabTicks);
    }
  }

  Cluster find() {
    Bitboard inputs = wanted_ > 0 ? free_ | standing_ : standing_;
    for (const Tile lab : standing_) inputs &= Bitboard::around(lab, kLabRange);
    // Inputs that touch have the most tiles in range of both.
    for (int apart = 1; apart <= kLabRange && best_.inputs[0] == kNoTile; ++apart) {
      for (const Tile first : inputs) {
        for (int dy = 0; dy <= apart; ++dy) {
          for (int dx = dy == 0 ? 1 : -apart; dx <= apart; ++dx) {
            const Tile second = first + dy * kTileStride + dx;
            if (inputs.has(second) && range(first, second) == apart) consider(first, second);
          }
        }
      }
    }
    return best_;
  }

 private:
  void consider(Tile first, Tile second) {
    const auto [ax, ay] = positionOf(first);
    const auto [bx, by] = positionOf(second);
    const Region inReach{std::max(ax, bx) - kLabRange, by - kLabRange, std::min(ax, bx) + kLabRange,
                         ay + kLabRange};
    const auto costOf = [&](Tile tile) {
      if (tile == first || tile == second) return -kNoFitCost;
      return costs_[tile] +
             (free_.has(first) ? kSpreadCost * std::abs(ticks_[tile] - ticks_[first]) : 0);
    };
    choices_.clear();
    free_.forEachIn(inReach, [&](Tile tile) { choices_.push_back({tile, 0, costOf(tile)}); });
    if (std::ssize(choices_) < wanted_ ||
        (free_.has(first) ? 1 : 0) + (free_.has(second) ? 1 : 0) > std::max(wanted_, 0))
      return;
    sortBy(choices_, [](const Slot& slot) { return slot.cost; });
    choices_.resize(std::max(wanted_, 0));
    int cost = draft_.random.below(kLabNoise);
    int exposed = 0;
    for (const Slot& slot : choices_) {
      cost += slot.cost < 0 ? costs_[slot.tile] : slot.cost;
      exposed += draft_.defense.inRange.has(slot.tile) ? 1 : 0;
    }
    // Where safe slots are short, some structure stands under fire anyway.
    cost -= std::min(exposed, shortage_) * draft_.weights.rampart;
    if (cost >= best_.cost || (standing_.any() && wallsInLab())) return;
    best_ = {.inputs = {first, second}, .cost = cost};
    for (const Slot& slot : choices_) best_.labs.push_back(slot.tile);
  }

  /// Whether the choices cut off one of themselves, or a lab or kept structure that was in reach.
  bool wallsInLab() const {
    Bitboard chosen;
    for (const Slot& slot : choices_) chosen.add(slot.tile);
    const Bitboard inside = draft_.passable() - draft_.defense.outside;
    const Bitboard labs = chosen | (standing_ & draft_.loadingTiles.flood(inside).dilate());
    return (labs - draft_.loadingTiles.flood(inside - chosen).dilate()).any() ||
           !KeptWays(draft_).tryBlock(chosen);
  }

  Draft& draft_;
  Bitboard standing_;
  int wanted_;
  int shortage_ = 0;
  Bitboard free_;
  /// The cost and the ticks of a lab on each free tile. The other entries are unset.
  std::array<int, kTileLimit> costs_;
  std::array<std::uint8_t, kTileLimit> ticks_;
  std::vector<Slot> choices_;
  Cluster best_;
};

bool placeCluster(Draft& draft, const std::vector<Slot>& slots) {
  const Cluster cluster = LabFinder(draft, slots).find();
  draft.layout.inputLabs = cluster.inputs;
  for (const Tile lab : cluster.labs) {
    draft.place(kLab, lab);
    draft.served.add(lab);
  }
  return cluster.inputs[0] != kNoTile;
}

}  // namespace

bool completeLabs(Draft& draft) {
  const Bitboard& labs = draft.layout.structures[kLab];
  if (!labs.any() || draft.missing(kLab) == 0 || draft.random.chance(kStreetsFirstShare))
    return true;
  const Bitboard byRoad = draft.roads().dilate();
  std::vector<Slot> plots;
  for (const Tile tile : labs.dilate(2 * kLabRange) & draft.plots() & draft.defense.enclosed) {
    plots.push_back(
        {tile, draft.random.below(kPlotNoiseTicks) + (byRoad.has(tile) ? 0 : kOffRoadTicks), 0});
  }
  placeCluster(draft, plots);
  return true;
}

bool placeLabs(Draft& draft) {
  // Where kept or stamped structures leave no room for a cluster, the labs take any slots.
  const bool hasLabs = draft.layout.structures[kLab].any();
  return draft.context.options.most(kLab) < 2 || placeCluster(draft, draft.slots()) || hasLabs ||
         isBuiltUp(draft.context.options);
}

}  // namespace bastion
