const { FIELD, SPAWN, fieldWorld, planOf, ring, row } = require("./field");
const { World, at } = require("./world");

const ROADS = row("road", 40, 30);
const PLAN = planOf([
  SPAWN,
  at("tower", 22, 22, { rcl: 3 }),
  ...row("extension", 5, 32, { rcl: 2 }),
  ...ROADS,
]);
const counts = (world) => world.places.map(({ sites }) => sites.length);
const sum = (numbers) => numbers.reduce((one, other) => one + other, 0);

function claim(world, state) {
  const place = world.add({ ...FIELD, name: `W${world.places.length}N1` }, state);
  world.setPlan(PLAN, place.name);
  return place;
}

/** Rooms at level 2 in which nobody builds. */
function idleWorld(count, settings = {}) {
  const world = Object.assign(new World(), { builds: false, settings, readingMs: 0 });
  for (let index = 0; index < count; index++) claim(world, { level: 2, structures: [SPAWN] });
  return world;
}

test.each([
  [{}, 10],
  [{ sitesPerRoom: 3 }, 3],
  [{ sitesPerRoom: 0 }, 0],
  [{ sitesPerRoom: Infinity }, 45],
])("with %j a room has %i sites, the most useful first", (settings, count) => {
  const world = idleWorld(1, settings);
  expect(world.tick(5).state).toBe("building");
  const types = [...Array(5).fill("extension"), ...Array(40).fill("road")];
  expect(world.home.sites.map(({ structureType }) => structureType)).toEqual(types.slice(0, count));
});

test.each([10, 13, 40])(
  "%i rooms share evenly, and leave ten places to the player's code",
  (count) => {
    const world = idleWorld(count);
    world.tick(8);
    expect(sum(counts(world))).toBe(90);
    expect(Math.max(...counts(world)) - Math.min(...counts(world))).toBeLessThanOrEqual(1);
    const orders = world.orders.length;
    world.tick(5);
    expect(world.orders).toHaveLength(orders);
  },
);

test("rooms that get their turns one after another end with even shares too", () => {
  const world = Object.assign(idleWorld(40), { readingMs: 1 });
  world.tick(2);
  expect(counts(world)).toContain(0);
  world.tick(40);
  expect(sum(counts(world))).toBe(90);
  expect(new Set(counts(world))).toEqual(new Set([2, 3]));
});

test("the player's sites elsewhere count", () => {
  const world = idleWorld(4);
  world.sitesElsewhere = 70;
  world.tick(3);
  expect(counts(world)).toEqual([5, 5, 5, 5]);
});

test("a new room gets its spawn at once, and then its share", () => {
  const world = idleWorld(9);
  world.tick(5);
  const fresh = claim(world, { level: 2, structures: [] });
  world.tick();
  expect(fresh.sites[0]).toEqual(SPAWN);
  world.tick(5);
  expect(counts(world)).toEqual(Array(10).fill(9));
});

test("where three rooms hold all 100, a road gives way to a first spawn, but none that was begun", () => {
  const world = idleWorld(3);
  world.places.forEach((place, index) => {
    place.sites = ROADS.slice(0, index === 0 ? 34 : 33).map((road) => ({
      ...road,
      progress: index === 2 ? 0 : 5,
    }));
  });
  const fresh = claim(world, { level: 1, structures: [] });
  world.tick(2);
  expect(fresh.sites[0]).toEqual(SPAWN);
  world.tick(5);
  expect(new Set(world.ordersOf("remove").map(({ room }) => room))).toEqual(new Set(["W2N1"]));
});

test("a first tower takes the place of one of its own room's roads", () => {
  const world = idleWorld(1);
  world.tick(2);
  world.home.level = 3;
  world.tick();
  expect(world.home.sites.map(({ structureType }) => structureType)).toContain("tower");
  expect(counts(world)).toEqual([10]);
});

test("the player's own sites are never withdrawn", () => {
  const world = idleWorld(1);
  world.home.sites = [...row("road", 40, 40), ...row("road", 40, 41), ...row("road", 20, 42)];
  claim(world, { level: 1, structures: [] });
  world.tick(5);
  expect([world.orders, world.statuses.W1N1.state]).toEqual([[], "building"]);
});

test("a second call in a tick gives no further orders", () => {
  const world = idleWorld(2);
  world.run(({ tendRooms }) => [tendRooms(), tendRooms()]);
  expect([counts(world), world.home.refused]).toEqual([[10, 10], undefined]);
});

test("what is destroyed is built again", () => {
  const world = fieldWorld({ planned: ROADS });
  world.tickUntilIdle();
  world.tick(3);
  world.home.structures.pop();
  expect(world.tick()).toMatchObject({
    state: "building",
    energyLeft: 300,
    progress: 1 - 300 / (15_000 + 40 * 300),
  });
  expect(world.tickUntilIdle().state).toBe("done");
});

describe("ramparts", () => {
  const planned = ring("rampart", SPAWN, 5);

  test("that nobody repairs take few sites, are reported once, and go on when repairs begin", () => {
    const world = fieldWorld({ planned });
    world.repairs = false;
    for (let round = 0; round < 10; round++) {
      world.tick(100);
      world.reset();
    }
    expect(world.ordersOf("place").length).toBeLessThanOrEqual(10);
    expect(world.logs).toEqual([expect.stringMatching(/rampart at .*repair/)]);
    world.repairs = true;
    world.tick(150);
    expect([world.tick().state, world.home.all("rampart").length]).toEqual(["done", 40]);
  });

  test("wait for repairs four at a time", () => {
    const world = fieldWorld({ planned });
    world.repairs = false;
    expect([world.tick(20).state, world.home.all("rampart").length]).toEqual(["building", 4]);
    world.home.all("rampart")[0].hits = 801;
    world.tick(3);
    expect(world.home.all("rampart")).toHaveLength(5);
  });

  test("that attackers break are placed again at once", () => {
    const world = fieldWorld({ planned });
    world.tickUntilIdle();
    world.tick(2);
    world.home.structures.splice(5, 3);
    world.tick();
    expect(world.home.sites).toHaveLength(3);
  });
});
