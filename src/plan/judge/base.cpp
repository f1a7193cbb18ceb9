#include "plan/judge/base.hpp"

namespace bastion {

Base::Base(const Room& inRoom, const Structures& ofStructures, const Defense& withDefense,
           const Bitboard& parked)
    : room(inRoom),
      structures(ofStructures),
      defense(withDefense),
      standable(standingRoom(room, structures)),
      free(standable - parked),
      doors(structures[Structure::kStorage].dilate() & free) {}

Bitboard standingRoom(const Room& room, const Structures& structures) {
  return ((room.open | structures[Structure::kRoad]) & room.interior) - room.features -
         structures.obstacles();
}

}  // namespace bastion
