const fc = require("fast-check");
const {
  checkPlan,
  createRemotePlanner,
  planRemotes,
  planRoom,
  resumeRemotePlanner,
} = require("screeps-bastion");
const { between, forAll } = require("../support/arbitraries");
const { isNear } = require("../support/base");
const { Colony, worldAround } = require("../support/colony");
const { expectFailure } = require("../support/expectations");
const { mockRoom } = require("../support/live-room");
const { QUICK } = require("../support/plan-rooms");

const WORLD = worldAround("W5N5");
const [HOME] = WORLD;
const PLAN = planRoom(HOME, QUICK);
const REMOTES = planRemotes(HOME, PLAN, WORLD);
const roomsOf = ({ rooms }) => Object.keys(rooms);
const changed = (name, change) =>
  WORLD.map((room) => (room.name === name ? { ...room, ...change(room) } : room));
const withTerrain =
  (digitAt) =>
  ({ terrain }) => ({
    terrain: [...terrain]
      .map((digit, index) => digitAt(index % 50, Math.floor(index / 50)) ?? digit)
      .join(""),
  });

function soundRemotes(world, options, plan = PLAN) {
  const remotes = planRemotes(world[0], plan, world, options);
  new Colony(world, plan, remotes).expectSound(options?.parts);
  return remotes;
}

test.each(["W5N5", "W0N0", "E0S0", "E0N1"])(
  "around %s, roads meet at the borders and the ledger adds up",
  (name) => {
    const world = worldAround(name, 2, name.charCodeAt(1) + name.charCodeAt(0));
    const plan = planRoom(world[0], QUICK);
    const remotes = soundRemotes(world, {}, plan);
    expect(remotes.sources.length).toBeGreaterThanOrEqual(5);
    expect(remotes.sources.reduce((sum, { net }) => sum + net, 0)).toBeCloseTo(remotes.net, 1);
    for (const { distance, carryParts } of remotes.sources)
      expect(carryParts).toBe(Math.ceil((2 * distance * 10) / 50));

    const added = remotes.rooms[name].buildings.road.map((road) => ({ ...road, rcl: 4 }));
    expect(
      checkPlan(world[0], {
        ...plan,
        buildings: { ...plan.buildings, road: [...plan.buildings.road, ...added] },
      }),
    ).toEqual([]);
    expect(added.filter((road) => isNear(road, [plan.spots.hub, ...plan.spots.miners], 0))).toEqual(
      [],
    );
  },
);

test("mines share their roads", () => {
  const steps = REMOTES.sources.reduce((sum, { distance }) => sum + distance, 0);
  expect(new Colony(WORLD, PLAN, REMOTES).roads.length).toBeLessThan(0.75 * steps);
});

test("any part of the world and any budget give a sound colony", () => {
  forAll(
    fc.tuple(fc.subarray(WORLD.slice(1), { minLength: 8 }), between(0, 700)),
    25,
    ([rooms, parts]) => soundRemotes([HOME, ...rooms], { parts }).sources.length > 1,
  );
});

test("with parts for one mine it takes the best, and with more it never earns less", () => {
  const nets = [0, 30, 70, 150, 300, 600].map((parts) => soundRemotes(WORLD, { parts }).net);
  expect(nets).toEqual([...nets].sort((one, other) => one - other));
  expect([nets[0], nets[2] > 0, nets[5] > nets[4]]).toEqual([0, true, true]);
  expect(planRemotes(HOME, PLAN, WORLD, { reach: 0 }).sources).toEqual([]);
});

describe("keeps out of a room", () => {
  const { room: name } = REMOTES.sources[0];

  test.each([
    ["that has keepers", changed(name, () => ({ keeperLairs: [{ x: 9, y: 9 }] })), {}],
    ["that is owned", changed(name, () => ({ owner: "somebody" })), {}],
    ["that is missing", WORLD.filter((room) => room.name !== name), {}],
    ["that is to be avoided", WORLD, { avoid: [name.toLowerCase()] }],
    [
      "whose exits do not meet the others'",
      changed(
        name,
        withTerrain((x, y) => (x % 49 === 0 || y % 49 === 0 ? Number(x + y !== 9) : undefined)),
      ),
      {},
    ],
  ])("%s", (_, world, options) => {
    const remotes = soundRemotes(world, options);
    expect(roomsOf(remotes)).not.toContain(name);
    expect(remotes.sources.length).toBeGreaterThan(0);
  });
});

test("goes around walls that split a room, or does without what lies behind them", () => {
  const split = withTerrain((x, y) =>
    x === 12 || y === 12 || x === 37 || y === 37 ? 1 : undefined,
  );
  const remotes = soundRemotes([
    HOME,
    ...WORLD.slice(1).map((room) => ({ ...room, ...split(room) })),
  ]);
  expect(remotes.net).toBeLessThan(REMOTES.net);
});

test("crosses a room without a controller, and mines none of its sources", () => {
  const isBeside = ({ name }) => /^(W5N[46]|W[46]N5)$/.test(name);
  const remotes = soundRemotes(
    WORLD.map((room) => (isBeside(room) ? { ...room, controller: undefined } : room)),
  );
  expect(remotes.sources.length).toBeGreaterThan(0);
  expect(remotes.sources.filter(({ room }) => isBeside({ name: room }))).toEqual([]);
});

