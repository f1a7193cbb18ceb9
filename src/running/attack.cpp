#include "running/attack.hpp"

#include "plan/enclosure/perimeter.hpp"
#include "plan/finish/war_ramparts.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The covered tiles that a failing barrier gets in repair range, beside the defenders' posts.
constexpr int kRepairers = 4;

/// What the failing barriers guard stays behind the cut, so far as it can.
Bitboard coversFor(const BaseAtLevel& base, const Attack& attack) {
  const Room& room = base.room;
  const Bitboard& ground = base.defense.ground;
  const Bitboard core = base.built.core();
  const Bitboard holding = base.built.barriers() - attack.failing;
  const Defense before = defenseOf(room, ground, room.exits, holding | attack.failing, core);
  const Bitboard opened = room.exits.flood(ground - holding);
  const Bitboard blast = attack.landings.dilate(kNukeRange);
  const Bitboard unwallable = opened & (~room.buildable | before.outside | attack.failing | blast);
  const Bitboard exposed = before.outside.flood(unwallable);
  const Bitboard guarded = (core & opened) - exposed - blast;
  if (!guarded.any()) return {};
  return perimeterAround({opened, unwallable, exposed}, {}, guarded, Fit::kRoomy);
}

}  // namespace

AttackAnswer answerTo(const BaseAtLevel& base, const Attack& attack) {
  const Room& room = base.room;
  const Bitboard& ramparts = base.built[kRampart];
  const Defense defense =
      defenseOf(room, base.defense.ground, (room.exits | attack.attackers) - ramparts,
                base.built.barriers(), base.built.core());
  const Bitboard underFire = defense.inRange - ramparts;
  const auto walkUnder = [&](const Bitboard& covers) {
    const Bitboard safe = base.standable - defense.outside - (underFire - covers);
    return (base.loadingTiles & safe).flood(safe);
  };
  const Bitboard covered = walkUnder({});
  const Bitboard covers = attack.failing.any() ? coversFor(base, attack) : Bitboard();
  const Bitboard coverable = (base.standable & room.buildable & underFire) - defense.outside;
  const Bitboard repaired = (attack.failing & defense.front) - attack.landings.dilate(kNukeRange);
  return {.outside = defense.outside,
          .underFire = underFire,
          .covered = covered,
          .posts = covered & defense.front,
          .covers = covers,
          .repairCovers = coverRepairers(repaired, kRepairers, walkUnder(covers) - defense.front,
                                         coverable - covers)};
}

}  // namespace bastion
