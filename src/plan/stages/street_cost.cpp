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
constexpr int kSlotlessRamparts = 4;
constexpr int kExposedTicks = 5;
/// The percent of a covering rampart that a street under fire costs. Some turn out not to need one.
constexpr int kFireShare = 70;

}  // namespace

StreetCost::StreetCost(const Draft& draft)
    : draft_(draft),
      area_((draft.zone.dilate() & (draft.defense.enclosed | draft.defense.perimeter)) -
            draft.solid - draft.layout.parked()),
      frame_(area_ | draft.zone),
      refills_(draft.missingRefills()),
      others_(draft.missingCore() - refills_) {
  const Bitboard plots = (draft.plots() | (draft.roads() & draft.context.plots & draft.pavable())) &
                         ((area_ & draft.defense.enclosed) - draft.pinned);
  const Bitboard underFire = (draft.defense.inRange & area_) - draft.defense.perimeter;
  frame_.cut(area_, inArea_);
  frame_.cut(Bitboard::around(draft.layout.storage, 1) & draft.loadingTiles.dilate() & area_,
             byStorage_);
  frame_.cut(plots - draft.walkways - draft.defense.inRange, safePlots_);
  frame_.cut((plots - draft.walkways) & draft.defense.inRange, exposedPlots_);
  frame_.cut(draft.context.room.swamps, swamps_);
  frame_.cut(draft.context.options.standing[Structure::kRoad], standing_);
  frame_.cut(underFire, underFire_);

  // A pinned road under fire need not serve as a street, so streets need only lead up to it.
  walk(draft.roads() - (draft.pinned & underFire));
  Bitboard required = draft.pinned & area_ & frame_.boardOf(touched_);
  walk(draft.roads());
  required |= draft.served & frame_.boardOf(touched_);
  const Bitboard timed = required & draft.layout.structures.visited();
  frame_.cut(required, required_);
  frame_.cut(timed, timed_);
  timedCount_ = timed.count();
  // The observer needs no slot, and mostly finds a nook.
  others_ -= draft.missing(Structure::kObserver);
}

void StreetCost::accept() {
  frame_.assign(accepted_, [this](PatchPlace at) { return at.of(touched_); });
}

/// Fills `touched_`, and returns the cost of the slots.
int StreetCost::walk(const Bitboard& roads) {
  const Frame frame = frame_;
  Patch* ring = &scratch_.front();
  Patch* nextRing = &scratch_.back();
  frame.cut(roads, roads_);
  for (const PatchPlace at : frame) {
    const Strip loadingTiles = at.of(roads_) & at.of(byStorage_);
    at.put(streets_, at.of(roads_) & at.of(inArea_));
    at.put(slots_, at.of(safePlots_) - at.of(roads_));
    at.put(*ring, loadingTiles);
    at.put(touched_, loadingTiles);
  }
  int refills = refills_;
  int others = others_;
  int untimed = timedCount_;
  int ticks = 0;
  int otherTicks = 0;
  bool isFilled = false;
  const auto fill = [&] {
    frame.assign(filled_, [this](PatchPlace at) { return at.of(touched_); });
  };
  for (int tick = 0; tick < kMostTicks; ++tick, std::swap(ring, nextRing)) {
    Strip live;
    int found = 0;
    int timed = 0;
    for (const PatchPlace at : frame) {
      const Strip seen = at.of(touched_);
      const Strip fresh = at.dilated(*ring) - seen;
      const Strip onward = fresh & at.of(streets_);
      at.put(touched_, seen | fresh);
      at.put(*nextRing, onward);
      live = live | onward;
      if (refills + others > 0) found += (fresh & at.of(slots_)).count();
      if (untimed > 0) timed += (fresh & at.of(timed_)).count();
    }
    const int refilled = std::min(found, refills);
    const int placed = std::min(found - refilled, others);
    ticks += (refilled + timed) * tick;
    otherTicks += placed * tick;
    refills -= refilled;
    others -= placed;
    untimed -= timed;
    if (refills == 0 && !std::exchange(isFilled, true)) fill();
    if (!live.any()) break;
  }
  if (!isFilled) fill();

  const Weights& weights = draft_.weights;
  int cost = (ticks + refills * kExposedTicks) * weights.refillTick +
             otherTicks * weights.refillTick / kSeldomVisited;
  isCramped_ = refills + others > 0;
  if (const int left = refills + others; left > 0) {
    const int exposed = frame.count(
        [&](PatchPlace at) { return (at.of(touched_) & at.of(exposedPlots_)) - at.of(roads_); });
    // A slot that is gained must pay more than the ticks to it, or the streets would stop growing.
    const int price = weights.rampart + kExposedTicks * weights.refillTick;
    cost += price * (left + kSlotlessRamparts * std::max(left - exposed, 0));
  }
  return cost;
}

/// A loop is a road around a block of two tiles or more: a ring around one is only a turning place.
int StreetCost::findDeadEndCost(int limit) {
  const Frame frame = frame_;
  const auto countUnserved = [&](const Patch& streets) {
    return frame.count(
        [&](PatchPlace at) { return (at.of(filled_) & at.of(slots_)) - at.dilated(streets); });
  };
  Patch* served = &scratch_.front();
  Patch* other = &scratch_.back();
  frame.findHoles(streets_, *served);
  frame.assign(*other, [&](PatchPlace at) { return at.of(*served) & at.sides(*served); });
  frame.assign(*served, [&](PatchPlace at) {
    return at.of(streets_) & (at.sides(*other) | at.of(byStorage_));
  });
  const int offLoops = countUnserved(*served);
  if (offLoops == 0 || kOffLoopCost * offLoops > limit) return kOffLoopCost * offLoops;
  for (int step = 0; step < kShortStub; ++step, std::swap(served, other))
    frame.assign(*other, [&](PatchPlace at) { return at.dilated(*served) & at.of(streets_); });
  return kOffLoopCost * offLoops + kDeadEndCost * countUnserved(*served);
}

int StreetCost::of(const Bitboard& roads, int limit) {
  int cost = walk(roads);
  if (cost > limit) return cost;
  const Frame frame = frame_;
  Strip missed;
  int paved = 0;
  Strip dear;
  for (const PatchPlace at : frame) {
    const Strip reached = at.of(streets_) & at.of(touched_);
    at.put(streets_, reached);
    missed = missed | (at.of(required_) - at.of(touched_));
    paved += reached.count();
    dear = dear | (reached & (at.of(swamps_) | at.of(underFire_)));
  }
  if (missed.any()) return kBroken;
  const auto streetsOn = [&](const Patch& tiles) {
    return dear.any() ? frame.count([&](PatchPlace at) { return at.of(streets_) & at.of(tiles); })
                      : 0;
  };
  const int swampy = streetsOn(swamps_);
  const int covered = streetsOn(underFire_);
  isCramped_ |= covered > 0;
  cost +=
      draft_.weights.upkeep * (kRoadUpkeep * paved + (kSwampRoadUpkeep - kRoadUpkeep) * swampy) +
      covered * draft_.weights.cover * kFireShare / 100;
  if (const Reuse& reuse = draft_.context.reuse; reuse.any()) {
    // The saving is charged to the other roads, since a walk that is over the limit has ended.
    cost += reuse.roadSaving(
        frame.count([&](PatchPlace at) { return at.of(streets_) - at.of(standing_); }));
  }
  if (cost > limit) return cost;
  deadEndCost_ = findDeadEndCost(limit - cost);
  return cost + deadEndCost_;
}

}  // namespace bastion
