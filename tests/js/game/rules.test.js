// What runs every tick applies the game's rules in TypeScript, and the planner applies them in C++.

const fc = require("fast-check");
const { checkPlan, nextSites } = require("screeps-bastion");
const { OBSTACLES, TYPES } = require("../support/base");
const { ROOM_TILES } = require("../support/fixtures");
const { mockRoom } = require("../support/live-room");

const SEEDED = { seed: 1, numRuns: 1500 };
const LANDMARKS = { controller: { x: 20, y: 20 }, sources: [{ x: 30, y: 30 }] };
const FIELD = { ...LANDMARKS, terrain: "0".repeat(2500) };

const byTheBorder = fc.constantFrom(0, 1, 2, 47, 48, 49);
const coordinate = fc.oneof(byTheBorder, fc.constantFrom(10, 11));
/** A tile, and the terrain of the nine around it, in a room that is plain elsewhere. */
const spot = fc.record({
  x: coordinate,
  y: coordinate,
  digits: fc.array(fc.constantFrom(0, 1, 1, 2, 3), { minLength: 9, maxLength: 9 }),
});

function terrainAround({ x, y, digits }) {
  const digitAt = (tile) => {
    const [across, down] = [tile.x - x + 1, tile.y - y + 1];
    return across >= 0 && across < 3 && down >= 0 && down < 3 ? digits[3 * down + across] : 0;
  };
  return ROOM_TILES.map(digitAt).join("");
}

const objections = (room, buildings) =>
  checkPlan(room, { buildings }).filter(({ rule }) => rule === "placement");

test("both accept a structure on the same ground", () => {
  const verdicts = new Set();
  const type = fc.oneof(
    fc.constantFrom(...TYPES),
    fc.constantFrom("extractor", "container", "road"),
  );
  const property = fc.property(spot, type, fc.boolean(), (place, structure, isOnMineral) => {
    const tile = { x: place.x, y: place.y };
    const hasMineral =
      structure === "extractor" && isOnMineral && tile.x % 49 > 0 && tile.y % 49 > 0;
    const room = { ...LANDMARKS, terrain: terrainAround(place), mineral: hasMineral ? tile : null };
    const buildings = { [structure]: [{ ...tile, rcl: 8 }] };
    const isOffered = nextSites(mockRoom(room), { buildings }).length === 1;
    expect(isOffered).toBe(objections(room, buildings).length === 0);
    verdicts.add(`${structure} ${isOffered}`);
  });
  fc.assert(property, SEEDED);
  expect(verdicts.size).toBe(2 * TYPES.length);
});

test("both let the same types share a tile, though a road that stands need not go for an obstacle", () => {
  const tile = { x: 10, y: 10, rcl: 8 };
  const types = TYPES.filter((type) => type !== "extractor");
  for (const standing of types) {
    const room = () => mockRoom(FIELD, { structures: [{ structureType: standing, x: 10, y: 10 }] });
    for (const added of types.filter((type) => type !== standing)) {
      const pair = [standing, added];
      const isPaved = standing === "road" && OBSTACLES.includes(added);
      const isSound = objections(FIELD, { [standing]: [tile], [added]: [tile] }).length === 0;
      const isOffered = nextSites(room(), { buildings: { [added]: [tile] } }).length === 1;
      expect([pair, isOffered]).toEqual([pair, isSound || isPaved]);
    }
  }
});
