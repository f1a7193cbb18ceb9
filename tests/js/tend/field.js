// An open room with a plan that is given, for tests that place each structure themselves.
const { allTiles, range } = require("../support/tiles");
const { World, at } = require("./world");

const FIELD = {
  name: "W1N1",
  terrain: "0".repeat(2500),
  controller: { x: 5, y: 5 },
  sources: [{ x: 5, y: 15 }],
};
const SPAWN = at("spawn", 20, 20);

const row = (structureType, count, y, more) =>
  Array.from({ length: count }, (_, index) => at(structureType, 4 + index, y, more));
const ring = (structureType, middle, radius, more) =>
  allTiles({ width: 50, height: 50 })
    .filter((tile) => range(tile, middle) === radius)
    .map(({ x, y }) => at(structureType, x, y, more));

function planOf(pieces) {
  const buildings = {};
  for (const { structureType, x, y, rcl = 1 } of pieces)
    (buildings[structureType] ??= []).push({ x, y, rcl });
  return { buildings };
}

/** A world whose one room has `SPAWN` and `structures`, and a plan of `SPAWN` and `planned`. */
function fieldWorld({ planned = [], structures = [], level = 8, fixture = FIELD, ...settings }) {
  const world = new World();
  world.add(fixture, { level, structures: [SPAWN, ...structures] });
  world.setPlan(planOf([SPAWN, ...planned]));
  world.settings = settings;
  return world;
}

module.exports = { FIELD, SPAWN, fieldWorld, planOf, ring, row };
