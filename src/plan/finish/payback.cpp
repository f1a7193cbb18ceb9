#include "plan/finish/payback.hpp"

#include "plan/judge/base.hpp"
#include "plan/judge/hauler_walk.hpp"
#include "plan/judge/measures.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// Each tick of the round trip to a source takes haulers that cost one energy in this many ticks.
constexpr int kTicksPerEnergy = 100;
/// About the ticks from the first spawn to the storage. More paves sooner, and delays the storage.
constexpr int kEarlyPaybackTicks = 20'000;

}  // namespace

bool paysEarly(const Room& room, Structures structures, const Bitboard& way, Tile end,
               int sources) {
  const Bitboard standable = standableTiles(room, structures);
  structures[kRoad] = {};
  // A road's energy and its upkeep grow alike on swamp.
  const int energy = kBuildEnergy[kRoad] * roadUpkeepOf(room, way - room.walls);
  const int worthSaving = energy * kTicksPerEnergy / (kEarlyPaybackTicks * sources);
  const int breakEven = (way.count() - 1) * kRoadTicks + worthSaving;
  HaulerWalk offRoad(room, structures, standable);
  while (offRoad.tick() < breakEven && !offRoad.reached().has(end) && offRoad.advance()) {
  }
  return !offRoad.reached().has(end);
}

}  // namespace bastion
