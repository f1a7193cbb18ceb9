#pragma once

#include "running/free_ground.hpp"
#include "running/roles.hpp"
#include "running/siege.hpp"

namespace bastion {

/// What a bot needs to run a base at one level. What the base lacks is empty.
struct Runbook {
  LinkRoles links;
  ContainerRoles containers;
  std::vector<Position> energyOrder;
  std::vector<SpawnDirections> spawnDirections;
  std::vector<BoostSpot> boostSpots;
  std::vector<Position> parking;
  std::vector<Position> muster;
  std::vector<Section> sections;
  std::vector<Position> keyRamparts;
};

Runbook runbookOf(const BaseAtLevel& base);

}  // namespace bastion
