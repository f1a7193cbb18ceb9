// `cpu` covers all of a tick's work. In these worlds a reading of the clock is what takes time.

const { colonyWorld } = require("./colony-world");
const { FIELD, SPAWN, planOf, row } = require("./field");
const { World, at } = require("./world");

const ROADS = row("road", 3, 30);
const TOWER = at("tower", 22, 22, { rcl: 3 });
const ROOMS = 30;

/** Finished rooms, just after a global reset, in which each turn takes 2 ms. */
function finishedWorld() {
  const world = Object.assign(new World(), { settings: {}, readingMs: 0 });
  for (let index = 0; index < ROOMS; index++) {
    const { name } = world.add({ ...FIELD, name: `W${index}N1` }, { level: 3, structures: [] });
    world.setPlan(planOf([SPAWN, TOWER, ...ROADS]), name);
  }
  world.tick(40);
  Object.assign(world, { builds: false, readingMs: 2 }).reset();
  return world;
}

const roomsWithSites = (world) => world.places.filter(({ sites }) => sites.length > 0);
const statesOf = (world) => new Set(Object.values(world.statuses).map(({ state }) => state));
const lose = (place, type) =>
  (place.structures = place.structures.filter(({ structureType }) => structureType !== type));

test("rooms that have all changed take turns within cpu, and each gets one", () => {
  const world = finishedWorld();
  for (const place of world.places) lose(place, "road");
  let ticks = 0;
  for (; roomsWithSites(world).length < ROOMS; ticks++) {
    world.tick();
    // The last turn may end late, and then the clock is read once more.
    expect(world.used).toBeLessThanOrEqual(10 + 2 * world.readingMs);
    expect(ticks).toBeLessThan(2 * ROOMS);
  }
  expect(ticks).toBeGreaterThan(ROOMS / 5);
});

test("a higher cpu serves them all in one tick", () => {
  const world = finishedWorld();
  world.settings.cpu = 400;
  for (const place of world.places) lose(place, "tower");
  world.tick();
  expect(roomsWithSites(world)).toHaveLength(ROOMS);
});

/** Homes of 400 structures that all stand, until the first loses its roads. */
function colonyThatLostRoads(homes) {
  const world = Object.assign(new World(), { builds: false, settings: {}, readingMs: 0 });
  const roads = Array.from({ length: 10 }, (_, y) => row("road", 40, 30 + y)).flat();
  for (let index = 0; index < homes; index++) {
    const structures = [SPAWN, ...roads];
    const { name } = world.add({ ...FIELD, name: `W${index}N1` }, { level: 3, structures });
    world.setPlan(planOf(structures), name);
  }
  world.tick(20);
  lose(world.home, "road");
  return world;
}

const sitesByTick = (world, ticks) =>
  Array.from({ length: ticks }, () => world.tick() && world.home.sites.length);

test("a large colony places fewer sites a tick, since the game takes longer for each", () => {
  expect([1, 21].flatMap((homes) => sitesByTick(colonyThatLostRoads(homes), 1))).toEqual([10, 2]);
});

test("where no site fits beside an examination, the two take ticks of their own", () => {
  const world = colonyThatLostRoads(30);
  world.settings.cpu = 4;
  const sites = sitesByTick(world, 8);
  expect(sites[0]).toBe(0);
  expect(sites.at(-1)).toBeGreaterThanOrEqual(3);
});

test("after a long look at the rooms, the first turn waits for one tick and no longer", () => {
  const ticksToASite = (readingMs) => {
    const world = Object.assign(colonyThatLostRoads(1), { readingMs });
    world.reset();
    return sitesByTick(world, 5).findIndex(Boolean);
  };
  expect(ticksToASite(6)).toBe(ticksToASite(5) + 1);
});

test("with cpu 0 every room is still built", () => {
  const world = finishedWorld();
  world.settings.cpu = 0;
  for (const place of world.places) lose(place, "tower");
  world.tick(4 * ROOMS);
  expect(roomsWithSites(world)).toHaveLength(ROOMS);
});

test("a room that has lost something goes before those that only have more to build", () => {
  const world = finishedWorld();
  for (const place of world.places) place.level = 4;
  lose(world.places.at(-1), "tower");
  world.tick();
  expect(roomsWithSites(world)).toEqual([world.places.at(-1)]);
});

test("a room that waits for its turn keeps its last state", () => {
  const world = finishedWorld();
  for (const place of world.places) place.level = 4;
  world.tick();
  expect(statesOf(world)).toEqual(new Set(["done"]));
});

test("after a global reset, a home whose mines have not changed opens nothing", () => {
  const world = colonyWorld();
  world.settle();
  const before = world.tick(10);
  expect(before.remotes.sources).toBeGreaterThan(0);
  // Damage that keeps the length and the checksum shows only to one who unpacks the remotes.
  const record = world.memory.bastion.rooms[world.home.name];
  record.remotes = `br1.${"A".repeat(record.remotes.length - 10)}${record.remotes.slice(-6)}`;
  world.reset();
  expect(world.tick(5)).toEqual(before);
  expect([world.hasLoadedWasm, world.memory.bastion.setAside]).toEqual([false, undefined]);
});

test("where the tick of a global reset is short of time, the mines are looked at in the next", () => {
  const world = colonyWorld();
  world.settle();
  world.work(world.remotesOf().sources[0]);
  world.readingMs = 6;
  const workingAfterReset = () => (world.reset(), world.tick().remotes.working);
  expect([workingAfterReset(), workingAfterReset()]).toEqual([0, 1]);
});
