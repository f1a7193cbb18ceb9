#pragma once

// What a base that stands must know and build while it is attacked.

#include "running/base_at_level.hpp"

namespace bastion {

struct Attack {
  Bitboard attackers;
  /// The barriers that are about to fall, or have fallen.
  Bitboard failing;
  /// The tiles on which nukes will land. The barriers that do not survive those fail too.
  Bitboard landings;
};

struct AttackAnswer {
  /// Where attackers can walk, from the exits and from where they are.
  Bitboard outside;
  /// Where attackers can hit a creep.
  Bitboard underFire;
  /// The tiles that a creep gets to from the storage unharmed, and those of them that attackers
  /// touch.
  Bitboard covered;
  Bitboard posts;
  /// The fewest ramparts that close the perimeter without the failing barriers, out of any nuke's
  /// blast.
  Bitboard covers;
  /// Ramparts under which repairers reach the failing barriers.
  Bitboard repairCovers;
};

AttackAnswer answerTo(const BaseAtLevel& base, const Attack& attack);

}  // namespace bastion
