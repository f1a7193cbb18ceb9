const fc = require("fast-check");
const { BastionError, nextSites, planRoom } = require("screeps-bastion");
const { CODES, FIND, LIMITS, mockRoom, structuresOf } = require("../support/live-room");
const { QUICK, ROOMY } = require("../support/plan-rooms");

const [HOME, OTHER] = ROOMY;
const PLAN = planRoom(HOME, QUICK);
const FIELD = {
  name: "field",
  terrain: "0".repeat(2500),
  controller: { x: 5, y: 5 },
  sources: [{ x: 5, y: 9 }],
};
const at = (structureType, x, y, more) => ({ structureType, x, y, ...more });
const key = ({ structureType, x, y }) => `${structureType} ${x} ${y}`;
const typesOf = (sites) => sites.map((site) => site.structureType);
const sitesElsewhere = (count) => ({ ...Array.from({ length: count }, () => ({})) });

function place(room, plan, options) {
  const sites = nextSites(room, plan, options);
  const refused = sites.filter(
    ({ x, y, structureType }) => room.createConstructionSite(x, y, structureType) !== CODES.OK,
  );
  expect(refused).toEqual([]);
  return sites;
}

function finish(room, plan) {
  while (place(room, plan).length > 0) room.completeSites();
  const standing = room.find(FIND.STRUCTURES).slice(1);
  return standing.map(({ structureType, pos }) => key(at(structureType, pos.x, pos.y)));
}

afterEach(() => {
  delete globalThis.Game;
  delete globalThis.CONTROLLER_STRUCTURES;
});

test("an empty room equals the plan at every level", () => {
  const room = mockRoom(HOME);
  for (let level = 1; level <= 8; level++) {
    room.controller.level = level;
    expect(finish(room, PLAN).sort()).toEqual(structuresOf(PLAN, level).map(key).sort());
  }
});

