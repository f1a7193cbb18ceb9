// The layouts that players have in their bots' code, and links that went through other hands.
const fs = require("node:fs");
const fc = require("fast-check");
const { compressToEncodedURIComponent } = require("lz-string");
const { findPlan, readPlan, readRooms, writePlan } = require("screeps-bastion/formats");
const { forAll } = require("../support/arbitraries");
const { expectFailure } = require("../support/expectations");
const { ROOM } = require("./samples");

const fixture = (name) => fs.readFileSync(require.resolve(`../../fixtures/formats/${name}`));
const listed = ({ buildings }) =>
  Object.entries(buildings).flatMap(([type, list]) =>
    list.map(({ x, y, rcl }) => [type, x, y, rcl].join(" ").trim()),
  );
const LEVELED = [
  "spawn 21 21 1",
  "extension 20 20 2",
  "extension 22 20 2",
  "extension 20 22 3",
  "tower 22 22 3",
];

describe("a layout by level", () => {
  test("that lists what is added has those levels", () => {
    expect(listed(readPlan(fixture("by-level.ts.txt")))).toEqual(LEVELED);
  });

  test.each(["data: {anchor: {'x': 25, 'y': 25}}", "anchor: [25, 25]"])(
    "that lists all that stands, beside %s, is its last level",
    (beside) => {
      const code = `import {Layout} from './layout';
        export const RADIUS = 6;
        export const bunker: Layout<number> = {
          ${beside},
          1   : {name: 'level 1: a spawn', buildings: {spawn: {pos: [{x: 21, y: 21}]}}},
          // 2: the container goes again.
          2: {buildings: {spawn: [[21, 21]], container: [[22, 22]], extension: [[20, 20], [22, 20]]}},
          3: {buildings: {
            [STRUCTURE_SPAWN]: [[21, 21]], tower: [[22, 22]], extension: [[20, 22], [20, 20], [22, 20]],
          }},
        } as const;`;
      expect(listed(readPlan(code))).toEqual(LEVELED);
    },
  );

  test("may name its levels and its room", () => {
    const plan = readPlan(
      '{"room": "w1n1", "RCL 1": {"spawn": [[21, 21]]}, "rcl2": {"road": [[5, 5]]}}',
    );
    expect([plan.name, ...listed(plan)]).toEqual(["W1N1", "spawn 21 21 1", "road 5 5 2"]);
  });

  test("names the level of a mistake", () => {
    const read = () => readPlan("{1: {spawn: [[1, 1]]}, 2: {extensoin: [[2, 2]]}}");
    expectFailure(read, "INVALID_INPUT", /level 2 has "extensoin"/);
  });

  test("of any structures gives each the first level that lists it", () => {
    const tile = fc.record({ x: fc.nat(49), y: fc.nat(49), rcl: fc.integer({ min: 1, max: 8 }) });
    const tiles = fc.uniqueArray(tile, { minLength: 1, selector: ({ x, y }) => 50 * y + x });
    forAll(fc.tuple(tiles, fc.boolean()), 100, ([extension, listsAll]) => {
      const listAt = (level) =>
        extension.filter(({ rcl }) => rcl === level || (listsAll && rcl < level));
      const levels = [1, 2, 3, 4, 5, 6, 7, 8].map(
        (level) =>
          `${level}: {extension: ${JSON.stringify(listAt(level).map(({ x, y }) => [x, y]))}}`,
      );
      const { buildings } = readPlan(`module.exports = {${levels.join(",\n")}};`);
      expect(listed({ buildings }).sort()).toEqual(listed({ buildings: { extension } }).sort());
      return extension.length > 2;
    });
  });
});

test("the 63 planner's structMap is a plan for its room", () => {
  const plan = readPlan(fixture("struct-map.json"));
  expect([plan.name, ...listed(plan)]).toEqual([
    "W1N1",
    ...LEVELED.map((each) => each.slice(0, -2)),
  ]);
});

describe("a share link", () => {
  test("that was shared again is its newer plan, and two links stay two", () => {
    const link = String(fixture("shared-again.txt")).trim();
    expect(listed(readPlan(link))).toEqual(["spawn 22 21"]);
    expectFailure(() => readPlan(`${link}\n${link}`), "INVALID_INPUT", /2 plans/);
  });

  test("of any text is read whole, and refused wherever it is cut", () => {
    forAll(
      fc.tuple(fc.string({ unit: "grapheme", maxLength: 200 }), fc.nat()),
      200,
      ([title, cut]) => {
        const name = `_${title.repeat(3)}`;
        const data = compressToEncodedURIComponent(JSON.stringify({ name, buildings: {} }));
        expect(findPlan(`share=${data}`).name).toBe(name);
        const short = data.slice(0, cut % (data.length - 3));
        expectFailure(() => findPlan(`share=${short}`), "UNSUPPORTED_FORMAT", /cut short/);
        return title.length > 0;
      },
    );
  });
});

test("a plan has the name of its room under any key, and keeps a title of its own", () => {
  const buildings = { spawn: [[5, 5]] };
  const nameIn = (fields) => readPlan(JSON.stringify({ ...fields, buildings })).name;
  expect([{ room: "W1N1" }, { roomName: "W1N1" }, { name: "my base" }].map(nameIn)).toEqual([
    "W1N1",
    "W1N1",
    "my base",
  ]);
  const titled = {
    ...JSON.parse(writePlan(ROOM, { buildings: {} }, "tools")),
    name: "my base",
    roomName: "W1N1",
  };
  expect(readRooms(JSON.stringify(titled))[0].name).toBe("W1N1");
});

const { terrain } = ROOM;
const wall = [{ x: 1, y: 1 }];
test.each([
  { name: "W1N1", terrain, sources: [] },
  { name: "W1N1", terrain, controller: null, sources: [] },
  { terrain, objects: [] },
  { rooms: [{ room: "W1N1", terrain, objects: [] }] },
  { W1N1: { serial: terrain, objects: [] } },
  { W1N1: terrain, W1N2: terrain.match(/.{50}/g) },
  { serial: terrain },
  { wall, swamp: wall },
  { terrain: { wall }, buildings: {} },
  {
    collections: [
      { name: "rooms.terrain", data: [{ room: "W1N1", terrain }] },
      { name: "rooms.objects", data: [] },
    ],
  },
])("terrain without objects is told so, in shape %#", (file) => {
  expectFailure(() => readRooms(JSON.stringify(file)), "INVALID_INPUT", /terrain with no objects/);
});
