// tests/cpp/plan/signature_test.cpp holds the native build to the same numbers, with the same options
// in C++'s terms. After a deliberate change, run this file with SIGN=1 to write them anew.
const fs = require("node:fs");
const rooms = require("../../fixtures/rooms.json").slice(0, 7);

const FILE = require.resolve("../../fixtures/plan-signature.txt");
const EFFORT = 24;
const ROOMS_PER_CASE = 3;

const builtBy = ({ buildings }, level) =>
  Object.fromEntries(
    Object.entries(buildings).map(([type, list]) => [type, list.filter(({ rcl }) => rcl <= level)]),
  );
const square = ({ x, y }, radius) => ({
  left: x - radius,
  top: y - radius,
  right: x + radius,
  bottom: y + radius,
});
const row = (y, ...xs) => xs.map((x) => ({ x, y }));

/** Each gets a quick plan of the same room, with another seed. */
const CASES = {
  default: () => ({ effort: undefined }),
  quick: () => ({ effort: "quick" }),
  longer: () => ({ effort: 130 }),
  seed: () => ({ seed: 4e9 }),
  priorities: () => ({ priorities: { ramparts: 0.5, refill: 2, haul: 3, towers: 0, upkeep: 4 } }),
  keptSpawn: (old) => ({ keep: { spawn: old.buildings.extension.slice(-1) } }),
  keptBase: (old) => ({ keep: builtBy(old, 6) }),
  standing(old) {
    const built = builtBy(old, 5);
    return {
      standing: { ...built, rampart: built.rampart.map((at) => ({ ...at, hits: 1e5 * at.x })) },
    };
  },
  avoid: (old) => ({ avoid: square(old.buildings.storage[0], 1) }),
  anchor: (old) => ({ anchor: old.buildings.extension[30] }),
  exits: () => ({ exits: { left: 0, top: 0, right: 0, bottom: 49 } }),
  encloseController: () => ({ enclose: "controller" }),
  encloseSources: () => ({ enclose: "sources" }),
  encloseMineral: () => ({ enclose: "mineral" }),
  encloseTiles: () => ({ enclose: { left: 22, top: 22, right: 27, bottom: 27 } }),
  fastFiller: () => ({ stamps: "fastFiller" }),
  stamp: () => ({
    stamps: {
      buildings: { tower: row(0, -1, 0), extension: row(0, 1), road: row(1, -1, 0, 1) },
      fillers: row(0, 2),
    },
  }),
  bunker: ({ buildings }) => ({ stamps: { buildings } }),
  nukeSpacing: () => ({ nukeSpacing: true }),
  walls: () => ({ walls: true }),
  limits: () => ({ limits: { extension: 80, nuker: 0, tower: { 3: 2, 8: 8 } } }),
  exitRoads: () => ({ exitRoads: true }),
  keyRamparts: () => ({ keyRamparts: true }),
  fortify: () => ({ fortify: true }),
  sourceExtensions: () => ({ sourceExtensions: true }),
};

const coordinatesOf = (positions) => positions.flatMap(({ x, y }) => [x, y]);

function numbersOf({ buildings, spots, inputLabs, figures }) {
  const { hub, mineralMiner, miners, upgraders, fillers } = spots;
  return [
    ...Object.values(buildings)
      .flat()
      .flatMap(({ x, y, rcl }) => [x, y, rcl]),
    ...coordinatesOf([hub, mineralMiner ?? [], miners, upgraders, fillers, inputLabs].flat()),
    ...[figures.ramparts, figures.haul, figures.towers, Math.round(1000 * figures.upkeep)],
  ];
}

function sign({ planRoom }) {
  let turn = 0;
  let refusals = 0;
  const lines = Object.entries(CASES).map(([name, optionsFor]) => {
    const numbers = Array.from({ length: ROOMS_PER_CASE }, () => {
      const room = rooms[turn++ % rooms.length];
      const options = optionsFor(planRoom(room, { effort: "quick", seed: 1 }));
      try {
        return numbersOf(planRoom(room, { effort: EFFORT, ...options }));
      } catch (error) {
        if (error.code !== "NO_FIT") throw error;
        refusals++;
        return coordinatesOf(error.positions);
      }
    });
    return `${name} ${numbers.flat().reduce((hash, value) => (Math.imul(hash, 31) + value) >>> 0, 0)}\n`;
  });
  return { text: lines.join(""), refusals };
}

test.each(["screeps-bastion", "screeps-bastion/legacy"])(
  "%s signs its plans as the native build does",
  (entry) => {
    const { text, refusals } = sign(require(entry));
    if (process.env.SIGN) fs.writeFileSync(FILE, text);
    expect(text).toBe(fs.readFileSync(FILE, "utf8"));
    expect(refusals).toBeLessThan(ROOMS_PER_CASE);
  },
);
