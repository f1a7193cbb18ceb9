#include "plan/judge/hauler_walk.hpp"

#include "grid/band.hpp"
#include "room/rules.hpp"

namespace bastion {

HaulerWalk::HaulerWalk(const Room& room, const Structures& structures, const Bitboard& standable)
    : standable_(standable),
      roads_(standable_ & structures[Structure::kRoad]),
      plains_(standable_ - room.swamps),
      reached_(structures[Structure::kStorage].dilate() & standable_) {
  history_[0] = reached_.dilate();
}

bool HaulerWalk::advance() {
  if (!(touched() - reached_).intersects(standable_)) return false;
  const Bitboard& toRoads = touchedBefore(kRoadTicks - 1);
  const Bitboard& toPlains = touchedBefore(kPlainTicks - 1);
  const Bitboard& toSwamps = touchedBefore(kSwampTicks - 1);
  for (const RowPair at : Band(RowSet::all())) {
    at.put(reached_, at.of(reached_) | (at.of(toRoads) & at.of(roads_)) |
                         (at.of(toPlains) & at.of(plains_)) |
                         (at.of(toSwamps) & at.of(standable_)));
  }
  history_[++tick_ % kSwampTicks] = reached_.dilate();
  return true;
}

Bitboard HaulerWalk::missedBy(int lastTick, Bitboard goals) {
  do {
    goals -= touched();
  } while (goals.any() && tick_ < lastTick && advance());
  return goals;
}

}  // namespace bastion
