#include "plan/layout/street_cost.hpp"

namespace bastion {
namespace {

using simd::load;
using simd::store;
using simd::Words;

/// The cost of an extension that no loop passes, and the extra cost of one far down a dead end.
constexpr int kOffLoopCost = 8;
constexpr int kDeadEndCost = 24;
/// How far down a dead end a filler goes before it is long.
constexpr int kShortStub = 2;
/// A structure that is not refilled weighs a tick this many times less.
constexpr int kSeldomVisited = 8;
/// The cost of a structure without any slot, in ramparts, and the ticks to a slot under fire.
constexpr int kHomelessRamparts = 4;
constexpr int kExposedTicks = 5;

Words pairOf(const Bitboard& board, int row) { return load<Words>(board.rows() + row); }
int countOf(Words words) { return std::popcount(words[0]) + std::popcount(words[1]); }

}  // namespace

StreetCost::StreetCost(const Draft& draft)
    : draft_(draft),
      area_((draft.zone.dilate() & (draft.defense.yard | draft.defense.perimeter)) - draft.solid -
            draft.layout.parked()),
      byStorage_(Bitboard::around(draft.layout.storage, 1) & draft.doors.dilate() & area_),
      refills_(draft.missingRefills()),
      others_(draft.missingCore() - refills_) {
  const Bitboard plots = (draft.plots() | (draft.roads() & draft.survey.plots & draft.pavable())) &
                         area_ & draft.defense.yard;
  safePlots_ = plots - draft.walkways - draft.defense.inRange;
  exposedPlots_ = (plots - draft.walkways) & draft.defense.inRange;
  Bitboard::Row rows = 0;
  for (int row = 0; row < kBoardRows; ++row) rows |= Bitboard::Row{area_.rows()[row] != 0} << row;
  span_ = pairsAround(rows);

  walk(draft.roads());
  required_ = (draft.served | (draft.pinned & area_)) & touched_;
  timed_ = required_ & draft.layout.structures.refilled();
  hasTimed_ = timed_.any();
  // The observer needs no slot, and mostly finds a nook.
  others_ -= draft.missing(Structure::kObserver);
}

template <class Rows>
int StreetCost::countRows(Rows rows) const {
  int count = 0;
  for (int row = span_.first; row < span_.end; row += 2) count += countOf(rows(row));
  return count;
}

/// Fills `rings_` and `touched_`, and returns the cost of the slots.
int StreetCost::walk(const Bitboard& roads) {
  const auto [first, end] = span_;
  Bitboard& streets = scratch_[0];
  Bitboard& slots = scratch_[1];
  for (int row = first; row < end; row += 2) {
    const Words doors = pairOf(roads, row) & pairOf(byStorage_, row);
    store(streets.rows() + row, pairOf(roads, row) & pairOf(area_, row));
    store(slots.rows() + row, pairOf(safePlots_, row) & ~pairOf(roads, row));
    store(rings_[0].rows() + row, doors);
    store(touched_.rows() + row, doors);
  }
  int refills = refills_;
  int others = others_;
  int ticks = 0;
  int otherTicks = 0;
  bool isFilled = false;
  for (ringCount_ = 0; ringCount_ < kMostTicks;) {
    const Bitboard::Row* ring = rings_[ringCount_].rows();
    Bitboard::Row* next = rings_[ringCount_ + 1].rows();
    Words live{};
    int found = 0;
    int timed = 0;
    for (int row = first; row < end; row += 2) {
      const Words seen = pairOf(touched_, row);
      const Words fresh = dilatedPair(ring + row) & ~seen;
      const Words onward = fresh & pairOf(streets, row);
      store(touched_.rows() + row, seen | fresh);
      store(next + row, onward);
      live |= onward;
      found += countOf(fresh & pairOf(slots, row));
      if (hasTimed_) timed += countOf(fresh & pairOf(timed_, row));
    }
    const int refilled = std::min(found, refills);
    const int placed = std::min(found - refilled, others);
    ticks += (refilled + timed) * ringCount_;
    otherTicks += placed * ringCount_;
    refills -= refilled;
    others -= placed;
    ++ringCount_;
    if (refills == 0 && !std::exchange(isFilled, true)) filled_ = touched_;
    if (!simd::any(live)) break;
  }
  if (!isFilled) filled_ = touched_;

  const Weights& weights = draft_.survey.weights;
  int cost = (ticks + refills * kExposedTicks) * weights.refillTick +
             otherTicks * weights.refillTick / kSeldomVisited;
  if (const int left = refills + others; left > 0) {
    const int exposed = countRows([&](int row) {
      return pairOf(touched_, row) & pairOf(exposedPlots_, row) & ~pairOf(roads, row);
    });
    // A slot that is gained must pay more than the ticks to it, or the streets would stop growing.
    const int price = weights.rampart + kExposedTicks * weights.refillTick;
    cost += price * (left + kHomelessRamparts * std::max(left - exposed, 0));
  }
  return cost;
}

/// Wears the dead ends away from their tips, which leaves the loops and the roads between them.
int StreetCost::findDeadEndCost(const Bitboard& roads) {
  constexpr unsigned kSides = 0b010'101'010;
  Bitboard::Row* loops = scratch_[0].rows();
  for (int row = span_.first; row < span_.end; row += 2) {
    store(loops + row, load<Words>(loops + row) & pairOf(touched_, row));
  }
  for (int ring = ringCount_ - 1; ring > 0; --ring) {
    for (int row = span_.first; row < span_.end; ++row) {
      for (auto bits = rings_[ring].rows()[row]; bits != 0; bits &= bits - 1) {
        const Tile tile = row * kTileStride + std::countr_zero(bits);
        if (groupsAround(loops, tile) == 1 && (windowAt(loops, tile) & kSides) != kSides)
          scratch_[0].remove(tile);
      }
    }
  }
  const auto countUnserved = [this](const Bitboard& streets) {
    return countRows([&](int row) {
      return pairOf(filled_, row) & pairOf(scratch_[1], row) & ~dilatedPair(streets.rows() + row);
    });
  };
  const int offLoop = countUnserved(scratch_[0]);
  for (int step = 0; step < kShortStub; ++step) {
    const Bitboard::Row* from = (step == 0 ? scratch_[0] : rings_[step - 1]).rows();
    for (int row = span_.first; row < span_.end; row += 2) {
      store(rings_[step].rows() + row, dilatedPair(from + row) & pairOf(roads, row));
    }
  }
  return kOffLoopCost * offLoop + kDeadEndCost * countUnserved(rings_[kShortStub - 1]);
}

int StreetCost::of(const Bitboard& roads, int limit) {
  int cost = walk(roads);
  if (cost > limit) return cost;
  if (countRows([this](int row) { return pairOf(required_, row) & ~pairOf(touched_, row); }) > 0)
    return kBroken;
  const auto reached = [this](int row) { return pairOf(scratch_[0], row) & pairOf(touched_, row); };
  const int swampy =
      countRows([&](int row) { return reached(row) & pairOf(draft_.survey.room.swamps, row); });
  cost += draft_.survey.weights.upkeep *
          (kRoadUpkeep * countRows(reached) + (kSwampRoadUpkeep - kRoadUpkeep) * swampy);
  if (cost > limit) return cost;
  deadEndCost_ = findDeadEndCost(roads);
  return cost + deadEndCost_;
}

}  // namespace bastion
