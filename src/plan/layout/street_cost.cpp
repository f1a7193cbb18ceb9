#include "plan/layout/street_cost.hpp"

namespace bastion {
namespace {

using simd::load;
using simd::store;
using simd::Words;

/// The cost of an extension that no loop passes, and the extra cost of one far down a dead end.
constexpr int kOffLoopCost = 25;
constexpr int kDeadEndCost = 50;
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
  for (int row = first; row < end; row += 2) {
    const Words doors = pairOf(roads, row) & pairOf(byStorage_, row);
    store(streets_.rows() + row, pairOf(roads, row) & pairOf(area_, row));
    store(slots_.rows() + row, pairOf(safePlots_, row) & ~pairOf(roads, row));
    store(rings_[0].rows() + row, doors);
    store(touched_.rows() + row, doors);
  }
  int refills = refills_;
  int others = others_;
  int ticks = 0;
  int otherTicks = 0;
  bool isFilled = false;
  for (int tick = 0; tick < kMostTicks; ++tick) {
    const Bitboard::Row* ring = rings_[tick].rows();
    Bitboard::Row* next = rings_[tick + 1].rows();
    Words live{};
    int found = 0;
    int timed = 0;
    for (int row = first; row < end; row += 2) {
      const Words seen = pairOf(touched_, row);
      const Words fresh = dilatedPair(ring + row) & ~seen;
      const Words onward = fresh & pairOf(streets_, row);
      store(touched_.rows() + row, seen | fresh);
      store(next + row, onward);
      live |= onward;
      found += countOf(fresh & pairOf(slots_, row));
      if (hasTimed_) timed += countOf(fresh & pairOf(timed_, row));
    }
    const int refilled = std::min(found, refills);
    const int placed = std::min(found - refilled, others);
    ticks += (refilled + timed) * tick;
    otherTicks += placed * tick;
    refills -= refilled;
    others -= placed;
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

/// Leaves in `holes_` the blocks that the reached roads enclose.
void StreetCost::findHoles(const Bitboard& streets) {
  const auto [first, end] = span_;
  Bitboard::Row* holes = holes_.rows();
  // A tile of a hole has a road somewhere above it and somewhere below it.
  Bitboard::Row seen = 0;
  for (int row = first; row < end; ++row)
    holes[row] = (seen |= streets.rows()[row]) & ~streets.rows()[row];
  seen = 0;
  for (int row = end - 1; row >= first; --row) holes[row] &= seen |= streets.rows()[row];
  // And it has road or hole on all four sides.
  const auto erode = [&](int row) {
    const Bitboard::Row* roads = streets.rows();
    const Bitboard::Row closed = holes[row] | roads[row];
    const Bitboard::Row lost =
        holes[row] & ~(closed << 1 & closed >> 1 & (holes[row - 1] | roads[row - 1]) &
                       (holes[row + 1] | roads[row + 1]));
    holes[row] ^= lost;
    return lost;
  };
  for (Bitboard::Row lost = 1; lost != 0;) {
    lost = 0;
    for (int row = first; row < end; ++row) erode(row);
    for (int row = end - 1; row >= first; --row) lost |= erode(row);
  }
}

/// A loop is a road around a block of two tiles or more: a ring around one is only a turning place.
int StreetCost::findDeadEndCost() {
  const auto update = [this](Bitboard& board, auto pairAt) {
    for (int row = span_.first; row < span_.end; row += 2) store(board.rows() + row, pairAt(row));
  };
  const auto sidesOf = [](const Bitboard& board, int row) {
    return pairOf(board, row - 1) | pairOf(board, row + 1) | pairOf(board, row) << 1 |
           pairOf(board, row) >> 1;
  };
  const auto countUnserved = [this](const Bitboard& streets) {
    return countRows([&](int row) {
      return pairOf(filled_, row) & pairOf(slots_, row) & ~dilatedPair(streets.rows() + row);
    });
  };
  update(streets_, [&](int row) { return pairOf(streets_, row) & pairOf(touched_, row); });
  findHoles(streets_);
  // The rings of the walk are done with, and serve as scratch.
  update(rings_[0], [&](int row) { return pairOf(holes_, row) & sidesOf(holes_, row); });
  update(rings_[1], [&](int row) {
    return pairOf(streets_, row) & (sidesOf(rings_[0], row) | pairOf(byStorage_, row));
  });
  for (int step = 1; step <= kShortStub; ++step) {
    update(rings_[step + 1],
           [&](int row) { return dilatedPair(rings_[step].rows() + row) & pairOf(streets_, row); });
  }
  return kOffLoopCost * countUnserved(rings_[1]) +
         kDeadEndCost * countUnserved(rings_[kShortStub + 1]);
}

int StreetCost::of(const Bitboard& roads, int limit) {
  int cost = walk(roads);
  if (cost > limit) return cost;
  if (countRows([this](int row) { return pairOf(required_, row) & ~pairOf(touched_, row); }) > 0)
    return kBroken;
  const auto reached = [this](int row) { return pairOf(streets_, row) & pairOf(touched_, row); };
  const int swampy =
      countRows([&](int row) { return reached(row) & pairOf(draft_.survey.room.swamps, row); });
  cost += draft_.survey.weights.upkeep *
          (kRoadUpkeep * countRows(reached) + (kSwampRoadUpkeep - kRoadUpkeep) * swampy);
  if (const Survey& survey = draft_.survey; survey.salvage.any()) {
    const Bitboard& standing = survey.options.standing[Structure::kRoad];
    // As a price on the others, since a walk that is over the limit has ended already.
    cost += survey.salvage.roadSaving(
        countRows([&](int row) { return reached(row) & ~pairOf(standing, row); }));
  }
  if (cost > limit) return cost;
  deadEndCost_ = findDeadEndCost();
  return cost + deadEndCost_;
}

}  // namespace bastion
