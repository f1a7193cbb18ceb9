#include "running/runbook.hpp"

#include "running/fill_route.hpp"

namespace bastion {

Runbook runbookOf(const BaseAtLevel& base) {
  const FreeGround freeGround(base);
  Runbook book{.links = linkRolesOf(base),
               .containers = containerRolesOf(base),
               .energyOrder = energyOrderOf(base),
               .spawnDirections = freeGround.spawnDirections(),
               .boostSpots = freeGround.boostSpots(),
               .parking = {},
               .muster = freeGround.muster(),
               .sections = sectionsOf(base),
               .keyRamparts = keyRampartsOf(base)};
  Bitboard taken;
  for (const BoostSpot& boost : book.boostSpots) taken.add(tileAt(boost.spot));
  book.parking = freeGround.parking(taken);
  return book;
}

}  // namespace bastion
