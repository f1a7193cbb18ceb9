const { distanceMap, fillRoute, planRoom } = require("screeps-bastion");
const { tileInTheWay } = require("../support/in-the-way");
const { PLANNABLE, QUICK, ROOMY } = require("../support/plan-rooms");
const { neighbors, OBSTACLES } = require("../support/base");
const { range } = require("../support/tiles");
const { LiveWorld } = require("./live-world");

const DRAINED = ["spawn", "extension"];
const MOST_TICKS = 400;

function worldOf(room, { level = 8, types = DRAINED, fillers = [1600], options } = {}) {
  const plan = planRoom(room, { ...QUICK, ...options });
  const world = new LiveWorld(room, plan, level);
  const route = fillRoute(room, plan, { rcl: level });
  const tiles = [...new Map(route.map(({ x, y }) => [`${x} ${y}`, { x, y }])).values()];
  for (const spot of [...(level >= 4 ? [plan.spots.hub] : []), ...plan.spots.miners])
    world.addCreep(spot);
  fillers.forEach((capacity, index) => world.addCreep(tiles[index], capacity));
  for (const structure of world.all(...types)) structure.energy = 0;
  const fill = (base, creeps) =>
    creeps.filter(({ capacity }) => capacity).map((creep) => base.fill(creep));
  const empty = () => world.all(...types).filter((each) => each.energy < world.capacityOf(each));
  return Object.assign(world, {
    route,
    tiles,
    empty,
    fill: () => world.tick(fill),
    ticksToFill(between = () => {}) {
      for (let ticks = 1; ticks < MOST_TICKS; ticks++) {
        expect(world.fill()).toContain(true);
        if (empty().length === 0) return ticks;
        between(ticks);
      }
      throw new Error(`${empty().length} are still empty`);
    },
  });
}

describe.each(ROOMY)("in $name", (room) => {
  test("one filler takes about as long as the route, and then has nothing left", () => {
    const world = worldOf(room);
    expect(world.ticksToFill()).toBeLessThanOrEqual(1.15 * world.route.length);
    expect(world.fill()).toEqual([false]);
  });

  test("it goes round an idle creep on the route", () => {
    const world = worldOf(room);
    world.addCreep(tileInTheWay(room, world.plan));
    expect(world.ticksToFill()).toBeLessThan(1.6 * world.route.length);
  });

  test("two fillers share the work", () => {
    const world = worldOf(room, { fillers: [1600, 1600] });
    expect(world.ticksToFill()).toBeLessThan(0.8 * worldOf(room).ticksToFill());
  });

  test("before the storage, small ones take from whichever container has energy", () => {
    const world = worldOf(room, { level: 3, types: [...DRAINED, "tower"], fillers: [200, 100] });
    const [stocked, ...others] = world.all("container");
    for (const container of others) container.energy = 0;
    world.creeps = world.creeps.filter(({ capacity }) => capacity);
    stocked.energy = 2000;
    world.ticksToFill(
      () => (world.creeps = world.creeps.map((creep) => Object.assign(creep, { fatigue: 0 }))),
    );
    expect(stocked.energy).toBeLessThanOrEqual(200);
  });
});

const [HOME] = ROOMY;

test("a low tower comes first, and one that is nearly full last", () => {
  const world = worldOf(HOME);
  const [low, high] = world.all("tower");
  low.energy = 100;
  while (low.energy < 1000) world.fill();
  expect(world.empty().length).toBeGreaterThan(55);
  high.energy = 900;
  world.ticksToFill();
  expect(high.energy).toBe(900);
  for (let tick = 0; tick < 30; tick++) world.fill();
  expect(high.energy).toBe(1000);
});

test("what creeps shut off waits, holds nothing else up, and is filled once they have gone", () => {
  const world = worldOf(HOME);
  const target = world.all("extension").at(-1);
  const isOpen = (tile) => HOME.terrain[tile.y * 50 + tile.x] % 2 === 0;
  const crowd = neighbors(target)
    .filter(isOpen)
    .map((tile) => world.addCreep(tile));
  for (let tick = 0; tick < 250; tick++) expect(world.fill()).toEqual([true]);
  expect([world.empty().includes(target), world.empty().length < 15]).toEqual([true, true]);
  world.creeps = world.creeps.filter((creep) => !crowd.includes(creep));
  expect(world.ticksToFill()).toBeLessThan(80);
});

