#include "running/runbook.hpp"

#include "running/fill_route.hpp"

namespace bastion {

Runbook runbookOf(const BaseAtLevel& base) {
  const Lanes lanes(base);
  Runbook book{.links = linkRolesOf(base),
               .containers = containerRolesOf(base),
               .energyOrder = energyOrderOf(base),
               .spawnDirections = lanes.spawnDirections(),
               .boostSpots = lanes.boostSpots(),
               .parking = {},
               .muster = lanes.muster(),
               .sections = sectionsOf(base),
               .keyRamparts = keyRampartsOf(base)};
  Bitboard taken;
  for (const BoostSpot& boost : book.boostSpots) taken.add(tileAt(boost.spot));
  book.parking = lanes.parking(taken);
  return book;
}

}  // namespace bastion
