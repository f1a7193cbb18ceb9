const fc = require("fast-check");
const { packPlan, planRoom, unpackPlan } = require("screeps-bastion");
const { assertProperty } = require("../support/arbitraries");
const { livedIn } = require("../support/lived-in");
const { QUICK, ROOMY } = require("../support/plan-rooms");
const { World, key, pathsOf } = require("./world");

const [HOME] = ROOMY;
const { name } = HOME;
const OTHER_PLAN = planRoom(HOME, { ...QUICK, seed: 9 });
const PACKED = packPlan(OTHER_PLAN);
const CUT = PACKED.slice(0, -9);

const worldWith = (memory) => Object.assign(new World(HOME), { memory });

describe("a plan in the room's own memory", () => {
  test.each([{ plan: PACKED }, { base: { plan: PACKED } }])(
    "is taken over and left there (%#)",
    (own) => {
      const world = worldWith({ rooms: { [name]: own } });
      expect(world.planOf()).toEqual(OTHER_PLAN);
      expect([world.tickUntilIdle().state, world.hasLoadedWasm]).toEqual(["done", false]);
      expect([world.planOf(), world.memory.rooms[name]]).toEqual([OTHER_PLAN, own]);
      world.setPlan(null);
      expect(world.tick().state).toBe("planning");
    },
  );

  test.each([
    [null, []],
    [CUT, [expect.stringMatching(/Memory.rooms.* is damaged/)]],
  ])("that is none leaves the room to be planned (%#)", (plan, logs) => {
    const world = worldWith({ rooms: { [name]: { plan } } });
    expect([world.tickUntilIdle().state, world.logs, world.memory.rooms[name]]).toEqual([
      "done",
      logs,
      { plan },
    ]);
  });
});

test.each([
  ["", "text", (value) => value],
  ["", [1, 2], (value) => value],
  [".version", "one", (version) => ({ version })],
  [".rooms", 7, (rooms) => ({ version: 1, rooms })],
  [`.rooms.${name}`, "text", (record) => ({ version: 1, rooms: { [name]: record } })],
  ...[
    ["plan", CUT],
    ["plan", { spawn: [] }],
    ["inherited", "bp1.AAAA"],
    ["search", { saved: 5 }],
    [
      "search",
      { keep: PACKED, standing: PACKED, hits: [], saved: "bs1.AAAA", progress: 0, restarts: 0 },
    ],
    ["noFit", true],
    ["ramparts", { fresh: "none" }],
    ["rest", { counts: 3 }],
  ].map(([field, bad]) => [
    `.rooms.${name}.${field}`,
    bad,
    (value) => ({ version: 1, rooms: { [name]: { [field]: value } } }),
  ]),
])("damage in Memory.bastion%s is reported and set aside (%#)", (path, value, storeWith) => {
  const world = worldWith({ bastion: storeWith(value) });
  expect(world.tickUntilIdle().state).toBe("done");
  const where = `Memory.bastion${path}`;
  expect(world.memory.bastion.setAside).toEqual([{ where, value }]);
  expect(world.logs).toEqual([expect.stringContaining(`${where} is damaged`)]);
});

test("damage to one field costs neither the plan nor what was set aside before", () => {
  const world = worldWith({
    bastion: { version: 1, setAside: "old", rooms: { [name]: { plan: PACKED, logged: [] } } },
  });
  world.tick();
  expect(world.planOf()).toEqual(OTHER_PLAN);
  expect(world.memory.bastion.setAside).toEqual(["old", expect.objectContaining({ value: [] })]);
});

test("what a later release stored is left as it is", () => {
  const later = { version: 2, rooms: [] };
  const world = worldWith({ bastion: later });
  expect(world.tick(3)).toMatchObject({
    state: "noFit",
    error: expect.stringMatching(/update screeps-bastion/),
  });
  expect([world.memory.bastion, world.logs.length]).toEqual([later, 1]);

  const plan = PACKED.replace(/^bp\d/, "bp99");
  world.memory = { bastion: { version: 1, rooms: { [name]: { plan } } } };
  expect(world.tick(3).error).toMatch(/update screeps-bastion/);
  expect(world.memory.bastion.rooms[name].plan).toBe(plan);
});

test("deleting Memory.bastion plans anew", () => {
  const world = worldWith({});
  world.setPlan(PACKED);
  world.tick(2);
  world.memory = {};
  expect([world.tick().state, world.tickUntilIdle().state]).toEqual(["planning", "done"]);
});

describe("version 1, as it was first stored", () => {
  const stored = require("../../fixtures/memory-v1.json");
  const walled = { ...livedIn("walled-source"), name: "W1N1", rcl: 4 };
  const planning = { ...livedIn("own-base"), name: "W2N1" };
  const open = () =>
    Object.assign(new World(walled, planning), { memory: structuredClone(stored), time: 500 });

  test("opens whole: the plan stays, inherited walls go, and the search goes on", () => {
    const world = open();
    world.tick(150);
    world.tickUntilIdle();
    expect([world.memory.bastion.setAside, world.statuses.W1N1.state]).toEqual([
      stored.bastion.setAside,
      "done",
    ]);
    expect(world.planOf()).toEqual(unpackPlan(stored.bastion.rooms.W1N1.plan));
    expect(world.ordersOf("destroy").map(key)).toContainEqual(
      expect.stringMatching(/^constructedWall 37/),
    );
    expect(world.planOf("W2N1").buildings.storage).toEqual([{ x: 34, y: 41, rcl: 4 }]);
  });

  test("with anything in any place, tendRooms does not throw and every room gets a plan", () => {
    const junk = fc.jsonValue({ maxDepth: 2 });
    const property = fc.property(fc.constantFrom(...pathsOf(stored)), junk, (path, value) => {
      fc.pre(!(path.at(-1) === "version" && value > 1));
      const world = Object.assign(open(), { builds: false });
      path.slice(0, -1).reduce((holder, field) => holder[field], world.memory)[path.at(-1)] = value;
      world.tickWhile("planning");
      expect([world.statuses.W1N1.error, world.statuses.W2N1.error]).toEqual([
        undefined,
        undefined,
      ]);
    });
    assertProperty(property, 40);
  });
});

test.each([
  [({ setPlan }) => setPlan(undefined, null), /^roomName must be/],
  [({ getPlan }) => getPlan("__proto__"), /^roomName must be/],
  [({ setPlan }) => setPlan(name), /^plan must be/],
  [({ setPlan }) => setPlan(name, CUT), /damaged/],
  [({ setPlan }) => setPlan(name, { buildings: { roads: [] } }), /unknown key "roads"/],
])("a wrong call is refused, and the plan stays (%#)", (call, message) => {
  const world = worldWith({});
  world.setPlan(PACKED);
  world.run((bastion) => expect(() => call(bastion)).toThrow(message));
  expect(world.planOf()).toEqual(OTHER_PLAN);
  expect(world.planOf("constructor")).toBeNull();
});
