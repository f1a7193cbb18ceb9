#include "plan/stages/street_cost.hpp"

#include "room/rules.hpp"

namespace bastion {
namespace {

/// The cost of an extension that no loop passes, and the extra cost of one far down a dead end.
constexpr int kOffLoopCost = 12;
constexpr int kDeadEndCost = 25;
/// How far down a dead end a filler goes before it is long.
constexpr int kShortStub = 2;
/// A structure that is not refilled weighs a tick this many times less.
constexpr int kSeldomVisited = 8;
/// The cost of a structure without any slot, in ramparts, and the ticks to a slot under fire.
constexpr int kHomelessRamparts = 4;
constexpr int kExposedTicks = 5;
/// The percent of a covering rampart that a street under fire costs. Some turn out not to need one.
constexpr int kFireShare = 70;

}  // namespace

StreetCost::StreetCost(const Draft& draft)
    : draft_(draft),
      area_((draft.zone.dilate() & (draft.defense.yard | draft.defense.perimeter)) - draft.solid -
            draft.layout.parked()),
      band_(RowSet::of(area_)),
      byStorage_(Bitboard::around(draft.layout.storage, 1) & draft.doors.dilate() & area_),
      refills_(draft.missingRefills()),
      others_(draft.missingCore() - refills_) {
  const Bitboard plots = (draft.plots() | (draft.roads() & draft.survey.plots & draft.pavable())) &
                         ((area_ & draft.defense.yard) - draft.pinned);
  safePlots_ = plots - draft.walkways - draft.defense.inRange;
  exposedPlots_ = (plots - draft.walkways) & draft.defense.inRange;
  underFire_ = (draft.defense.inRange & area_) - draft.defense.perimeter;

  // A pinned road under fire need not serve as a street, so streets need only lead up to it.
  walk(draft.roads() - (draft.pinned & underFire_));
  required_ = draft.pinned & area_ & touched_;
  walk(draft.roads());
  required_ |= draft.served & touched_;
  timed_ = required_ & draft.layout.structures.visited();
  hasTimed_ = timed_.any();
  // The observer needs no slot, and mostly finds a nook.
  others_ -= draft.missing(Structure::kObserver);
}

/// Fills `rings_` and `touched_`, and returns the cost of the slots.
int StreetCost::walk(const Bitboard& roads) {
  const Band band = band_;
  for (const RowPair at : band) {
    const Strip doors = at.of(roads) & at.of(byStorage_);
    at.put(streets_, at.of(roads) & at.of(area_));
    at.put(slots_, at.of(safePlots_) - at.of(roads));
    at.put(rings_[0], doors);
    at.put(touched_, doors);
  }
  int refills = refills_;
  int others = others_;
  int ticks = 0;
  int otherTicks = 0;
  bool isFilled = false;
  for (int tick = 0; tick < kMostTicks; ++tick) {
    Strip live;
    int found = 0;
    int timed = 0;
    for (const RowPair at : band) {
      const Strip seen = at.of(touched_);
      const Strip fresh = at.dilated(rings_[tick]) - seen;
      const Strip onward = fresh & at.of(streets_);
      at.put(touched_, seen | fresh);
      at.put(rings_[tick + 1], onward);
      live = live | onward;
      found += (fresh & at.of(slots_)).count();
      if (hasTimed_) timed += (fresh & at.of(timed_)).count();
    }
    const int refilled = std::min(found, refills);
    const int placed = std::min(found - refilled, others);
    ticks += (refilled + timed) * tick;
    otherTicks += placed * tick;
    refills -= refilled;
    others -= placed;
    if (refills == 0 && !std::exchange(isFilled, true)) filled_ = touched_;
    if (!live.any()) break;
  }
  if (!isFilled) filled_ = touched_;

  const Weights& weights = draft_.weights;
  int cost = (ticks + refills * kExposedTicks) * weights.refillTick +
             otherTicks * weights.refillTick / kSeldomVisited;
  isCramped_ = refills + others > 0;
  if (const int left = refills + others; left > 0) {
    const int exposed = band.count(
        [&](RowPair at) { return (at.of(touched_) & at.of(exposedPlots_)) - at.of(roads); });
    // A slot that is gained must pay more than the ticks to it, or the streets would stop growing.
    const int price = weights.rampart + kExposedTicks * weights.refillTick;
    cost += price * (left + kHomelessRamparts * std::max(left - exposed, 0));
  }
  return cost;
}

/// A loop is a road around a block of two tiles or more: a ring around one is only a turning place.
int StreetCost::findDeadEndCost() {
  const Band band = band_;
  const auto countUnserved = [&](const Bitboard& streets) {
    return band.count(
        [&](RowPair at) { return (at.of(filled_) & at.of(slots_)) - at.dilated(streets); });
  };
  band.assign(streets_, [&](RowPair at) { return at.of(streets_) & at.of(touched_); });
  band.findHoles(streets_, holes_);
  // The rings of the walk are done with, and serve as scratch.
  band.assign(rings_[0], [&](RowPair at) { return at.of(holes_) & at.sides(holes_); });
  band.assign(rings_[1], [&](RowPair at) {
    return at.of(streets_) & (at.sides(rings_[0]) | at.of(byStorage_));
  });
  for (int step = 1; step <= kShortStub; ++step) {
    band.assign(rings_[step + 1],
                [&](RowPair at) { return at.dilated(rings_[step]) & at.of(streets_); });
  }
  return kOffLoopCost * countUnserved(rings_[1]) +
         kDeadEndCost * countUnserved(rings_[kShortStub + 1]);
}

int StreetCost::of(const Bitboard& roads, int limit) {
  int cost = walk(roads);
  if (cost > limit) return cost;
  if (band_.count([this](RowPair at) { return at.of(required_) - at.of(touched_); }) > 0)
    return kBroken;
  const auto reached = [this](RowPair at) { return at.of(streets_) & at.of(touched_); };
  const int swampy =
      band_.count([&](RowPair at) { return reached(at) & at.of(draft_.survey.room.swamps); });
  cost += draft_.weights.upkeep *
          (kRoadUpkeep * band_.count(reached) + (kSwampRoadUpkeep - kRoadUpkeep) * swampy);
  const int covered = band_.count([&](RowPair at) { return reached(at) & at.of(underFire_); });
  isCramped_ |= covered > 0;
  cost += covered * draft_.weights.cover * kFireShare / 100;
  if (const Survey& survey = draft_.survey; survey.salvage.any()) {
    const Bitboard& standing = survey.options.standing[Structure::kRoad];
    // As a price on the others, since a walk that is over the limit has ended already.
    cost += survey.salvage.roadSaving(
        band_.count([&](RowPair at) { return reached(at) - at.of(standing); }));
  }
  if (cost > limit) return cost;
  deadEndCost_ = findDeadEndCost();
  return cost + deadEndCost_;
}

}  // namespace bastion
