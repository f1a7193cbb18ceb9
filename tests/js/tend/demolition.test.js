const { FIELD, SPAWN, fieldWorld, planOf, ring, row } = require("./field");
const { at, key } = require("./world");

const FOREIGN = { my: false };
const destroyed = (world) => world.ordersOf("destroy").map(key);
const blockerOf = (piece, reason) => ({
  ...at(piece.structureType, piece.x, piece.y),
  reason: expect.stringMatching(reason),
});

describe("stock", () => {
  test.each([
    ["storage", { energy: 1 }],
    ["terminal", { H: 5 }],
    ["container", { energy: 20 }],
    ["lab", { energy: 20, getUsedCapacity: () => null }],
    ["factory", { getUsedCapacity: () => 3 }],
    ["powerSpawn", { power: 1 }],
  ])("keeps a %s standing until it is emptied", (type, store) => {
    for (const owner of [FOREIGN, {}]) {
      const holder = at(type, 25, 25, { store, ...owner });
      const world = fieldWorld({
        planned: [at("tower", 25, 25)],
        structures: [holder],
        demolish: "all",
      });
      expect(world.tickUntilIdle()).toMatchObject({
        state: "blocked",
        blockers: [blockerOf(holder, /Empty it/)],
      });
      expect(destroyed(world)).toEqual([]);
      holder.store = {};
      expect([world.tick().state, destroyed(world)]).toEqual(["building", [key(holder)]]);
      expect(world.tickUntilIdle().state).toBe("done");
    }
  });

  test("in a nuker cannot be withdrawn, so a rival's goes, and nobody is told to empty their own", () => {
    const worldWith = (owner) =>
      fieldWorld({
        planned: [at("tower", 25, 25)],
        structures: [
          at("nuker", 25, 25, { store: { G: 5000, getUsedCapacity: () => null }, ...owner }),
        ],
        demolish: "all",
      });
    const [rivals, own] = [worldWith(FOREIGN), worldWith({})];
    expect([rivals.tickUntilIdle().state, destroyed(rivals)]).toEqual(["done", ["nuker 25 25"]]);
    expect([own.tickUntilIdle().blockers, destroyed(own)]).toEqual([
      [blockerOf(at("nuker", 25, 25), /loaded: destroy it, and collect its load from the ruin\.$/)],
      [],
    ]);
  });

  test.each(["spawn", "extension", "tower", "link"])("of energy in a %s is given up", (type) => {
    const tank = at(type, 25, 25, { store: { energy: 50 }, ...FOREIGN });
    expect(
      fieldWorld({ planned: [at("lab", 25, 25)], structures: [tank] }).tickUntilIdle().state,
    ).toBe("done");
  });

  test("is uncovered where another player's rampart keeps it from being withdrawn", () => {
    const structures = [
      at("storage", 25, 25, { store: { energy: 9 }, ...FOREIGN }),
      at("rampart", 25, 25, FOREIGN),
    ];
    const world = fieldWorld({ planned: [at("storage", 30, 30)], structures });
    expect([world.tickUntilIdle().state, destroyed(world)]).toEqual(["blocked", ["rampart 25 25"]]);
  });

  test("that arrives while hostile creeps hold the demolition up is safe", () => {
    const box = at("container", 25, 25, { store: {} });
    const world = fieldWorld({
      planned: [at("tower", 25, 25)],
      structures: [box],
      demolish: "all",
    });
    world.home.hasHostiles = true;
    world.tick(2);
    box.store = { energy: 1 };
    world.home.hasHostiles = false;
    expect([world.tickUntilIdle().state, destroyed(world)]).toEqual(["blocked", []]);
  });
});

test("hostile creeps block a demolition, which is logged once and done when they have left", () => {
  const lab = at("lab", 25, 25, FOREIGN);
  const world = fieldWorld({ planned: [at("tower", 25, 25)], structures: [lab] });
  world.home.hasHostiles = true;
  expect(world.tick(20)).toMatchObject({
    state: "blocked",
    blockers: [blockerOf(lab, /hostile creeps/)],
  });
  expect(world.logs).toEqual([expect.stringMatching(/W1N1 is blocked by\s+lab at \(25, 25\)/)]);
  world.home.hasHostiles = false;
  expect(world.tickUntilIdle().state).toBe("done");
});

test("each demolition is logged, with its cause", () => {
  const world = fieldWorld({
    planned: [at("tower", 25, 25)],
    structures: [at("lab", 25, 25, FOREIGN)],
  });
  world.tickUntilIdle();
  expect(world.logs).toEqual([
    expect.stringMatching(/W1N1 demolishes the lab at \(25, 25\).*planned tower/),
  ]);
});

test("what is in nobody's way stays, under any setting", () => {
  const structures = [
    at("lab", 30, 30, FOREIGN),
    at("road", 25, 25),
    at("rampart", 31, 31),
    at("constructedWall", 9, 30),
    at("link", 9, 32),
  ];
  const world = fieldWorld({
    planned: [at("tower", 25, 25), at("link", 22, 22)],
    structures,
    demolish: "all",
  });
  expect([world.tickUntilIdle().state, destroyed(world)]).toEqual(["done", []]);
});

test("only as many go as the limit needs, another player's first", () => {
  const structures = [...row("extension", 3, 30), ...row("extension", 4, 32, FOREIGN)];
  const world = fieldWorld({ planned: row("extension", 2, 40, { rcl: 2 }), structures, level: 2 });
  expect(world.tickUntilIdle().state).toBe("done");
  expect(destroyed(world).sort()).toEqual(row("extension", 4, 32).map(key));
});

