const { range } = require("../support/tiles");
const { checkPlan, planRoom } = require("screeps-bastion");
const { thrownBy } = require("../support/expectations");
const { rooms } = require("../support/fixtures");
const { PLANNABLE, QUICK, ROOMY } = require("../support/plan-rooms");
const { FIELD, SPAWN, fieldWorld, planOf, row } = require("./field");
const { World, at, key } = require("./world");

const [HOME] = ROOMY;
const CRAMPED = rooms.find((room) => !PLANNABLE.includes(room));
const USUAL = planRoom(HOME, QUICK);
const totalProgress = (world) =>
  Object.values(world.statuses).reduce((sum, { progress }) => sum + progress, 0);

function slowWorld(...fixtures) {
  return Object.assign(new World(...fixtures), { settings: { options: { effort: 40 } } });
}

test.each([1, 0])(
  "the budget is for all rooms together, where a reading of the clock takes %i ms",
  (readingMs) => {
    const world = Object.assign(slowWorld(...PLANNABLE.slice(0, 5)), { readingMs });
    for (let tick = 1; tick <= 10; tick++) {
      world.tick();
      expect(totalProgress(world) * 40).toBeLessThanOrEqual(10 * tick);
    }
    for (const { progress } of Object.values(world.statuses)) expect(progress).toBeGreaterThan(0);
  },
);

test("a budget that is left over goes to the next room", () => {
  const world = new World(...ROOMY);
  world.settings.cpu = 1000;
  world.tick();
  expect(Object.values(world.statuses).map(({ state }) => state)).toEqual(
    Array(3).fill("building"),
  );
});

test("planning waits for a low bucket, and says so once", () => {
  const world = Object.assign(new World(HOME), { bucket: 300 });
  expect([world.tick(5), world.hasLoadedWasm]).toEqual([
    { state: "planning", progress: 0, energyLeft: 0, blockers: [] },
    false,
  ]);
  expect(world.logs).toEqual([expect.stringMatching(/bucket/)]);
  world.bucket = undefined;
  expect(world.tickUntilIdle().state).toBe("done");
});

test("it ends with the same plan through resets, timeouts, new walls and any order of find", () => {
  const world = slowWorld(HOME);
  const { buildings } = planRoom(HOME, { effort: 40 });
  const isClear = (wall) =>
    Object.values(buildings)
      .flat()
      .every((each) => range(each, wall) > 1);
  const walls = row("constructedWall", 40, 2).filter(isClear);
  world.shuffle = (list) => (world.time % 2 === 0 ? list.reverse() : list);
  for (let last = -1; world.tick().state === "planning"; last = totalProgress(world)) {
    expect(totalProgress(world)).toBeGreaterThan(last);
    world.home.structures.push(walls.pop());
    if (world.time % 3 === 0) world.reset();
    else world.run(({ tendRooms }) => tendRooms(world.settings), { timesOut: true });
  }
  expect(world.planOf().buildings).toEqual(buildings);
});

test("it ends though the options differ in every tick", () => {
  const world = slowWorld(HOME);
  world.settings.options = () => ({ effort: 40, seed: world.time });
  world.tickWhile("planning");
  expect(checkPlan(HOME, world.planOf())).toEqual([]);
});

test("a spawn that is placed meanwhile is kept, but one that moves for ever does not hold it up", () => {
  const spawns = USUAL.buildings.extension.map(({ x, y }) => at("spawn", x, y));
  const world = Object.assign(slowWorld(HOME), { builds: false });
  world.tick(2);
  world.home.sites = [spawns[0]];
  world.tickWhile("planning");
  expect(world.planOf().buildings.spawn[0]).toEqual({ x: spawns[0].x, y: spawns[0].y, rcl: 1 });

  world.setPlan(null);
  while (world.tick().state === "planning") world.home.sites = [spawns.pop()];
  expect(spawns.length).toBeGreaterThan(30);
});

test("the options may depend on the room, and replace what is kept", () => {
  const world = new World(...ROOMY);
  const [{ x, y }] = USUAL.buildings.extension;
  world.home.structures = [at("spawn", x, y)];
  world.settings.options = ({ name }) => ({
    ...QUICK,
    walls: name !== HOME.name,
    standing: {},
    keep: {},
  });
  world.tickWhile("planning");
  expect(world.planOf()).toEqual(USUAL);
  expect(world.planOf(ROOMY[1].name)).toEqual(planRoom(ROOMY[1], { ...QUICK, walls: true }));
});

describe("a room without a plan", () => {
  test("says why, once, and is not tried again after a reset or for a new road", () => {
    const world = new World(CRAMPED);
    const { message } = thrownBy(() => planRoom(CRAMPED, QUICK));
    expect(world.tickUntilIdle()).toEqual({
      state: "noFit",
      progress: 0,
      energyLeft: 0,
      blockers: [],
      error: message,
    });
    world.reset();
    world.home.structures.push(at("road", 25, 25));
    expect([world.tick(150).state, world.hasLoadedWasm]).toEqual(["noFit", false]);
    expect(world.logs).toEqual([`screeps-bastion: ${CRAMPED.name} has no plan: ${message}`]);
  });

  test("is tried again when the options change", () => {
    const world = new World(HOME);
    world.settings.options.avoid = { left: 0, top: 0, right: 49, bottom: 49 };
    expect(world.tickUntilIdle().error).toMatch(/option avoid/);
    world.tick(3);
    world.settings.options = QUICK;
    expect(world.tickUntilIdle().state).toBe("done");
  });

  test("is tried again when the spawn at fault goes", () => {
    const terrain = [...FIELD.terrain].map((_, index) =>
      Number(
        Math.abs((index % 50) - 5) <= 1 &&
          Math.abs(Math.floor(index / 50) - 15) <= 1 &&
          index !== 15 * 50 + 6,
      ),
    );
    const world = new World();
    world.add({ ...FIELD, terrain: terrain.join("") }, { structures: [at("spawn", 6, 15)] });
    expect(world.tickUntilIdle().error).toMatch(/kept spawn.*\(6, 15\)/);
    world.home.structures = [];
    expect(world.tickUntilIdle().state).toBe("done");
  });
});

