#pragma once

#include "grid/bitboard.hpp"
#include "plan/options.hpp"
#include "room/room.hpp"
#include "room/structures.hpp"

namespace bastion {

/// What is inside and what is outside. Attackers use tunnels, and break all but barriers.
struct Defense {
  /// Open tiles and tunnels.
  Bitboard ground;
  /// What attackers can walk to.
  Bitboard outside;
  /// What attackers can shoot at.
  Bitboard inRange;
  /// The barriers that attackers can touch.
  Bitboard front;
  /// The ground behind the front that holds the core.
  Bitboard enclosed;
  /// The part of the front that touches the enclosed ground.
  Bitboard perimeter;
  /// The ground beside the controller that is not behind the front.
  Bitboard controllerRing;
  /// The front that keeps attackers from the controller, and the perimeter.
  Bitboard guarding;

  /// Every tile that must be fortified, given the `core`.
  Bitboard needed(const Bitboard& core) const {
    return guarding | controllerRing | (core & inRange);
  }
  /// Where attackers stand to hit the perimeter.
  Bitboard attackSpots() const { return perimeter.dilate() & outside; }
  /// The attack spots from which attackers slip out of the room to heal.
  Bitboard doorsteps(const Room& room) const;
};

/// The open tiles that attackers come from.
Bitboard entrancesOf(const Room& room, const PlanOptions& options);

Defense defenseOf(const Room& room, const Bitboard& ground, const Bitboard& entrances,
                  const Bitboard& barriers, const Bitboard& core);
Defense defenseOf(const Room& room, const Structures& structures, const PlanOptions& options);

}  // namespace bastion