test("leaves another home's sources and containers alone, and goes around obstacles", () => {
  const [first] = REMOTES.sources;
  const obstacles = REMOTES.rooms[first.room].buildings.road
    .slice(3, 6)
    .map(({ x, y }) => ({ x, y }));
  const remotes = soundRemotes(
    changed(first.room, () => ({ obstacles })),
    { taken: [first] },
  );
  expect(remotes.sources).not.toContainEqual(
    expect.objectContaining({ room: first.room, x: first.x, y: first.y }),
  );
  expect(
    remotes.rooms[first.room].buildings.road.filter((road) =>
      isNear(road, [...obstacles, first.container], 0),
    ),
  ).toEqual([]);
});

test("a miner does not block the corridor to another", () => {
  const pocket = withTerrain((x, y) =>
    Math.abs(x - 25) <= 2 && Math.abs(y - 3) <= 1 ? Number(x !== 25) : undefined,
  );
  const sources = [24, 26].map((x) => ({ x, y: 3 }));
  const below = WORLD.find(({ name }) => name === "W5N4");
  const remotes = soundRemotes([HOME, { ...below, ...pocket(below), sources }]);
  expect(remotes.sources).toHaveLength(2);
});

test("reuses the roads and containers that stand", () => {
  const first = planRemotes(HOME, PLAN, WORLD, { parts: 150 });
  const again = soundRemotes(WORLD, { parts: 150, standing: first.rooms });
  expect(again).toEqual(first);

  // Roads that a search would not lay by itself: those around some obstacles that have since gone.
  const { room } = REMOTES.sources[0];
  const obstacles = REMOTES.rooms[room].buildings.road.filter((_, index) => index % 4 === 3);
  const old = planRemotes(
    HOME,
    PLAN,
    changed(room, () => ({ obstacles })),
  );
  const isOld = (name) => (road) => isNear(road, old.rooms[name]?.buildings.road ?? [], 0);
  const newRoads = ({ rooms }) =>
    Object.entries(rooms).flatMap(([name, { buildings }]) =>
      buildings.road.filter((road) => !isOld(name)(road)),
    ).length;
  expect(newRoads(soundRemotes(WORLD, { standing: old.rooms }))).toBeLessThan(
    newRoads(REMOTES) / 2,
  );
});

test("takes the world in any order, as a function, or as the game's rooms", () => {
  const turned = WORLD.map((room) => ({ ...room, sources: [...room.sources].reverse() })).reverse();
  expect(planRemotes(HOME, PLAN, turned)).toEqual(REMOTES);
  expect(planRemotes(HOME, PLAN, (name) => WORLD.find((room) => room.name === name))).toEqual(
    REMOTES,
  );
  expect(
    planRemotes(
      mockRoom(HOME),
      PLAN,
      WORLD.map((room) => mockRoom(room, { my: false })),
    ),
  ).toEqual(REMOTES);
});

test("across ticks and resets, it ends with the same remotes", () => {
  let [saved, planner, steps] = [undefined, undefined, 0];
  do {
    planner = resumeRemotePlanner(HOME, PLAN, WORLD, saved).step(0);
    expect(planner.progress === 1).toBe(planner.done);
    saved = planner.save();
  } while (!planner.done && ++steps < 20);
  expect(steps).toBeGreaterThan(1);
  expect(planner.best).toEqual(REMOTES);

  const fresh = createRemotePlanner(HOME, PLAN, WORLD, { parts: 200 }).save();
  for (const text of [saved, saved.slice(0, -3), "bm1.", "x"])
    expect(resumeRemotePlanner(HOME, PLAN, WORLD, text, { parts: 200 }).save()).toBe(fresh);
});

test.each([
  [[{ ...HOME, name: "sim" }, PLAN, WORLD], /room.name must be a room's coordinates/],
  [[HOME, { buildings: {} }, WORLD], /no storage/],
  [[HOME, PLAN, undefined], /world must be a list/],
  [[HOME, PLAN, [{ name: "north" }]], /world\[0\].name/],
  [[HOME, PLAN, [{ name: "W5N4" }]], /W5N4.terrain must be/],
  [[HOME, PLAN, () => 7], /world\("W7N7"\) must be a room/],
  [[HOME, PLAN, WORLD, { parts: -1 }], /parts/],
  [[HOME, PLAN, WORLD, { reach: 6 }], /reach/],
  [[HOME, PLAN, WORLD, { avoid: "W5N4" }], /avoid must be a list/],
  [[HOME, PLAN, WORLD, { standing: { W5N4: [{ x: 50, y: 1 }] } }], /standing.W5N4.road\[0\]/],
])("refuses bad input %#", (args, cause) => {
  expectFailure(() => planRemotes(...args), "INVALID_INPUT", cause);
});

test("a road does not zigzag over an open border to save its tiles", () => {
  const isOpen = (x, y) => y % 49 !== 0;
  const corridor = withTerrain((x, y) => (x >= 48 && isOpen(x, y) ? "2" : "1"));
  const home = {
    ...HOME,
    ...withTerrain((x, y) => (x <= 1 && isOpen(x, y) ? "2" : undefined))(HOME),
  };
  const west = {
    ...corridor(HOME),
    name: "W6N5",
    controller: { x: 5, y: 5 },
    sources: [{ x: 47, y: 3 }],
  };
  const remotes = planRemotes(home, planRoom(home, QUICK), [home, west]);
  const ownSide = remotes.rooms.W6N5.buildings.road;
  expect(ownSide.length).toBeGreaterThan(0);
  expect(
    ownSide.filter(
      (road) =>
        ownSide.length > 1 &&
        !isNear(
          road,
          ownSide.filter((other) => other !== road),
          1,
        ),
    ),
  ).toEqual([]);
});