test.each([
  ["a wrong option", () => ({ effort: "<script>" }), /effort must be/],
  [
    "options that contradict the room",
    ({ controller }) => ({ keep: { tower: [controller] } }),
    /keep has a structure/,
  ],
  ["a function that throws", () => ({}).missing.key, /Cannot read/],
])("%s is one room's trouble, and is logged once as text", (_, optionsOf, message) => {
  const world = new World(...ROOMY);
  world.settings.options = (room) => (room.name === HOME.name ? optionsOf(room) : QUICK);
  expect(world.tickUntilIdle()).toMatchObject({
    state: "noFit",
    error: expect.stringMatching(message),
  });
  expect(Object.values(world.statuses).map(({ state }) => state)).toEqual([
    "noFit",
    "done",
    "done",
  ]);
  world.reset();
  world.tick(3);
  expect(world.logs).toEqual([expect.not.stringMatching(/[<>]/)]);
  world.settings.options = QUICK;
  expect(world.tickUntilIdle().state).toBe("done");
});

test.each([
  [{ cpu: -1 }, /^cpu must be/],
  [{ sitesPerRoom: 1.5 }, /^sitesPerRoom must be/],
  [{ demolish: true }, /^demolish must be "foreign" or "none" or "all"/],
  [{ options: "quick" }, /^options must be/],
  [{ priority: 5 }, /^priority must be a function/],
  [{ draw: 1 }, /^draw must be/],
  [{ effort: "quick" }, /^settings has the unknown key "effort"/],
])("the settings %j are refused", (settings, message) => {
  expect(() => Object.assign(new World(HOME), { settings }).tick()).toThrow(message);
});

describe("options that change once a room has its plan", () => {
  let calls = 0;
  const said = (what) =>
    expect.stringMatching(new RegExp(`keeps its plan.*${what}.*setPlan\\("${HOME.name}", null\\)`));

  test.each([
    [{ ...QUICK, walls: true }, "changed: walls"],
    [{ ...QUICK, limits: { nuker: 0 }, stamps: "fastFiller" }, "changed: limits, stamps"],
    [undefined, "changed: effort"],
    [() => ({ ...QUICK, seed: ++calls }), "changed: seed"],
    [{ effort: "fast" }, "wrong: effort must be"],
  ])("are said once, and the plan stays (%#)", (options, what) => {
    const world = new World(HOME);
    world.tickUntilIdle();
    world.settings = { options };
    world.tick(20);
    world.reset();
    expect([world.tick(20).state, world.planOf(), world.logs]).toEqual([
      "done",
      USUAL,
      [said(what)],
    ]);
  });

  test("are not said where they mean the same, or once the room is planned anew", () => {
    const world = new World(HOME);
    world.tickUntilIdle();
    world.settings = { options: { walls: false, effort: 8, standing: { road: [{ x: 9, y: 9 }] } } };
    world.tick(20);
    world.settings = { options: { ...QUICK, walls: true } };
    world.setPlan(null);
    world.tickUntilIdle();
    expect([world.tick(20).state, world.logs]).toEqual(["done", []]);
  });
});

test("a stored plan is built without WebAssembly", () => {
  const world = new World(HOME);
  world.tickWhile("planning");
  world.reset();
  expect([world.growTo(8).state, world.hasLoadedWasm]).toEqual(["done", false]);
});

test("draw shows the level and marks the blockers, and replays only its own picture", () => {
  const world = fieldWorld({
    planned: [at("tower", 25, 25), at("lab", 31, 33, { rcl: 6 })],
    structures: [at("link", 25, 25)],
    level: 5,
    draw: true,
  });
  world.run(({ tendRooms }) => {
    world.home.drawn = "the player's\n";
    tendRooms(world.settings);
  });
  const first = world.home.drawn.replace("the player's\n", "");
  expect(first).toMatch(/circle \[25,25,.*#ff4040/);
  expect(first).not.toContain("[31,33");
  world.tick();
  expect(world.home.drawn).toBe(first);
  world.growTo(6);
  expect(world.home.drawn).toContain("[31,33");
});

test("a plan without levels gets them, so that level 1 has no roads", () => {
  const world = new World(HOME);
  const bare = Object.entries(USUAL.buildings).map(([type, list]) => [
    type,
    list.map(({ x, y }) => ({ x, y })),
  ]);
  world.setPlan({ buildings: Object.fromEntries(bare) });
  world.tickUntilIdle();
  expect(world.home.structures.map(({ structureType }) => structureType)).toEqual(["spawn"]);
  expect(checkPlan(HOME, world.planOf())).toEqual([]);
});

test("setPlan replaces the plan, and with null asks for one around what stands", () => {
  const world = fieldWorld({ planned: [at("tower", 22, 22)], options: QUICK });
  world.tickUntilIdle();
  world.setPlan(planOf([SPAWN, at("tower", 24, 24)]));
  world.tickUntilIdle();
  expect(world.home.all("tower").map(key)).toEqual(["tower 22 22", "tower 24 24"]);
  world.setPlan(null);
  expect(world.planOf()).toBeNull();
  world.tickWhile("planning");
  expect(world.planOf().buildings.spawn[0]).toEqual({ x: 20, y: 20, rcl: 1 });
});
