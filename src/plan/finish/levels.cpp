#include "plan/finish/levels.hpp"

#include "grid/sort.hpp"
#include "grid/walks.hpp"
#include "plan/finish/build_order.hpp"
#include "plan/judge/inspection.hpp"
#include "room/rules.hpp"

namespace bastion {

using enum Structure;

namespace {

/// The structures of a type with the lowest level, or all of them where none has a level.
Bitboard earliest(const Inspection& base, Structure type) {
  const Bitboard unleveled = base.builtBy(type, 0);
  for (int level = 1; level <= kTopLevel && unleveled != base.built[type]; ++level) {
    if (const Bitboard tiles = base.builtBy(type, level) - unleveled; tiles.any()) return tiles;
  }
  return base.built[type];
}

}  // namespace

Layout layoutOf(const Inspection& base) {
  const Structures& built = base.built;
  const Spots& spots = base.plan.spots;
  Layout layout;
  layout.structures = built;
  layout.storage = earliest(base, built[kStorage].any() ? kStorage : kSpawn).first();
  layout.hub = spots.hub ? tileOrNone(*spots.hub) : base.hubs.first();
  layout.upgraders = boardOf(spots.upgraders);
  layout.fillers = boardOf(spots.fillers);

  const Bitboard existing = built[kSpawn] & (base.kept[kSpawn] | base.options.standing[kSpawn]);
  const Bitboard first = base.builtBy(kSpawn, 1) - base.builtBy(kSpawn, 0);
  layout.firstSpawn = nearestTo(layout.storage, first.any()      ? first
                                                : existing.any() ? existing
                                                                 : built[kSpawn]);
  const std::vector<Tile> mined = base.room.mined();
  for (std::size_t index = 0; index < mined.size(); ++index) {
    layout.miners[index] = (built[kContainer] & Bitboard::around(mined[index], 1)).first();
  }
  Bitboard inputs = boardOf(base.plan.inputLabs);
  if (!inputs.any()) {
    inputs = built[kLab];
    for (const Tile lab : built[kLab]) inputs &= Bitboard::around(lab, kLabRange);
  }
  for (Tile& input : layout.inputLabs) inputs.remove(input = inputs.first());
  return layout;
}

ByStructure<std::vector<Building>> assignLevels(const Room& room, const Plan& plan,
                                                const PlanOptions& options) {
  const PlanOptions applied = normalized(room, options);
  const Inspection base(room, plan, applied);
  auto buildings = buildOrder(room, layoutOf(base), {base.built, base.defense, {}}, applied);
  for (const Structure type : kStructures) {
    // One more than the limits allow comes last, and takes no place from those that have a level.
    const std::vector<Building>& listed = plan.buildings[type];
    if (std::ranges::count_if(listed, &Building::rcl) >= applied.most(type) &&
        std::ssize(listed) > applied.most(type)) {
      for (Building& building : buildings[type]) building.rcl = kTopLevel;
      sortBy(buildings[type], [&](const Building& building) {
        return std::ranges::find(listed, building.at, &Building::at) - listed.begin();
      });
    }
    for (const Building& given : listed) {
      if (given.rcl == 0) continue;
      for (Building& building : buildings[type]) {
        if (building.at == given.at) building.rcl = given.rcl;
      }
    }
    sortBy(buildings[type], [](const Building& building) { return building.rcl; });
  }
  return buildings;
}

}  // namespace bastion
