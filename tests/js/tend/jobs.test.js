// The order of jobs, the setting `priority`, and what a status says of energy.

const { nextSites, planRoom } = require("screeps-bastion");
const { mockRoom } = require("../support/live-room");
const { QUICK, ROOMY } = require("../support/plan-rooms");
const { FIELD, SPAWN, fieldWorld, planOf, ring, row } = require("./field");
const { DONE, World, at, key } = require("./world");

const [HOME] = ROOMY;
const ROADS = row("road", 20, 30);
const EXTENSIONS = row("extension", 10, 32, { rcl: 4 });
const isRoad = ({ structureType }) => structureType === "road";
const typesOf = (pieces) => pieces.map(({ structureType }) => structureType);
const count = (type, pieces) => typesOf(pieces).filter((each) => each === type).length;

/** A room at level 3 whose ten places hold road sites that nobody builds. */
function worldOfRoadSites(settings = {}) {
  const planned = [...ROADS, ...EXTENSIONS, at("storage", 25, 25, { rcl: 4 })];
  const world = fieldWorld({ planned, level: 3, ...settings });
  world.builds = (site) => !isRoad(site);
  world.tick(3);
  expect(count("road", world.home.sites)).toBe(10);
  return world;
}

test("the storage comes after the extensions of the levels before it, and before all others", () => {
  const early = EXTENSIONS.slice(0, 3).map((each) => ({ ...each, rcl: 3 }));
  const planned = [...early, ...EXTENSIONS.slice(3, 5), at("storage", 25, 25, { rcl: 4 })];
  const world = Object.assign(fieldWorld({ planned, level: 4 }), { builds: false });
  world.tick(3);
  expect(typesOf(world.home.sites).join(" ")).toBe(
    "extension extension extension storage extension extension",
  );
});

describe("a better job", () => {
  test.each([0, 80, 85])(
    "takes the place of an idle road site, with %i sites elsewhere",
    (elsewhere) => {
      const world = worldOfRoadSites();
      world.sitesElsewhere = elsewhere;
      world.home.level = 4;
      for (let tick = 0; tick < 40; tick++) {
        world.tick();
        expect(world.home.sites.length).toBeLessThanOrEqual(10);
      }
      expect([
        count("extension", world.home.structures),
        count("storage", world.home.structures),
      ]).toEqual([10, 1]);
      expect(world.home.refused).toBeUndefined();
    },
  );

  test("gets it also where all 100 places are taken", () => {
    const world = Object.assign(worldOfRoadSites(), { builds: false, sitesElsewhere: 90 });
    world.home.level = 4;
    world.tick(15);
    expect(typesOf(world.home.sites)).toEqual(["storage", ...Array(8).fill("extension")]);
  });

  test("leaves the sites on which work has begun", () => {
    const world = worldOfRoadSites();
    const begun = world.home.sites.slice(3);
    for (const site of begun) site.progress = 1;
    world.builds = false;
    world.home.level = 4;
    world.tick(5);
    expect(world.home.sites).toEqual([
      ...begun,
      at("storage", 25, 25),
      ...EXTENSIONS.slice(0, 2).map(({ x, y }) => at("extension", x, y)),
    ]);
  });

  test("gets one place where the player's own sites fill the quota, and those stay", () => {
    const world = fieldWorld({
      planned: [...ROADS.map((road) => ({ ...road, rcl: 4 })), ...EXTENSIONS],
      level: 3,
    });
    world.builds = (site) => !isRoad(site);
    world.tick(2);
    world.home.sites = ROADS.slice(0, 10);
    world.home.level = 4;
    world.tick(30);
    expect([count("extension", world.home.structures), world.ordersOf("remove")]).toEqual([10, []]);
  });

  test("takes the tile of a lesser site", () => {
    const world = fieldWorld({
      planned: [at("road", 25, 25), at("rampart", 25, 25, { rcl: 4 })],
      level: 3,
    });
    world.builds = false;
    world.tick(2);
    world.home.level = 4;
    world.tick(3);
    expect(world.home.sites).toEqual([at("rampart", 25, 25)]);
  });
});

