#include "plan/judge/hauler_walk.hpp"

#include "room/rules.hpp"

namespace bastion {

Bitboard standingRoom(const Room& room, const Structures& structures) {
  return ((room.open | structures[Structure::kRoad]) & room.interior) - room.features -
         structures.obstacles();
}

HaulerWalk::HaulerWalk(const Room& room, const Structures& structures)
    : standable_(standingRoom(room, structures)),
      roads_(standable_ & structures[Structure::kRoad]),
      plains_(standable_ - room.swamps),
      reached_(structures[Structure::kStorage].dilate() & standable_) {
  history_[0] = reached_.dilate();
}

bool HaulerWalk::advance() {
  if (!(touched() - reached_).intersects(standable_)) return false;
  reached_ |= touchedBefore(kRoadTicks - 1) & roads_;
  reached_ |= touchedBefore(kPlainTicks - 1) & plains_;
  reached_ |= touchedBefore(kSwampTicks - 1) & standable_;
  history_[++tick_ % kSwampTicks] = reached_.dilate();
  return true;
}

}  // namespace bastion
