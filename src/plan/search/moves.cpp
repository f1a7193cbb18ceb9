#include "plan/search/moves.hpp"

namespace bastion {
namespace {

/// The street changes that a varied layout tries.
constexpr int kPolish = 300;
/// Sites drawn for a move, of which the one with the best estimate is laid out.
constexpr int kReshapeDraws = 5;
constexpr int kShiftDraws = 3;

// How often each move is made, in percent. The rest only polishes.
constexpr int kTightenShare = 15;
constexpr int kReshapeShare = 25;
constexpr int kShiftShare = 15;
constexpr int kHubShare = 10;
constexpr int kLabShare = 8;
constexpr int kStreetShare = 4;
constexpr int kTunnelShare = 8;
/// The percent of all moves that also give up or take back some standing structures.
constexpr int kSalvageShare = 30;

/// The cut around the structures as they stand, less those near one of its ramparts.
Site tighten(const Survey& survey, const Candidate& parent, Random& random) {
  Bitboard core = parent.layout.structures.core();
  const Tile wall = anyOf(parent.site.walls, random);
  if (wall != kNoTile && random.chance(80)) {
    core -= growUntil(Bitboard::around(wall, 0), ~Bitboard(), core, random.between(1, 6)) -
            survey.fixedCore;
  }
  const Bitboard yard = survey.defenseOf(parent.site.walls, parent.site.storage).yard;
  return siteAround(survey, parent.site.storage, core.dilate(kCreepRange - 1) & yard, Fit::kTight,
                    random, 0);
}

/// The standing structures that the parent could have reused and did not, give or take a few.
Bitboard givenUpBy(const Survey& survey, const Candidate& parent, Random& random) {
  const Structures& standing = survey.options.standing;
  const Defense defense = survey.defenseOf(parent.site.walls, parent.site.storage);
  Bitboard givenUp;
  for (const Structure type : kStructures) {
    if (isCore(type)) givenUp |= standing[type] - parent.layout.structures[type];
  }
  givenUp &= defense.yard - defense.inRange;
  if (!random.chance(kSalvageShare)) return givenUp;
  if (random.chance(50)) return {};
  const Structure type =
      random.chance(50) ? Structure::kTower : kStructures[random.below(kStructureCount)];
  const Bitboard some =
      standing[type] & Bitboard::around(anyOf(standing[type], random), 1 << random.below(4));
  return givenUp | some;
}

/// Of several sites that `draw` gives, the most promising that is not the parent's own.
template <class Draw>
Site bestOf(int draws, const Site& parent, Draw draw) {
  Site best;
  for (; draws > 0; --draws) {
    const Site site = draw();
    if (site.cost < best.cost && (site.storage != parent.storage || site.walls != parent.walls))
      best = site;
  }
  return best.cost == Site::kHopeless ? parent : best;
}

}  // namespace

Bitboard someToGiveUp(const Survey& survey, Random& random) {
  if (!survey.salvage.buildings().any() || random.chance(40)) return {};
  if (random.chance(25)) return survey.salvage.buildings();
  Bitboard givenUp;
  for (const Structure type : kStructures) {
    if (type != Structure::kExtension && isCore(type) && random.chance(50))
      givenUp |= survey.options.standing[type];
  }
  return givenUp;
}

Recipe vary(const Survey& survey, const Candidate& parent, Random& random) {
  Recipe recipe{
      .site = parent.site, .seed = random.next(), .parent = &parent.layout, .polish = kPolish};
  if (survey.salvage.buildings().any()) recipe.givenUp = givenUpBy(survey, parent, random);
  int draw = random.below(100);
  const auto picks = [&draw](int share) { return (draw -= share) < 0; };
  if (picks(kTightenShare)) {
    recipe.site = bestOf(kShiftDraws, parent.site, [&] { return tighten(survey, parent, random); });
  } else if (picks(kReshapeShare)) {
    recipe.site = bestOf(kReshapeDraws, parent.site,
                         [&] { return reshapeSite(survey, parent.site, random); });
  } else if (picks(kShiftShare)) {
    recipe.site =
        bestOf(kShiftDraws, parent.site, [&] { return shiftStorage(survey, parent.site, random); });
  } else if (picks(kHubShare)) {
    recipe.keepsHub = false;
  } else if (picks(kLabShare)) {
    recipe.keepsLabs = false;
  } else if (picks(kStreetShare)) {
    recipe.keepsStreets = false;
  } else if (picks(kTunnelShare)) {
    recipe.digsTunnels = true;
  }
  return recipe;
}

}  // namespace bastion
