#pragma once

// What remote mines earn in energy a tick, and take in body parts alive. `steps` are those from the
// storage to a mine's container. docs/colony.md has the reasons.

namespace bastion {

inline constexpr int kUsualParts = 300;
/// The most steps to a mine. Farther off, it earns next to nothing.
inline constexpr int kFarthestMine = 300;

/// The energy a tick of a reserved source.
inline constexpr double kSourceYield = 10;

/// Costs per step of a path, and per unit of road: a plain road is one, and one in a swamp five.
inline constexpr double kWearPerUnit = 0.0006;
inline constexpr double kUpkeepPerUnit = 0.002;
inline constexpr double kHaulingPerStep = 0.02;
inline constexpr double kPartsPerStep = 0.6;

struct Balance {
  double net = 0;
  double parts = 0;

  friend constexpr Balance operator+(Balance a, Balance b) {
    return {a.net + b.net, a.parts + b.parts};
  }
};

/// A source, less its container, its miner and its haulers, but without roads.
constexpr Balance mineAt(int steps) {
  const double life = 1500.0 - steps;
  return {kSourceYield - 0.5 - 800 / life - kHaulingPerStep * steps,
          15'000 / life + kPartsPerStep * steps};
}

/// A room's reserver, who walks as far as the room's nearest mine.
constexpr Balance reserverAt(int steps) {
  const double life = 600.0 - steps;
  return {-650 / life, 3000 / life};
}

/// A mine whose roads are not laid yet: some lie in swamps, and some are shared.
constexpr Balance estimatedMineAt(int steps) {
  constexpr double kUsualRoadCost = 0.0025;
  return mineAt(steps) + Balance{-kUsualRoadCost * steps, 0};
}

/// A link's 5,000 energy, spread over the 50,000 ticks within which it should pay.
inline constexpr double kLinkPrice = 0.1;

/// What a mine saves where its haulers unload at a link, which loses 3% of what it sends.
constexpr double savingByLink(int stepsSaved) {
  return (kHaulingPerStep + kWearPerUnit) * stepsSaved - 0.03 * kSourceYield;
}

/// A link sends 800 energy, and then rests for as many ticks as it has sent it tiles.
constexpr int minesPerLink(int range) { return static_cast<int>(800 / kSourceYield) / range; }

/// The CARRY parts of haulers that move all 10 energy a tick, there and back.
constexpr int carryPartsFor(int steps) { return (2 * steps + 4) / 5; }

}  // namespace bastion
