// What a plan costs to build, at the game's prices.

const PRICES = {
  spawn: 15_000,
  extension: 3_000,
  tower: 5_000,
  storage: 30_000,
  terminal: 100_000,
  lab: 50_000,
  factory: 100_000,
  powerSpawn: 100_000,
  nuker: 100_000,
  observer: 8_000,
  link: 5_000,
  constructedWall: 1,
  extractor: 5_000,
  container: 5_000,
  road: 300,
  rampart: 1,
};
/** What a road's price is multiplied by, for each value of the terrain. */
const ROAD_RATIOS = [1, 150, 5, 750];

/** The energy that is due at each level, from 1 to 8. */
function energyByLevel({ terrain }, { buildings }) {
  const due = Array(8).fill(0);
  for (const [type, list] of Object.entries(buildings)) {
    for (const { x, y, rcl } of list) {
      due[rcl - 1] += PRICES[type] * (type === "road" ? ROAD_RATIOS[terrain[y * 50 + x]] : 1);
    }
  }
  return due;
}

module.exports = { energyByLevel };
