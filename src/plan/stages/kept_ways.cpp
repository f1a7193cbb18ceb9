#include "plan/stages/kept_ways.hpp"

namespace bastion {

using enum Structure;

KeptWays::KeptWays(const Draft& draft) : draft_(&draft), isIdle_(!draft.context.fixedCore.any()) {
  if (isIdle_) return;
  const Layout& layout = draft.layout;
  const Room& room = draft.context.room;
  passable_ = draft.passable();
  walk_ = walkOver(passable_);
  const Bitboard worked = (layout.structures[kLink] | room.features) & layout.parked().dilate();
  const Bitboard visited =
      draft.solid - layout.structures[kWall] - layout.structures[kObserver] - worked;
  innerGoals_ = ((visited - layout.structures[kLink]) | draft.defense.perimeter) & walk_.dilate();
  innerGoals_ -= layout.structures[kWall];
  goals_ = (visited | layout.parked() | (room.features - worked) | room.exits) &
           walk_.flood(passable_ | room.exits).dilate();
}

Bitboard KeptWays::walkOver(const Bitboard& passable) const {
  const Bitboard inside = passable - draft_->defense.outside;
  const Bitboard loadingTiles = draft_->loadingTiles.any()
                                    ? draft_->loadingTiles
                                    : Bitboard::around(draft_->layout.storage, 1);
  return largestPart((loadingTiles & inside).flood(inside));
}

bool KeptWays::tryPark(Tile tile) {
  const Bitboard spot = Bitboard::around(tile, 0);
  return tryClose(spot, spot, spot.dilate() & draft_->context.room.features);
}

bool KeptWays::tryClose(const Bitboard& tiles, const Bitboard& newGoals, const Bitboard& metGoals) {
  if (isIdle_) return true;
  const Bitboard passable = passable_ - tiles;
  const Bitboard walk = walkOver(passable);
  const Bitboard innerGoals = innerGoals_ | (newGoals & walk_);
  if ((innerGoals - walk.dilate()).any() ||
      (draft_->defense.perimeter & walk_ & passable).intersects(~walk))
    return false;
  const Bitboard goals = (goals_ - metGoals) | newGoals;
  if ((goals - walk.flood(passable | draft_->context.room.exits).dilate()).any()) return false;
  passable_ = passable;
  walk_ = walk;
  innerGoals_ = innerGoals;
  goals_ = goals;
  return true;
}

}  // namespace bastion