describe("a site of ours that is no longer wanted", () => {
  const later = planOf([SPAWN, ...ROADS.map((road) => ({ ...road, rcl: 5 }))]);

  test.each([
    ["a plan that has it later", (world) => world.setPlan(later)],
    ["a plan that lacks it", (world) => world.setPlan(planOf([SPAWN]))],
    ["the same and a reset", (world) => [world.setPlan(later), world.reset()]],
  ])("is withdrawn after %s", (_, change) => {
    const world = worldOfRoadSites();
    change(world);
    expect(world.tick().state).toBe("building");
    expect([world.tick(), world.home.sites]).toEqual([DONE, []]);
  });

  test("is withdrawn after a downgrade", () => {
    const world = fieldWorld({ planned: EXTENSIONS, level: 4 });
    world.builds = false;
    world.tick(2);
    world.home.level = 3;
    expect([world.tick(2), world.home.sites, world.ordersOf("remove").length]).toEqual([
      DONE,
      [],
      10,
    ]);
  });

  test("is withdrawn while the room is planned anew", () => {
    const world = worldOfRoadSites({ options: { effort: 40 } });
    world.setPlan(null);
    expect([world.tick().state, world.home.sites]).toEqual(["planning", []]);
  });

  test("is finished if work on it has begun, and the room is not done until then", () => {
    const world = worldOfRoadSites();
    world.home.sites[0].progress = 100;
    world.setPlan(later);
    expect(world.tick(3)).toMatchObject({ state: "building", energyLeft: 200 });
    expect(world.home.sites).toHaveLength(1);
    world.builds = true;
    expect(world.tickUntilIdle()).toEqual(DONE);
  });
});

test("a site of the player's on a planned tile is named, and stays", () => {
  const world = fieldWorld({ planned: [at("tower", 25, 25)] });
  world.builds = false;
  world.home.sites = [at("road", 25, 25)];
  const reason = expect.stringMatching(/Finish it, or remove it/);
  expect(world.tick(5).blockers).toEqual([at("road", 25, 25, { reason })]);
  expect([world.orders, world.logs]).toEqual([[], [reason]]);
});

test("a room that gets no place among the 100 says so, once", () => {
  const world = fieldWorld({ planned: ROADS });
  world.sitesElsewhere = 95;
  const reason = expect.stringMatching(/waits for a place/);
  expect(world.tick(300)).toMatchObject({ state: "building", blockers: [{ reason }] });
  expect(world.logs).toEqual([reason]);
});

test("the hub's container retires once the storage stands, and only then", () => {
  const world = new World(HOME);
  world.growTo(3);
  const plan = world.planOf();
  const standIn = at("container", plan.spots.hub.x, plan.spots.hub.y);
  const lose = () => {
    expect(world.home.structures.map(key)).toContain(key(standIn));
    world.home.structures = world.home.structures.filter((each) => key(each) !== key(standIn));
  };
  lose();
  world.growTo(4);
  lose();
  const orders = world.orders.length;
  expect([world.tick(3), world.orders.length]).toEqual([DONE, orders]);
  expect(nextSites(mockRoom(HOME, world.home), plan)).toEqual([]);
});

test("nextSites gives the sites that tendRooms places, in its order", () => {
  const plan = planRoom(HOME, QUICK);
  const world = new World(HOME);
  Object.assign(world.settings, { sitesPerRoom: 30, cpu: 50 });
  world.setPlan(plan);
  for (world.home.level = 1; world.home.level <= 8; world.home.level++) {
    do {
      const expected = nextSites(mockRoom(HOME, world.home), plan, { limit: 30 });
      world.builds = false;
      world.tick();
      expect(world.home.sites.map(key)).toEqual(expected.map(key));
      world.builds = true;
      world.run(() => {});
      world.run(() => {});
    } while (world.home.lacks(plan).length > 0);
  }
});

test("a room that has fallen below what stands keeps all of it, and is done", () => {
  const world = fieldWorld({
    planned: row("extension", 5, 40),
    structures: row("extension", 20, 30),
    level: 2,
    demolish: "all",
  });
  expect([world.tickUntilIdle(), world.orders]).toEqual([DONE, []]);
});

test("a plan with more than the game allows says so", () => {
  const world = fieldWorld({ planned: row("observer", 2, 40) });
  expect(world.tickUntilIdle().blockers).toEqual([
    at("observer", 5, 40, { reason: expect.stringMatching(/only 1 observer/) }),
  ]);
});

describe("energy", () => {
  // Plain, swamp, rock, and rock over swamp.
  const terrain = `${"0".repeat(30 * 50 + 5)}213`.padEnd(2500, "0");

  test("follows the ground, and falls with each stroke of work", () => {
    const world = fieldWorld({ planned: row("road", 4, 30), fixture: { ...FIELD, terrain } });
    world.builds = false;
    const left = 300 + 1500 + 45_000 + 225_000;
    expect(world.tick(2)).toMatchObject({ energyLeft: left, progress: 1 - left / (left + 15_000) });
    for (const progress of [100, 250]) {
      world.home.sites[0].progress = progress;
      expect(world.tick().energyLeft).toBe(left - progress);
    }
  });

  test("is that of the server's own table", () => {
    const world = fieldWorld({ planned: [at("tower", 25, 25)] });
    world.sandbox.context.CONSTRUCTION_COST = { tower: 70 };
    expect(world.tick().energyLeft).toBe(70);
  });
});

