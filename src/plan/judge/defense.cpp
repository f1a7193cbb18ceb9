#include "plan/judge/defense.hpp"

#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {

Bitboard Defense::doorsteps(const Room& room) const {
  Bitboard near = room.exits & outside;
  for (int step = 0; step < kDoorstep; ++step) near = near.dilate() & outside;
  return near & perimeter.dilate();
}

Bitboard entrancesOf(const Room& room, const PlanOptions& options) {
  return options.exits ? *options.exits & room.open : room.exits;
}

Defense defenseOf(const Room& room, const Bitboard& ground, const Bitboard& entrances,
                  const Bitboard& barriers, const Bitboard& core) {
  const Bitboard outside = entrances.flood(ground - barriers);
  const Bitboard touched = outside.dilate();
  const Bitboard front = barriers & touched;
  const Bitboard inner = ground - touched;
  const Bitboard enclosed = (core & inner).flood(inner);
  const Bitboard byController = Bitboard::around(room.controller, 1) & ground;
  const Bitboard perimeter = front & enclosed.dilate();
  const Bitboard pocket = (byController & inner) - enclosed;
  return {
      .ground = ground,
      .outside = outside,
      .inRange = touched.dilate(kCreepRange - 1),
      .front = front,
      .enclosed = enclosed,
      .perimeter = perimeter,
      .controllerRing = byController - inner,
      .guarding = pocket.any() ? perimeter | (front & pocket.flood(inner).dilate()) : perimeter};
}

Defense defenseOf(const Room& room, const Structures& structures, const PlanOptions& options) {
  const Bitboard ground = room.open | (structures[Structure::kRoad] - room.features);
  return defenseOf(room, ground, entrancesOf(room, options), structures.barriers(),
                   structures.core());
}

}  // namespace bastion