test.each(PLANNABLE.slice(10, 16))(
  "in $name, the filler never stops while three idle creeps leave something in reach",
  (room) => {
    const world = worldOf(room, { options: { effort: "normal" } });
    const [storage] = world.all("storage");
    const far = world.tiles.filter((tile) => range(tile, storage) > 1);
    for (const index of [9, 16, 23]) world.addCreep(far[index % far.length]);
    const blocking = [
      ...world.all(...OBSTACLES),
      ...world.creeps.filter(({ capacity }) => !capacity),
    ];
    const isWall = ({ x, y }) =>
      room.terrain[y * 50 + x] % 2 === 1 ||
      Math.min(x, y, 49 - x, 49 - y) === 0 ||
      blocking.some((each) => range(each, { x, y }) === 0);
    const steps = distanceMap(world.tiles[0], isWall);
    const isInReach = (target) => neighbors(target).some(({ x, y }) => steps.get(x, y) < Infinity);
    const filler = world.creeps.find(({ capacity }) => capacity);
    for (let round = 0; round < 15 && world.empty().some(isInReach); round++) {
      const places = new Set();
      for (let tick = 0; tick < 40; tick++, world.fill()) places.add(`${filler.x} ${filler.y}`);
      expect(places.size).toBeGreaterThan(1);
    }
  },
);

test("a filler that creeps shut in pushes on, so that a bot can have them swap places", () => {
  const world = worldOf(HOME, { fillers: [] });
  const filler = world.addCreep(world.tiles.at(-1), 1600);
  const crowd = neighbors(filler).map((tile) => world.addCreep(tile));
  const isPushing = (base, creeps) => {
    const move = jest.fn();
    base.fill({ ...creeps.find(({ capacity }) => capacity), move });
    return move.mock.calls.length === 1;
  };
  expect(Array.from({ length: 30 }, () => world.tick(isPushing))).not.toContain(false);
  world.creeps = world.creeps.filter((creep) => !crowd.includes(creep));
  world.ticksToFill();
});

test("an extension off the plan is filled, and a reset loads no more than the grids' module", () => {
  const world = worldOf(HOME);
  const [moved] = world.all("extension");
  const spot = world.tick(({ parking }) => parking[0]);
  Object.assign(moved, { x: spot.x, y: spot.y });
  world.settings = { sitesPerRoom: 0 };
  world.reset();
  world.tick((base) => base.links);
  world.tick();
  world.ticksToFill((ticks) => ticks % 30 === 0 && world.reset());
  expect([moved.energy, world.loadedModules <= 1]).toEqual([200, true]);
});

test("fillers that each carry a part of what a spawn lacks all go there at once", () => {
  const world = worldOf(HOME, { level: 1, fillers: [] });
  for (const container of world.all("container")) container.energy = 0;
  const tiles = world.tick(({ parking }) => parking.slice(0, 3));
  for (const tile of tiles) world.addCreep(tile, 100).energy = 100;
  const farthest = Math.max(...tiles.map((tile) => range(tile, world.all("spawn")[0])));
  world.fill();
  expect(world.ticksToFill()).toBeLessThanOrEqual(2 * farthest);
});

test("a filler spends what it has before it walks to a far container", () => {
  const world = worldOf(HOME, { level: 2, fillers: [] });
  const filler = world.addCreep(world.tiles[0], 400);
  filler.energy = 100;
  for (let tick = 0; tick < 6; tick++) world.fill();
  expect(world.all(...DRAINED).reduce((sum, { energy }) => sum + energy, 0)).toBe(100);
});

test("a fast filler's structures are drained first, and a walking filler takes them last", () => {
  const world = worldOf(HOME, { options: { stamps: "fastFiller" } });
  const isQuick = (each) => world.plan.spots.fillers.some((spot) => range(spot, each) <= 1);
  const quick = world.all(...DRAINED).filter(isQuick);
  const order = world.tick((base) => base.spawnOptions(quick[0]).energyStructures.map(isQuick));
  expect([quick.length > 10, order.lastIndexOf(true)]).toEqual([true, quick.length - 1]);
  while (!world.empty().every(isQuick)) world.fill();
  expect(world.empty()).toEqual(quick);
  world.ticksToFill();
});

test("without energy anywhere, a filler has work left and waits", () => {
  const world = worldOf(HOME);
  for (const store of world.all("storage", "terminal", "container")) store.energy = 0;
  for (let tick = 0; tick < 20; tick++) expect(world.fill()).toEqual([true]);
  world.all("terminal")[0].energy = 50_000;
  expect(world.ticksToFill()).toBeLessThan(2 * world.route.length);
});