describe("the setting priority", () => {
  test("is asked about each job, with its home", () => {
    const asked = new Map();
    const world = fieldWorld({
      planned: [at("tower", 25, 25), at("road", 26, 26), at("rampart", 27, 27)],
      structures: [at("lab", 25, 25, { my: false })],
      priority: (job, home) => {
        asked.set(`${job.action} ${job.structureType}`, { ...job, home: home.name });
        return job.priority;
      },
    });
    world.tick();
    const job = (action, type, tile, purpose, energy) => ({
      ...at(type, tile, tile),
      ...{ action, purpose, energy, priority: expect.any(Number), room: "W1N1", home: "W1N1" },
    });
    expect(Object.fromEntries(asked)).toEqual({
      "demolish lab": job("demolish", "lab", 25, "core", 0),
      "build tower": job("build", "tower", 25, "core", 5000),
      "build road": job("build", "road", 26, "haul", 300),
      "build rampart": job("build", "rampart", 27, "perimeter", 1),
    });
  });

  test("overrules the order", () => {
    const priority = (job) => (isRoad(job) ? 5000 + job.x : job.priority);
    const world = fieldWorld({ planned: [...EXTENSIONS, ...ROADS], sitesPerRoom: 3, priority });
    world.tick();
    expect(world.home.sites).toEqual(ROADS.slice(-3).reverse());
  });

  test("holds jobs back, and is asked again within 100 ticks, with no word in the console", () => {
    let isRich = true;
    const world = worldOfRoadSites({
      priority: (job) => (isRoad(job) && !isRich ? null : job.priority),
    });
    isRich = false;
    const blockers = [{ ...ROADS[0], reason: expect.stringMatching(/priority holds it back/) }];
    expect(world.tick(100)).toMatchObject({ state: "blocked", energyLeft: 20 * 300, blockers });
    expect([world.home.sites, world.logs]).toEqual([[], []]);
    isRich = true;
    expect([world.tick(100).state, world.home.sites.length]).toEqual(["building", 10]);
  });

  test.each([
    ["the demolition", (job) => job.action === "demolish"],
    ["the build that it is for", (job) => job.action === "build"],
  ])("keeps a structure of the player's by holding back %s", (_, isHeld) => {
    const world = fieldWorld({
      planned: [at("tower", 25, 25)],
      structures: [at("extension", 25, 25)],
      demolish: "all",
      priority: (job) => (isHeld(job) ? null : job.priority),
    });
    expect([world.tickUntilIdle().state, world.orders]).toEqual(["blocked", []]);
  });

  test("chooses which ramparts come first", () => {
    const world = fieldWorld({
      planned: ring("rampart", SPAWN, 5),
      priority: (job) => (job.y === 25 ? 1 : null),
    });
    world.tickUntilIdle();
    expect(world.home.all("rampart").map(({ y }) => y)).toEqual(Array(11).fill(25));
  });

  test.each([
    [() => undefined, /must give a number or null, but gave undefined/],
    [() => NaN, /but gave NaN/],
    [(job) => job.storage.energy, /threw an error: .*Cannot read/],
  ])("that fails holds the job back and says why, once (%#)", (priority, message) => {
    const world = fieldWorld({ planned: ROADS, priority });
    expect(world.tick(120)).toMatchObject({
      state: "blocked",
      blockers: [{ reason: expect.stringMatching(message) }],
    });
    expect([world.orders, world.logs]).toEqual([[], [expect.stringMatching(message)]]);
  });
});

test("a structure of the player's goes only when the site that replaces it gets a place", () => {
  const world = fieldWorld({
    planned: [at("tower", 22, 22), at("lab", 25, 25)],
    structures: [at("link", 25, 25)],
    demolish: "all",
    sitesPerRoom: 1,
  });
  world.builds = false;
  world.tick(5);
  expect(world.ordersOf("destroy")).toEqual([]);
  world.builds = true;
  expect([world.tickUntilIdle(), world.ordersOf("destroy").map(key)]).toEqual([
    DONE,
    ["link 25 25"],
  ]);
});