test("the game accepts every site, whatever stands and whichever room the plan is for", () => {
  const clutter = fc
    .tuple(fc.constantFrom(...structuresOf(PLAN)), fc.constantFrom(...Object.keys(LIMITS)))
    .chain(([{ x, y }, type]) => fc.boolean().map((my) => at(type, x, y, { my })));
  const some = fc.array(clutter, { maxLength: 60, size: "max" });
  const state = fc.record({ level: fc.integer({ min: 1, max: 8 }), structures: some, sites: some });
  fc.assert(
    fc.property(fc.constantFrom(HOME, OTHER), state, (fixture, given) => {
      const room = mockRoom(fixture, given);
      place(room, PLAN);
      room.completeSites();
      place(room, PLAN);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("spawns and towers come first, and a limit takes the front of the list", () => {
  const room = mockRoom(HOME);
  const all = nextSites(room, PLAN);
  expect(typesOf(all.slice(0, 9))).toEqual([...Array(3).fill("spawn"), ...Array(6).fill("tower")]);
  for (const limit of [0, 1, 20, Infinity]) {
    expect(nextSites(room, PLAN, { limit })).toEqual(all.slice(0, limit));
  }
});

test("what was destroyed is rebuilt", () => {
  const room = mockRoom(HOME, { structures: structuresOf(PLAN) });
  expect(nextSites(room, PLAN)).toEqual([]);
  const { x, y } = PLAN.buildings.tower[2];
  room.demolish(at("tower", x, y));
  expect(place(room, PLAN)).toEqual([at("tower", x, y)]);
  expect(nextSites(room, PLAN)).toEqual([]);
});

test("a rampart waits for the structure under it, but not for one of a later level", () => {
  const tile = { x: 20, y: 20 };
  const plan = { buildings: { tower: [{ ...tile, rcl: 5 }], rampart: [{ ...tile, rcl: 4 }] } };
  const tower = at("tower", 20, 20);
  const typesAt = (state) => typesOf(nextSites(mockRoom(FIELD, state), plan));
  expect(typesAt({ level: 4 })).toEqual(["rampart"]);
  expect(typesAt({ level: 5 })).toEqual(["tower"]);
  expect(typesAt({ sites: [tower] })).toEqual([]);
  expect(typesAt({ structures: [at("lab", 20, 20)] })).toEqual([]);
  expect(typesAt({ structures: [tower] })).toEqual(["rampart"]);
});

test.each([true, false])("a spawn off the plan counts, with my: %s", (my) => {
  const room = mockRoom(HOME, { level: 6, structures: [at("spawn", 1, 1, { my })] });
  expect(typesOf(place(room, PLAN))).not.toContain("spawn");
  room.controller.level = 7;
  expect(typesOf(place(room, PLAN))).toContain("spawn");
});

test("the server's own limits count", () => {
  globalThis.CONTROLLER_STRUCTURES = { ...LIMITS, tower: { 8: 2 } };
  expect(typesOf(place(mockRoom(HOME), PLAN)).filter((type) => type === "tower")).toHaveLength(2);
});

test("a room that is not the player's has no sites", () => {
  expect(nextSites(mockRoom(HOME, { my: false }), PLAN)).toEqual([]);
  expect(nextSites({ ...mockRoom(HOME), controller: undefined }, PLAN)).toEqual([]);
});

describe("the limit of 100", () => {
  test("road sites leave places for a spawn and towers", () => {
    globalThis.Game = { time: 1, constructionSites: sitesElsewhere(50) };
    const roads = nextSites(mockRoom(HOME), { buildings: { road: PLAN.buildings.road } });
    expect(roads).toHaveLength(41);
    const next = nextSites(mockRoom(OTHER), planRoom(OTHER, QUICK));
    expect(typesOf(next)).toEqual([...Array(3).fill("spawn"), ...Array(6).fill("tower")]);
  });

  test("rooms share it within a tick, and asking again takes nothing", () => {
    globalThis.Game = { time: 1, constructionSites: sitesElsewhere(95) };
    const twin = mockRoom({ ...HOME, name: "twin" });
    expect(nextSites(mockRoom(HOME), PLAN, { limit: 3 })).toHaveLength(3);
    expect(nextSites(mockRoom(HOME), PLAN, { limit: 3 })).toHaveLength(3);
    expect(nextSites(twin, PLAN)).toHaveLength(2);
    globalThis.Game.time++;
    expect(nextSites(twin, PLAN)).toHaveLength(5);
  });
});

test("another tool's plan needs no levels, and may hold anything with a pos", () => {
  const plan = { buildings: { spawn: [{ pos: { x: 9, y: 9 } }, { x: 11, y: 9 }] } };
  expect(nextSites(mockRoom(FIELD, { level: 1 }), plan)).toEqual([at("spawn", 9, 9)]);
});

test.each([
  [[HOME, PLAN], /^room must be a Room/],
  [[mockRoom(HOME), undefined], /^plan must be/],
  [[mockRoom(HOME), {}], /^plan.buildings must be/],
  [[mockRoom(HOME), { buildings: { roads: [] } }], /unknown key "roads"/],
  [[mockRoom(HOME), { buildings: { road: 3 } }], /^plan.buildings.road must be a list/],
  [[mockRoom(HOME), { buildings: { road: [null] } }], /^plan.buildings.road\[0\] must be/],
  [[mockRoom(HOME), { buildings: { road: [{ x: 50, y: 1, rcl: 1 }] } }], /road\[0\] is \(50, 1\)/],
  [[mockRoom(HOME), { buildings: { road: [{ x: 5, y: 1, rcl: 9 }] } }], /road\[0\].rcl must be/],
  [[mockRoom(HOME), PLAN, { limit: -1 }], /^limit must be/],
  [[mockRoom(HOME), PLAN, { max: 1 }], /unknown key "max"/],
])("bad input %# is named", (args, message) => {
  expect(() => nextSites(...args)).toThrow(BastionError);
  expect(() => nextSites(...args)).toThrow(message);
});
