#include "plan/optimizer/moves.hpp"

#include "plan/judge/hazards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

/// The street changes that a varied layout tries.
constexpr int kPolish = 130;
/// Enclosures drawn for a move, of which the one with the best estimate is laid out.
constexpr int kReshapeDraws = 3;
constexpr int kShiftDraws = 3;

/// The percent of moves from a layout with weak towers that start afresh behind a nearer cut.
constexpr int kCompactShare = 50;

// How often each move is made, in percent. The rest only polishes.
constexpr int kTightenShare = 20;
constexpr int kReshapeShare = 18;
constexpr int kShiftShare = 25;
constexpr int kHubShare = 15;
constexpr int kLabShare = 5;
constexpr int kStreetShare = 4;
/// The percent of all moves that also give up or take back some standing structures.
constexpr int kReuseChangeShare = 30;
/// How often the range in which such a move gives up one type doubles. Wider moves a whole cluster.
constexpr int kGiveUpDoublings = 3;
/// The percent of first layouts that keep all that stands, and of the others that give it all up.
/// The one is best for a sound old base, and the other for one that breaks a rule.
constexpr int kKeepAllShare = 40;
constexpr int kGiveUpAllShare = 25;
/// The percent of tightenings that leave structures outside, and the most of those. More can save
/// more ramparts, and more often does not fit.
constexpr int kEvictShare = 80;
constexpr int kMostEvicted = 6;

/// The cut around the structures as they stand, less those near one of its ramparts.
Enclosure tighten(const PlanContext& context, const Candidate& parent, Random& random) {
  Bitboard core = parent.layout.structures.core();
  const Tile pivot = anyOf(parent.enclosure.cut, random);
  if (pivot != kNoTile && random.chance(kEvictShare)) {
    core -=
        growUntil(Bitboard::around(pivot, 0), ~Bitboard(), core, random.between(1, kMostEvicted)) -
        context.fixedCore;
  }
  const Bitboard enclosed =
      context.defenseOf(parent.enclosure.cut, parent.enclosure.storage).enclosed;
  return enclosureAround(context, parent.enclosure.storage, core.dilate(kCreepRange - 1) & enclosed,
                         Fit::kTight, random, 0);
}

/// The standing structures that the parent could have reused and did not, give or take a few.
Bitboard givenUpBy(const PlanContext& context, const Candidate& parent, Random& random) {
  const Structures& standing = context.options.standing;
  const Defense defense = context.defenseOf(parent.enclosure.cut, parent.enclosure.storage);
  Bitboard givenUp;
  for (const Structure type : kStructures) {
    if (isCore(type)) givenUp |= standing[type] - parent.layout.structures[type];
  }
  givenUp &= defense.enclosed - defense.inRange;
  if (!random.chance(kReuseChangeShare)) return givenUp;
  if (random.coin()) return {};
  const Structure type =
      random.coin() ? Structure::kTower : kStructures[random.below(kStructureCount)];
  const Bitboard some = standing[type] & Bitboard::around(anyOf(standing[type], random),
                                                          1 << random.between(0, kGiveUpDoublings));
  return givenUp | some;
}

/// The most promising of several enclosures from `draw`, other than the parent's own.
template <class Draw>
Enclosure bestOf(int draws, const Enclosure& parent, Draw draw) {
  Enclosure best;
  for (; draws > 0; --draws) {
    const Enclosure enclosure = draw();
    if (enclosure.cost < best.cost &&
        (enclosure.storage != parent.storage || enclosure.cut != parent.cut))
      best = enclosure;
  }
  return best.cost == kNoFitCost ? parent : best;
}

}  // namespace

Bitboard someToGiveUp(const PlanContext& context, Random& random) {
  if (!context.reuse.buildings().any() || random.chance(kKeepAllShare)) return {};
  if (random.chance(kGiveUpAllShare)) return context.reuse.buildings();
  Bitboard givenUp;
  for (const Structure type : kStructures) {
    if (type != Structure::kExtension && isCore(type) && random.coin())
      givenUp |= context.options.standing[type];
  }
  return givenUp;
}

LayoutSpec vary(const PlanContext& context, const Candidate& parent, Random& random) {
  const Defense defense = context.defenseOf(parent.enclosure.cut, parent.enclosure.storage);
  if (areTowersWeak(parent.layout.structures[Structure::kTower], defense) &&
      random.chance(kCompactShare)) {
    const auto draw = [&] { return compactEnclosure(context, parent.enclosure.storage, random); };
    return {.enclosure = bestOf(kReshapeDraws, parent.enclosure, draw),
            .seed = random.next(),
            .polish = kPolish};
  }
  LayoutSpec spec{.enclosure = parent.enclosure,
                  .seed = random.next(),
                  .parent = &parent.layout,
                  .polish = kPolish};
  if (context.reuse.buildings().any()) spec.givenUp = givenUpBy(context, parent, random);
  int draw = random.below(100);
  const auto picks = [&draw](int share) { return (draw -= share) < 0; };
  if (picks(kTightenShare)) {
    spec.enclosure =
        bestOf(kShiftDraws, parent.enclosure, [&] { return tighten(context, parent, random); });
  } else if (picks(kReshapeShare)) {
    spec.enclosure = bestOf(kReshapeDraws, parent.enclosure,
                            [&] { return reshapeEnclosure(context, parent.enclosure, random); });
  } else if (picks(kShiftShare)) {
    spec.enclosure = bestOf(kShiftDraws, parent.enclosure,
                            [&] { return shiftStorage(context, parent.enclosure, random); });
  } else if (picks(kHubShare)) {
    spec.keepsHub = false;
  } else if (picks(kLabShare)) {
    spec.keepsLabs = false;
  } else if (picks(kStreetShare)) {
    spec.keepsStreets = false;
  }
  return spec;
}

}  // namespace bastion
