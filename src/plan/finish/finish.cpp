#include "plan/finish/finish.hpp"

#include "plan/finish/build_order.hpp"
#include "plan/finish/defense_roads.hpp"
#include "plan/finish/spares.hpp"
#include "plan/judge/measures.hpp"

namespace bastion {
namespace {

std::optional<Position> spotAt(Tile tile) {
  return tile == kNoTile ? std::nullopt : std::optional(positionOf(tile));
}

/// The positions of all `tiles`, or none if one is missing.
std::vector<Position> allOrNone(std::span<const Tile> tiles) {
  std::vector<Position> positions;
  for (const Tile tile : tiles) {
    if (tile == kNoTile) return {};
    positions.push_back(positionOf(tile));
  }
  return positions;
}

}  // namespace

Plan finishPlan(const Room& room, const Layout& layout, const PlanOptions& options) {
  return finishPlan(room, layout, options, fortify(room, layout, options));
}

Plan finishPlan(const Room& room, const Layout& layout, const PlanOptions& options,
                Fortified base) {
  paveDefense(room, layout, options, base);
  keepStandingLinks(room, layout, options, base.structures);
  placeStandIn(room, layout, options, base.structures);
  return {.buildings = buildOrder(room, layout, base, options),
          .spots = {.hub = spotAt(layout.hub),
                    .miners = allOrNone({layout.miners.data(), room.sources.size()}),
                    .mineralMiner = spotAt(layout.miners[room.sources.size()]),
                    .upgraders = layout.upgraders.positions(),
                    .fillers = layout.fillers.positions()},
          .inputLabs = allOrNone(layout.inputLabs),
          .figures = figuresOf({room, base.structures, base.defense, layout.alwaysParked(room)})};
}

}  // namespace bastion
