// A room in which nothing changes, after a global reset.

const { SPAWN, fieldWorld, planOf, ring, row } = require("./field");
const { DONE, at } = require("./world");

const ROADS = row("road", 10, 30);

function restingWorld() {
  const world = fieldWorld({ planned: [...ROADS, at("tower", 22, 22, { rcl: 8 })] });
  world.home.level = 2;
  world.tickUntilIdle();
  world.tick(3);
  world.reset();
  return world;
}

test("its plan is not opened until the room is due to be examined", () => {
  const world = restingWorld();
  const record = world.memory.bastion.rooms[world.home.name];
  // Damage that keeps the length and the checksum shows only to one who unpacks the plan.
  record.plan = `bp1.${"A".repeat(record.plan.length - 10)}${record.plan.slice(-6)}`;
  expect([world.tick(100), world.logs]).toEqual([DONE, []]);
  world.tick(151);
  expect(world.logs).toContainEqual(expect.stringMatching(/plan is damaged/));
});

test.each([
  ["a lost road", (world) => world.home.structures.pop()],
  ["a new level", (world) => (world.home.level = 8)],
  ["a new plan", (world) => world.setPlan(planOf([SPAWN, ...row("road", 10, 32)]))],
])("%s wakes it in the next tick", (_, change) => {
  const world = restingWorld();
  expect(world.tick()).toEqual(DONE);
  change(world);
  expect(world.tick().state).toBe("building");
});

test.each([
  ["is walled in", { structures: ring("constructedWall", SPAWN, 3) }, "blocked"],
  [
    "builds beside old walls",
    { structures: row("constructedWall", 9, 40), planned: ROADS },
    "building",
  ],
  [
    "holds its jobs back",
    { structures: row("constructedWall", 9, 40), planned: ROADS, priority: () => null },
    "blocked",
  ],
  ["awaits a nuke", { nukes: [SPAWN] }, "building"],
])(
  "a room that %s loads no module while nothing changes, also after a reset",
  (_, { nukes = [], ...state }, expected) => {
    const world = Object.assign(fieldWorld(state), { builds: false });
    world.home.nukes = nukes;
    const status = world.tick(3);
    expect([status.state, world.hasLoadedWasm]).toEqual([expected, true]);
    world.reset();
    expect([world.tick(300), world.hasLoadedWasm]).toEqual([status, false]);
  },
);
