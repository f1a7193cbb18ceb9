#include "plan/optimizer/moves.hpp"

#include "room/rules.hpp"

namespace bastion {
namespace {

/// The street changes that a varied layout tries.
constexpr int kPolish = 120;
/// Enclosures drawn for a move, of which the one with the best estimate is laid out.
constexpr int kReshapeDraws = 5;
constexpr int kShiftDraws = 3;

// How often each move is made, in percent. The rest only polishes.
constexpr int kTightenShare = 15;
constexpr int kReshapeShare = 25;
constexpr int kShiftShare = 15;
constexpr int kHubShare = 10;
constexpr int kLabShare = 5;
constexpr int kStreetShare = 4;
/// The percent of all moves that also give up or take back some standing structures.
constexpr int kSalvageShare = 30;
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
Enclosure tighten(const Survey& survey, const Candidate& parent, Random& random) {
  Bitboard core = parent.layout.structures.core();
  const Tile pivot = anyOf(parent.enclosure.cut, random);
  if (pivot != kNoTile && random.chance(kEvictShare)) {
    core -=
        growUntil(Bitboard::around(pivot, 0), ~Bitboard(), core, random.between(1, kMostEvicted)) -
        survey.fixedCore;
  }
  const Bitboard yard = survey.defenseOf(parent.enclosure.cut, parent.enclosure.storage).yard;
  return enclosureAround(survey, parent.enclosure.storage, core.dilate(kCreepRange - 1) & yard,
                         Fit::kTight, random, 0);
}

/// The standing structures that the parent could have reused and did not, give or take a few.
Bitboard givenUpBy(const Survey& survey, const Candidate& parent, Random& random) {
  const Structures& standing = survey.options.standing;
  const Defense defense = survey.defenseOf(parent.enclosure.cut, parent.enclosure.storage);
  Bitboard givenUp;
  for (const Structure type : kStructures) {
    if (isCore(type)) givenUp |= standing[type] - parent.layout.structures[type];
  }
  givenUp &= defense.yard - defense.inRange;
  if (!random.chance(kSalvageShare)) return givenUp;
  if (random.coin()) return {};
  const Structure type =
      random.coin() ? Structure::kTower : kStructures[random.below(kStructureCount)];
  const Bitboard some = standing[type] & Bitboard::around(anyOf(standing[type], random),
                                                          1 << random.between(0, kGiveUpDoublings));
  return givenUp | some;
}

/// Of several enclosures that `draw` gives, the most promising that is not the parent's own.
template <class Draw>
Enclosure bestOf(int draws, const Enclosure& parent, Draw draw) {
  Enclosure best;
  for (; draws > 0; --draws) {
    const Enclosure enclosure = draw();
    if (enclosure.cost < best.cost &&
        (enclosure.storage != parent.storage || enclosure.cut != parent.cut))
      best = enclosure;
  }
  return best.cost == kHopeless ? parent : best;
}

}  // namespace

Bitboard someToGiveUp(const Survey& survey, Random& random) {
  if (!survey.salvage.buildings().any() || random.chance(kKeepAllShare)) return {};
  if (random.chance(kGiveUpAllShare)) return survey.salvage.buildings();
  Bitboard givenUp;
  for (const Structure type : kStructures) {
    if (type != Structure::kExtension && isCore(type) && random.coin())
      givenUp |= survey.options.standing[type];
  }
  return givenUp;
}

Recipe vary(const Survey& survey, const Candidate& parent, Random& random) {
  Recipe recipe{.enclosure = parent.enclosure,
                .seed = random.next(),
                .parent = &parent.layout,
                .polish = kPolish};
  if (survey.salvage.buildings().any()) recipe.givenUp = givenUpBy(survey, parent, random);
  int draw = random.below(100);
  const auto picks = [&draw](int share) { return (draw -= share) < 0; };
  if (picks(kTightenShare)) {
    recipe.enclosure =
        bestOf(kShiftDraws, parent.enclosure, [&] { return tighten(survey, parent, random); });
  } else if (picks(kReshapeShare)) {
    recipe.enclosure = bestOf(kReshapeDraws, parent.enclosure,
                              [&] { return reshapeEnclosure(survey, parent.enclosure, random); });
  } else if (picks(kShiftShare)) {
    recipe.enclosure = bestOf(kShiftDraws, parent.enclosure,
                              [&] { return shiftStorage(survey, parent.enclosure, random); });
  } else if (picks(kHubShare)) {
    recipe.keepsHub = false;
  } else if (picks(kLabShare)) {
    recipe.keepsLabs = false;
  } else if (picks(kStreetShare)) {
    recipe.keepsStreets = false;
  }
  return recipe;
}

}  // namespace bastion
