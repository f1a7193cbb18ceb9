#include "plan/judge/base.hpp"

namespace bastion {

Base::Base(const Room& inRoom, const Structures& ofStructures, const Defense& withDefense,
           const Bitboard& parked)
    : room(inRoom),
      structures(ofStructures),
      defense(withDefense),
      standable(standableTiles(room, structures)),
      free(standable - parked),
      loadingTiles(structures[Structure::kStorage].dilate() & free) {}

Bitboard standableTiles(const Room& room, const Structures& structures) {
  return ((room.open | structures[Structure::kRoad]) & room.interior) - room.features -
         structures.obstacles();
}

Bitboard shutInFeatures(const Room& room, const PlanOptions& options, const Bitboard& home,
                        const Bitboard& ground) {
  const Bitboard closed = options.keep.obstacles();
  if (!closed.any() && !options.avoid.any()) return {};
  const Bitboard land = home.flood(ground & room.interior);
  const auto walkPast = [&](const Bitboard& tiles) { return (home - tiles).flood(land - tiles); };
  Bitboard shutIn = Bitboard::around(room.controller, 0) - walkPast(closed).dilate();
  if (room.mineral != kNoTile) {
    const Bitboard spots = walkPast(closed | options.avoid) & room.open;
    shutIn |= Bitboard::around(room.mineral, 0) - spots.dilate();
  }
  return shutIn & land.dilate();
}

}  // namespace bastion
