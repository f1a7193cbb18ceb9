const { planMigration, planRoom } = require("screeps-bastion");
const { contentsOf, livedIn } = require("../support/lived-in");
const { mockRoom, structuresOf } = require("../support/live-room");
const { QUICK, ROOMY } = require("../support/plan-rooms");
const { allTiles, range } = require("../support/tiles");
const { World } = require("../tend/world");
const { hasWayOut, key, replay } = require("./replay");

const TILES = allTiles({ width: 50, height: 50 });
const at = (structureType, x, y, more) => ({ structureType, x, y, ...more });
const all = (structureType, tiles) => tiles.map(({ x, y }) => at(structureType, x, y));
const ring = (x, y, radius) => TILES.filter((tile) => range(tile, { x, y }) === radius);
const show = (step) => `${step.action} ${key(step)}${step.rcl ? ` at ${step.rcl}` : ""}`;

function field(walls = []) {
  const digitAt = (tile) => Number(walls.some((wall) => range(wall, tile) === 0));
  const terrain = TILES.map(digitAt).join("");
  return { terrain, controller: { x: 5, y: 5 }, sources: [{ x: 5, y: 9 }] };
}
const FIELD = field();

function planOf(structures) {
  const buildings = {};
  for (const { structureType, ...rest } of structures) (buildings[structureType] ??= []).push(rest);
  return { buildings };
}

/** Expects safe steps that end in the plan. */
function migrate(fixture, state, plan) {
  const steps = planMigration(mockRoom(fixture, state), plan);
  const result = replay(fixture, state, plan, steps);
  const retired = key({ structureType: "container", ...plan.spots?.hub });
  const lasting = (structures) => structures.map(key).filter((each) => each !== retired);
  expect(lasting(result).sort()).toEqual(lasting(structuresOf(plan)).sort());
  return steps;
}

describe.each(ROOMY.map((room) => [room.name, room]))("from another base in %s", (_, room) => {
  const first = planRoom(room, QUICK);
  const far = first.buildings.extension.at(-1);
  const moved = planRoom(room, { ...QUICK, seed: 7, anchor: far, walls: true });

  test.each([3, 6, 7, 8])("at level %i", (level) => {
    const steps = migrate(room, { level, structures: structuresOf(moved, level) }, first);
    expect(steps.some((step) => step.action === "demolish")).toBe(true);
    migrate(room, { level, structures: structuresOf(first, level) }, moved);
  });

  test("a plain room gives the steps of a live one", () => {
    expect(planMigration({ ...room, rcl: 8, structures: moved.buildings }, first)).toEqual(
      planMigration(mockRoom(room, { structures: structuresOf(moved) }), first),
    );
  });

  test("a finished room has no steps", () => {
    expect(planMigration(mockRoom(room, { structures: structuresOf(first) }), first)).toEqual([]);
  });
});

describe("the only spawn", () => {
  const old = { level: 4, structures: [at("spawn", 20, 20)] };

  test("waits for a second one, and so does what is planned on its tile", () => {
    const plan = planOf([at("spawn", 30, 30), at("tower", 20, 20), at("extension", 25, 25)]);
    expect(migrate(FIELD, old, plan).map(show)).toEqual([
      "build extension 25 25",
      "build spawn 30 30 at 7",
      "demolish spawn 20 20 at 7",
      "build tower 20 20 at 7",
    ]);
  });

  test("is not shut in meanwhile", () => {
    const plan = planOf([at("spawn", 30, 30), ...all("extension", ring(20, 20, 1))]);
    const now = migrate(FIELD, old, plan).filter((step) => !step.rcl);
    expect(now).toHaveLength(7);
    expect(hasWayOut(FIELD, replay(FIELD, old, plan, now))).toBe(true);
  });

  test("stays if the plan has none", () => {
    expect(planMigration(mockRoom(FIELD, old), planOf([at("tower", 20, 20)]))).toEqual([]);
  });

  test("goes at once if it is another player's", () => {
    const state = { level: 1, structures: [at("spawn", 20, 20, { my: false })] };
    expect(migrate(FIELD, state, planOf([at("spawn", 20, 20)])).map(show)).toEqual([
      "demolish spawn 20 20",
      "build spawn 20 20",
    ]);
  });
});

describe("the old perimeter", () => {
  const core = [at("spawn", 20, 20), at("extension", 21, 20)];
  const wide = all("rampart", ring(20, 20, 6)).map((rampart) => ({ ...rampart, rcl: 5 }));
  const ROCK = { x: 23, y: 20 };
  const aroundRock = ring(20, 20, 3).filter((tile) => range(tile, ROCK) > 0);

  test("keeps a wall on a planned tile until the new one is closed", () => {
    const structures = [...core, ...all("constructedWall", ring(20, 20, 3))];
    const plan = planOf([...core, at("tower", 23, 20), ...wide]);
    const steps = migrate(FIELD, { level: 4, structures }, plan);
    expect(steps.slice(wide.length, wide.length + 3).map(show)).toEqual([
      expect.stringMatching(/^demolish constructedWall .* at 5$/),
      "demolish constructedWall 23 20 at 5",
      "build tower 23 20 at 5",
    ]);
  });

  test("is not passed by a planned tunnel", () => {
    const state = { level: 4, structures: [...core, ...all("rampart", aroundRock)] };
    const plan = planOf([...core, at("road", 23, 20), ...wide]);
    expect(show(migrate(field([ROCK]), state, plan)[wide.length])).toBe("build road 23 20 at 5");
    const early = [{ action: "build", ...at("road", 23, 20) }];
    expect(() => replay(field([ROCK]), state, plan, early)).toThrow("leaks");
  });

  test("stands until an old tunnel under the new one is gone", () => {
    const state = { level: 8, structures: [...core, at("road", 23, 20), ...wide] };
    const steps = migrate(field([ROCK]), state, planOf([...core, ...all("rampart", aroundRock)]));
    expect(show(steps[aroundRock.length])).toBe("demolish road 23 20");
  });

  test.each(["controller", "sources"])(
    "goes though the %s on plain ground close the new one",
    (key) => {
      const [gap, ...rest] = ring(20, 20, 3).reverse();
      const room = { ...FIELD, [key]: key === "sources" ? [gap] : gap, rcl: 8 };
      const steps = planMigration(
        { ...room, structures: planOf([...core, ...wide]).buildings },
        planOf([...core, ...all("rampart", rest)]),
      );
      expect(steps.filter(({ action }) => action === "demolish")).toHaveLength(wide.length);
    },
  );

  test("stays if the plan has none", () => {
    const room = mockRoom(FIELD, { structures: [...core, ...wide] });
    expect(planMigration(room, planOf([...core, at("rampart", 20, 20)])).map(show)).toEqual([
      "build rampart 20 20",
    ]);
  });
});

