// The hub, the mines and the haul roads have priced what stands in their way. Of the rest, a layout
// takes over all that it can reach and that is worth its place.

#include "plan/stages/router.hpp"
#include "plan/stages/stages.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The steps from the storage to the last extensions of a usual base.
constexpr int kUsualSteps = 6;

/// Places the core structures of `toReuse` that pay for their distance and exposure, nearest first.
Bitboard placeCore(Draft& draft) {
  const PlanContext& context = draft.context;
  const Structures& standing = context.options.standing;
  const Bitboard plots = draft.plots() & draft.defense.enclosed & draft.toReuse;
  const Steps steps(draft.loadingTiles, draft.defense.enclosed & context.walkable);
  Bitboard placed;
  for (const Structure type : kStructures) {
    if (!isCore(type)) break;
    Bitboard left = (standing[type] & plots) - placed;
    while (left.any() && draft.missing(type) > 0) {
      const Tile tile = cheapestOf(left, [&](Tile at) { return steps[at]; });
      left.remove(tile);
      const int detour = std::max(steps[tile] - kUsualSteps, 0) * context.weights.refillTick;
      const int exposure = standing[kRampart].has(tile) ? 0 : draft.exposureCost(tile);
      if (detour + exposure > Reuse::worthOf(type)) continue;
      draft.place(type, tile);
      placed.add(tile);
    }
  }
  return placed;
}

void giveUp(Draft& draft, Tile tile) {
  for (const Structure type : kStructures) {
    if (isCore(type)) draft.layout.structures[type].remove(tile);
  }
  draft.solid.remove(tile);
}

}  // namespace

bool adoptStanding(Draft& draft) {
  if (!draft.toReuse.any()) return true;
  const Structures& standing = draft.context.options.standing;
  const Bitboard placed = placeCore(draft);
  draft.toReuse -= draft.defense.enclosed;

  const Bitboard lanes =
      standing[kRoad] & placed.dilate() & draft.pavable() & draft.defense.enclosed;
  const Bitboard joined = draft.innerNetwork().flood(lanes) & lanes;
  draft.roads() |= joined;
  draft.pin(joined - draft.zone);
  Bitboard network = draft.innerNetwork();
  for (const Tile tile : placed - standing[kObserver]) {
    const Bitboard beside = Bitboard::around(tile, 1);
    if (!beside.intersects(network)) {
      const Route route =
          connect(draft, beside, network, draft.pavable() & draft.defense.enclosed, true);
      if (!route.found()) {
        giveUp(draft, tile);
        continue;
      }
      network |= route.tiles;
    }
    draft.served.add(tile);
  }
  return true;
}

}  // namespace bastion
