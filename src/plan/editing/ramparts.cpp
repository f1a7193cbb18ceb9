// Ramparts for structures that are given. A few cuts, from roomy to one that hugs the structures,
// are each fortified as the planner's are, and the best by the planner's weights is taken.

#include "plan/editing/ramparts.hpp"

#include <utility>

#include "grid/walks.hpp"
#include "plan/editing/mend.hpp"
#include "plan/editing/owned_inspection.hpp"
#include "plan/enclosure/context.hpp"
#include "plan/finish/defense_roads.hpp"
#include "plan/finish/fortify.hpp"
#include "plan/finish/levels.hpp"
#include "plan/judge/base.hpp"
#include "plan/judge/measures.hpp"

namespace bastion {
namespace {

using enum Structure;

CutArea cutAreaOn(const Inspection& base, const Bitboard& ground, const Bitboard& occupied) {
  const Bitboard unwallable = ground & (~base.room.buildable | base.options.avoid | occupied);
  return {ground, unwallable, entrancesOf(base.room, base.options).flood(unwallable - occupied)};
}

/// Puts a type on exactly these tiles. What stays keeps its level.
void replace(Plan& plan, Structure type, Bitboard tiles) {
  std::erase_if(plan.buildings[type], [&](const Building& building) {
    const Tile tile = tileOrNone(building.at);
    const bool stays = tiles.has(tile);
    if (stays) tiles.remove(tile);
    return !stays;
  });
  for (const Position at : tiles.positions()) plan.buildings[type].push_back({at});
}

/// The roads without those under the perimeter's ramparts that lead only along it.
Bitboard roadsWithoutPosts(const Inspection& base) {
  Bitboard roads = base.built[kRoad];
  const Bitboard posts = (base.defense.perimeter & roads) - base.kept[kRoad] - base.room.walls;
  const Bitboard joined = base.joinedToStorage(roads);
  const Bitboard served = joined.dilate() & (base.built.obstacles() | base.built[kContainer]);
  for (const Tile post : posts) {
    roads.remove(post);
    const Bitboard rest = base.joinedToStorage(roads);
    if ((joined - posts - rest).any() || (served - rest.dilate()).any()) roads.add(post);
  }
  return roads;
}

/// The cuts to choose from, for a `bare` plan without ramparts.
[[gnu::noinline]] std::vector<Bitboard> cutsAround(const Inspection& bare) {
  const CutArea area = cutAreaOn(bare, bare.defense.ground - bare.barriers, bare.built.obstacles());
  const Bitboard enclosable = area.ground - area.exposed.dilate();
  const Bitboard wanted = std::make_unique<PlanContext>(bare.room, bare.options)->mustEnclose;
  const Bitboard ring = Bitboard::around(bare.room.controller, 1);
  std::vector<Bitboard> cuts;
  for (int margin = 0; margin <= kCreepRange; ++margin) {
    const Bitboard near = (bare.core & enclosable).flood(bare.core.dilate(margin) & enclosable);
    const Bitboard core = joinParts(near | wanted, enclosable);
    for (const Fit fit : {Fit::kTight, Fit::kRoomy})
      cuts.push_back(perimeterAround(area, core, ring, fit));
  }
  return cuts;
}

int faultsOfDefense(const Inspection& base) {
  Findings findings;
  for (const auto check : {checkSealed, checkDefense, checkAccess, checkEnclose})
    check(base, findings);
  return static_cast<int>(findings.faults.size());
}

/// The perimeter that `before` has, closed, which may well be the best.
[[gnu::noinline]] Bitboard closedCutOf(const Inspection& before, const Inspection& bare) {
  const Bitboard closed = before.barriers | gapsOf(before, Fit::kTight);
  const Defense defense = defenseOf(bare.room, bare.defense.ground,
                                    entrancesOf(bare.room, bare.options), closed, bare.core);
  return (defense.needed({}) - bare.barriers) & bare.room.buildable;
}

/// Roads come before walls, which then leave them open, and after them, for the posts that remain.
[[gnu::noinline]] Fortified fortifiedAndPaved(const Room& room, Layout layout,
                                              PlanOptions options) {
  const bool wantsWalls = std::exchange(options.walls, false);
  Fortified base = fortify(room, layout, options);
  paveToPerimeter(room, layout, options, base);
  if (wantsWalls) {
    options.walls = true;
    layout.structures[kRoad] = base.structures[kRoad];
    base = fortify(room, layout, options);
  }
  paveDefense(room, layout, options, base);
  return base;
}

/// The plan that is best fortified along one of `cuts`.
[[gnu::noinline]] Plan bestAlong(const std::vector<Bitboard>& cuts, const Inspection& bare) {
  const Room& room = bare.room;
  const Weights weights(bare.options.priorities);
  Layout layout = layoutOf(bare);
  Plan best = bare.plan;
  std::pair least{INT32_MAX, INT32_MAX};
  for (const Bitboard& cut : cuts) {
    layout.structures[kRampart] = bare.built[kRampart] | cut;
    const Fortified fortified = fortifiedAndPaved(room, layout, bare.options);
    Plan candidate = bare.plan;
    for (const Structure type : {kRampart, kWall, kRoad})
      replace(candidate, type, fortified.structures[type]);
    const Base base(room, fortified.structures, fortified.defense, layout.alwaysParked(room));
    const std::pair price{faultsOfDefense(OwnedInspection::of(room, candidate, bare.options)->base),
                          weights.costOf(base, figuresOf(base))};
    if (price >= least) continue;
    least = price;
    best = std::move(candidate);
  }
  return best;
}

}  // namespace

Bitboard gapsOf(const Inspection& base, Fit fit) {
  const Bitboard& outside = base.defense.outside;
  const CutArea area = cutAreaOn(base, outside, {});
  const Bitboard gaps = perimeterAround(area, {}, base.core & outside, fit);
  const Bitboard ring = Bitboard::around(base.room.controller, 1);
  const CutArea rest = cutAreaOn(base, area.exposed.flood(outside - gaps), {});
  return gaps | (perimeterAround(rest, {}, ring & rest.ground, Fit::kTight) - ring);
}

Plan redoRamparts(const Room& room, const Plan& plan, const PlanOptions& options) {
  const auto before = OwnedInspection::of(room, plan, options);
  Plan stripped = plan;
  replace(stripped, kRampart, options.keep[kRampart]);
  if (!before->base.allows(kRampart)) return mendPlan(room, stripped, options);
  replace(stripped, kRoad, roadsWithoutPosts(before->base));
  const auto bare = OwnedInspection::of(room, mendPlan(room, stripped, options), options);
  std::vector<Bitboard> cuts = cutsAround(bare->base);
  cuts.push_back(closedCutOf(before->base, bare->base));
  return mendPlan(room, bestAlong(cuts, bare->base), options);
}

}  // namespace bastion
