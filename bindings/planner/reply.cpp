#include "planner/reply.hpp"

namespace bastion::bindings {
namespace {

std::span<const Position> listOf(const std::optional<Position>& at) {
  return at ? std::span(&*at, 1) : std::span<const Position>();
}

}  // namespace

void addFigures(Reply& reply, const Figures& figures) {
  reply.add(figures.ramparts).add(figures.refillTicks).add(figures.refillCount);
  reply.add(figures.haul).add(figures.towers).add(figures.upkeep);
}

void addBuildings(Reply& reply, const ByStructure<std::vector<Building>>& buildings) {
  for (const auto& list : buildings.values) {
    reply.add(static_cast<int>(list.size()));
    for (const auto& [at, rcl] : list) reply.add(at.x).add(at.y).add(rcl);
  }
}

void addPlan(Reply& reply, const Plan& plan) {
  addBuildings(reply, plan.buildings);
  const Spots& spots = plan.spots;
  reply.add(listOf(spots.hub)).add(spots.miners).add(listOf(spots.mineralMiner));
  reply.add(spots.upgraders).add(spots.fillers).add(plan.inputLabs);
  addFigures(reply, plan.figures);
}

}  // namespace bastion::bindings