describe("another player's rampart", () => {
  const foreign = (tiles) => tiles.map(({ x, y }) => at("rampart", x, y, { my: false }));
  const spawn = at("spawn", 20, 20);

  test("goes before anything is built on its tile", () => {
    const state = { level: 8, structures: [spawn, ...foreign([{ x: 25, y: 25 }])] };
    expect(migrate(FIELD, state, planOf([spawn, at("road", 25, 25)])).map(show)).toEqual([
      "demolish rampart 25 25",
      "build road 25 25",
    ]);
  });

  test("goes first where it shuts a source in", () => {
    const state = { level: 8, structures: [spawn, ...foreign(ring(5, 9, 1))] };
    const [first, second] = migrate(FIELD, state, planOf([spawn, at("tower", 25, 25)]));
    expect([first.reason, show(second)]).toEqual(["it shuts off a source", "build tower 25 25"]);
  });

  test("is no way out for the only spawn", () => {
    const [door, ...others] = ring(20, 20, 1);
    const state = { level: 4, structures: [spawn, ...foreign([door])] };
    const steps = planMigration(
      mockRoom(FIELD, state),
      planOf([at("spawn", 30, 30), ...all("extension", others)]),
    );
    const isOpened = steps.some((step) => step.structureType === "rampart" && !step.rcl);
    expect(steps.filter((step) => step.action === "build" && !step.rcl)).toHaveLength(
      isOpened ? 7 : 6,
    );
  });
});

test("a former owner's walls at the exits are opened first, as tendRooms opens them", () => {
  const room = livedIn("walled-exits");
  const world = new World(room);
  world.tickUntilIdle();
  const steps = planMigration(
    mockRoom(room, { level: 1, structures: contentsOf(room) }),
    world.planOf(),
  );
  const opened = steps.filter(({ action, rcl }) => action === "demolish" && !rcl);
  expect(opened.length).toBeGreaterThan(0);
  expect(opened.map(key)).toEqual(world.ordersOf("destroy").map(key));
});

test("nothing is demolished before its place is needed", () => {
  const structures = [at("road", 9, 9), ...[10, 11, 12].map((x) => at("tower", x, 10))];
  const plan = planOf([at("tower", 20, 20), at("tower", 22, 20), at("lab", 30, 30)]);
  expect(migrate(FIELD, { level: 7, structures }, plan).map(show)).toEqual([
    "build lab 30 30",
    "demolish tower 10 10",
    "build tower 20 20",
    "demolish tower 11 10",
    "build tower 22 20",
    "demolish tower 12 10",
    "demolish road 9 9",
  ]);
});

test("a storage or terminal is emptied first, unless it is empty", () => {
  const holding = (amount) => ({ store: { getUsedCapacity: () => amount } });
  const marked = (...structures) =>
    planMigration(mockRoom(FIELD, { structures }), planOf([]))
      .filter((step) => step.emptyFirst)
      .map((step) => step.structureType);
  expect(marked(at("storage", 9, 9, holding(5)), at("terminal", 9, 8), at("lab", 9, 7))).toEqual([
    "storage",
    "terminal",
  ]);
  expect(marked(at("storage", 9, 9, holding(0)))).toEqual([]);
});

test("sites are finished or removed first, and the game's own walls are left alone", () => {
  const sites = [at("tower", 20, 20), at("road", 21, 21)];
  const room = mockRoom(FIELD, { sites, structures: [at("constructedWall", 0, 9)] });
  const steps = planMigration(room, planOf([at("spawn", 21, 21), sites[0]]));
  expect(steps.map((step) => [show(step), step.isSite])).toEqual([
    ["build tower 20 20", true],
    ["demolish road 21 21", true],
    ["build spawn 21 21", undefined],
  ]);
});

test.each([
  [null, planOf([]), /^room must be/],
  [FIELD, planOf([]), /^room.rcl must be/],
  [{ ...FIELD, rcl: 1, structures: { spawn: [7] } }, planOf([]), /^room.structures.spawn\[0\]/],
  [{ ...FIELD, rcl: 1 }, "plan", /^plan must be/],
  [{ ...FIELD, rcl: 1 }, planOf([at("lab", 1, 9)]), /no lab can stand at \(1, 9\)/],
])("bad input %# is named", (room, plan, message) => {
  expect(() => planMigration(room, plan)).toThrow(message);
});
