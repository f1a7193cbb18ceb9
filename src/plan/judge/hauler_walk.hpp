#pragma once

#include <array>

#include "grid/bitboard.hpp"
#include "room/room.hpp"
#include "room/rules.hpp"
#include "room/structures.hpp"

namespace bastion {

/// How far a loaded hauler gets, tick by tick, from the tiles beside the storage.
class HaulerWalk {
 public:
  HaulerWalk(const Room& room, const Structures& structures, const Bitboard& standable);

  int tick() const { return tick_; }
  /// The tiles that the hauler can stand on by now, and the same with their neighbours.
  const Bitboard& reached() const { return reached_; }
  const Bitboard& touched() const { return touchedBefore(0); }
  /// Goes on by a tick. False once there is nothing left to reach.
  bool advance();
  /// Goes on until it touches all of `goals` or `lastTick` is over, and returns the others.
  Bitboard missedBy(int lastTick, Bitboard goals);

 private:
  const Bitboard& touchedBefore(int ticks) const {
    return history_[(tick_ - ticks + kSwampTicks) % kSwampTicks];
  }

  Bitboard standable_;
  Bitboard roads_;
  Bitboard plains_;
  Bitboard reached_;
  std::array<Bitboard, kSwampTicks> history_;
  int tick_ = 0;
};

}  // namespace bastion