test("the player's own go one at a time, each after the last is built again", () => {
  const world = fieldWorld({
    planned: row("extension", 5, 40),
    structures: row("extension", 5, 30),
    level: 2,
    demolish: "all",
  });
  world.builds = false;
  world.tick(10);
  expect([destroyed(world).length, world.home.sites.length]).toEqual([1, 1]);
  world.builds = true;
  while (world.tick().state === "building")
    expect(world.home.all("extension").length).toBeGreaterThanOrEqual(4);
  expect(destroyed(world)).toHaveLength(5);
});

test("a spawn is not destroyed while it spawns", () => {
  const busy = at("spawn", 25, 25, { spawning: {} });
  const world = fieldWorld({ planned: [at("tower", 25, 25)], structures: [busy], demolish: "all" });
  expect(world.tickUntilIdle().blockers).toEqual([blockerOf(busy, /spawning/)]);
  busy.spawning = null;
  expect(world.tickUntilIdle().state).toBe("done");
});

test("the last spawn stays while its successor is only a site, and is not shut in", () => {
  const world = fieldWorld({ level: 6, demolish: "all" });
  world.setPlan(planOf([at("spawn", 30, 30), at("tower", 20, 20), ...ring("extension", SPAWN, 1)]));
  expect([world.tickUntilIdle().state, world.home.all("extension").length]).toEqual(["blocked", 7]);
  world.home.level = 7;
  world.builds = false;
  expect([world.tick(5).state, destroyed(world)]).toEqual(["building", []]);
  world.builds = true;
  expect([world.tickUntilIdle().state, destroyed(world)]).toEqual(["done", [key(SPAWN)]]);
});

test("the old perimeter stays shut until the new one is closed", () => {
  const planned = [at("tower", 23, 20), ...ring("rampart", SPAWN, 6, { rcl: 5 })];
  const world = fieldWorld({
    planned,
    structures: [...ring("constructedWall", SPAWN, 3).slice(1), at("rampart", 17, 17)],
    level: 4,
    demolish: "all",
  });
  expect(world.tickUntilIdle().blockers).toEqual([
    blockerOf(at("constructedWall", 23, 20), /old perimeter/),
  ]);
  expect(world.growTo(5).state).toBe("done");
  expect(world.orders.slice(-2).map(key)).toEqual(["constructedWall 23 20", "tower 23 20"]);
});

test("an old tunnel past the new perimeter goes", () => {
  const terrain = `${"0".repeat(20 * 50 + 23)}1`.padEnd(2500, "0");
  const planned = ring("rampart", SPAWN, 3, { rcl: 2 }).filter(({ x, y }) => x !== 23 || y !== 20);
  const world = fieldWorld({
    planned,
    structures: [at("road", 23, 20)],
    level: 1,
    fixture: { ...FIELD, terrain },
    demolish: "all",
  });
  expect([world.growTo(2).state, destroyed(world)]).toEqual(["done", ["road 23 20"]]);
});

test("another player's ramparts go from a planned tile, and where they shut a source in", () => {
  const structures = [
    ...ring("rampart", FIELD.sources[0], 2, FOREIGN),
    at("rampart", 25, 25, FOREIGN),
  ];
  const world = fieldWorld({ planned: [at("road", 25, 25)], structures });
  expect([world.tickUntilIdle().state, world.home.shutOff()]).toEqual(["done", []]);
  expect(destroyed(world)).toHaveLength(2);
});

test("another player's site is removed, and the player's own only with demolish all", () => {
  const world = fieldWorld({ planned: [at("tower", 25, 25), at("tower", 27, 25)] });
  world.builds = false;
  world.home.sites = [at("road", 25, 25, FOREIGN), at("lab", 27, 25)];
  expect(world.tick(3).blockers).toEqual([blockerOf(at("lab", 27, 25), /remove its site/)]);
  world.settings.demolish = "all";
  world.tick(3);
  expect(world.home.sites.map(key)).toEqual(["tower 25 25", "tower 27 25"]);
});

test("a wall that the player builds where an inherited one stood is the player's", () => {
  const wall = at("constructedWall", 25, 25);
  const world = fieldWorld({
    planned: [at("tower", 25, 25, { rcl: 3 })],
    structures: [wall],
    level: 1,
  });
  world.tick();
  world.home.structures = [SPAWN];
  world.tick();
  world.home.structures = [SPAWN, wall];
  world.reset();
  expect([world.growTo(3).state, destroyed(world)]).toEqual(["blocked", []]);
});

test("nothing of the player's goes for a plan that is for another room", () => {
  const planned = [at("lab", 1, 9), at("tower", 25, 25)];
  const world = fieldWorld({ planned, structures: [at("extension", 25, 25)], demolish: "all" });
  const { state, blockers } = world.tickUntilIdle();
  expect([state, destroyed(world)]).toEqual(["blocked", []]);
  expect(blockers).toContainEqual(blockerOf(planned[0], /allows no lab here/));
});

test("the walls of a novice area are left alone", () => {
  const world = fieldWorld({ structures: row("constructedWall", 40, 0), level: 1 });
  expect([world.tickUntilIdle().state, destroyed(world)]).toEqual(["done", []]);
});
