// What a base is like to run: its figures of play, and what a player looks for beyond them.

const {
  checkPlan,
  planRoom,
  planToSvg,
  planToText,
  reviewPlan,
  scorePlan,
} = require("screeps-bastion");
const { flood, isNear, neighbors, tileAt, touches, within } = require("../support/base");
const {
  PLANNABLE,
  QUICK,
  ROOMY,
  expectNone,
  roomAround,
  soundBase,
} = require("../support/plan-rooms");
const { Traffic, VISITED, costsFrom } = require("../support/play");
const { range, square } = require("../support/tiles");

const SOME = PLANNABLE.filter((_, index) => index % 5 === 0);

describe.each(SOME)("the default plan of $name", (room) => {
  let base;
  beforeAll(() => {
    base = new Traffic(room, planRoom(room));
  });

  test("has the figures of play that their definitions give", () => {
    expect(base.plan.figures).toMatchObject(base.figures());
    expect(scorePlan(room, base.plan)).toEqual(base.plan.figures);
  });

  test("has no hazard", () => {
    expect(reviewPlan(room, base.plan)).toEqual([]);
    const upgraders = base.plan.spots.upgraders.map(tileAt);
    const covered = flood(base.doors, (tile) => base.isSafe(tile) && !upgraders.includes(tile));
    const isFilled = (tile) => touches(tile, covered) || touches(tile, base.parked);
    expectNone(
      base,
      base.tiles(...VISITED).filter((tile) => !isFilled(tile)),
    );
    expectNone(
      base,
      base.perimeter.filter((tile) => base.isFree(tile) && !covered.has(tile)),
    );
  });

  test("spawns the hub creep onto its tile, where a container stands in for the storage", () => {
    const { hub } = base.plan.spots;
    expect(isNear(hub, base.tiles("spawn"), 1)).toBe(true);
    const early = base.plan.buildings.container.filter(({ rcl }) => rcl < 4);
    expect(isNear(base.tiles("storage")[0], early, 1)).toBe(true);
  });

  test("has a safe 2×2 for the defenders", () => {
    const safe = flood(base.doors, (tile) => base.isSafe(tile));
    const isSquare = ({ x, y }) =>
      [
        [1, 0],
        [0, 1],
        [1, 1],
      ].every(([dx, dy]) => safe.has(tileAt({ x: x + dx, y: y + dy })));
    expect([...safe].some(isSquare)).toBe(true);
  });

  test("has its upgraders around one link, and off the roads", () => {
    const { upgraders } = base.plan.spots;
    expect(upgraders.length).toBeGreaterThanOrEqual(3);
    expect(
      base.tiles("link").some((link) => upgraders.every((spot) => range(spot, link) === 1)),
    ).toBe(true);
    expectNone(
      base,
      upgraders.filter((spot) => base.roads.has(tileAt(spot))),
    );
  });
});

const FIELD = roomAround(`
  S...........M
  .............
  ......C......
  .............
  ............S`);

test("upgraders get a whole block in the open, and stay out of fire where the room allows", () => {
  const anchor = { x: FIELD.controller.x, y: FIELD.controller.y + 12 };
  const counts = [0, 1, 2, 3, 4].map((seed) => planRoom(FIELD, { anchor, seed }).figures.upgraders);
  expect(counts.filter((count) => count >= 8).length).toBeGreaterThanOrEqual(4);
  const base = soundBase(FIELD, { effort: "normal", enclose: square(FIELD.controller, 5) });
  expectNone(
    base,
    base.plan.spots.upgraders.map(tileAt).filter((spot) => base.isUnderFire(spot)),
  );
});

test("a plan has no link without a job, but keeps one that stands out of the way", () => {
  const { link } = planRoom(FIELD, QUICK).buildings;
  expect(link).toHaveLength(2 + FIELD.sources.length);
  const standing = { link: [{ x: 4, y: 44 }] };
  expect(planRoom(FIELD, { ...QUICK, standing }).buildings.link).toContainEqual(
    expect.objectContaining(standing.link[0]),
  );
});

test("a storage that stands needs no container in its place", () => {
  const { storage } = planRoom(FIELD, QUICK).buildings;
  const { buildings, spots } = planRoom(FIELD, { ...QUICK, keep: { storage } });
  expect(isNear(spots.hub, buildings.container, 0)).toBe(false);
});

test.each(ROOMY)(
  "with a first spawn in a corner of $name, every tower is near the storage",
  (room) => {
    const open = new Traffic(room, { buildings: {} });
    const isRoomy = (tile) =>
      within(tile, 2).every((near) => open.canStand(near)) && !isNear(tile, open.exits, 7);
    const spawn = within({ x: 25, y: 25 }, 24).find(isRoomy);
    const base = soundBase(room, { effort: "normal", keep: { spawn: [spawn] } });
    const ticks = base.ticks();
    expectNone(
      base,
      base.tiles("tower").filter((tower) => !neighbors(tower).some((tile) => ticks.get(tile) < 15)),
    );
  },
);

describe.each(ROOMY)("in $name", (room) => {
  const rulesBrokenWithout = (options) =>
    checkPlan(room, planRoom(room, QUICK), options).map(({ rule }) => rule);

  test("exitRoads paves a direct way to each side by level 4", () => {
    const base = new Traffic(room, soundBase(room, { exitRoads: true }).plan, { rcl: 4 });
    const stepsOver = (isOpen) => costsFrom(base.doors, (tile) => (isOpen(tile) ? 1 : Infinity));
    const isExit = (tile) => base.exits.includes(tile);
    const paved = stepsOver((tile) => base.roads.has(tile) || isExit(tile));
    const direct = stepsOver((tile) => base.isFree(tile) || isExit(tile));
    const sides = ["x", "y"].flatMap((axis) =>
      [0, 49].map((at) => base.exits.filter((exit) => exit[axis] === at)),
    );
    for (const side of sides.filter((exits) => exits.length > 0)) {
      const least = (steps) => Math.min(...side.map((exit) => steps.get(exit) ?? Infinity));
      expect(least(paved)).toBeLessThanOrEqual(least(direct) + 6);
    }
    expect(rulesBrokenWithout({ exitRoads: true })).toContain("exitRoads");
  });

  test("keyRamparts covers the spawns, towers, storage and terminal, none before it stands", () => {
    const base = soundBase(room, { keyRamparts: true });
    const { rampart, spawn, tower, storage, terminal } = base.plan.buildings;
    for (const { x, y, rcl } of [...spawn, ...tower, ...storage, ...terminal]) {
      expect(rampart).toContainEqual({ x, y, rcl: Math.max(rcl, 4) });
    }
    expect(base.plan.figures.built).toBe(rampart.length);
    expect(rulesBrokenWithout({ keyRamparts: true })).toEqual(["keyRamparts"]);
  });
});

test("sourceExtensions stand beside each miner, who can still get there", () => {
  const base = soundBase(FIELD, { sourceExtensions: true });
  const walk = base.walk();
  for (const miner of base.plan.spots.miners) {
    expect(
      base.tiles("extension").filter((tile) => range(tile, miner) === 1).length,
    ).toBeGreaterThanOrEqual(2);
    expect(touches(miner, walk)).toBe(true);
  }
});

describe("priorities", () => {
  const total = (name, priorities) =>
    ROOMY.reduce((sum, room) => sum + planRoom(room, { effort: 40, priorities }).figures[name], 0);

  test.each(["built", "labs", "gates", "rally"])("lower %s", (name) => {
    expect(total(name, { [name]: 20 })).toBeLessThan(total(name, { [name]: 0 }));
  });

  test("that name only the basic figures carry the others along", () => {
    const planUnder = (priorities) => planRoom(ROOMY[0], { ...QUICK, priorities });
    expect(planUnder({ ramparts: 3, refill: 3, haul: 3, towers: 3, upkeep: 3 })).toEqual(
      planUnder({}),
    );
    expect(planUnder({ ramparts: 0 })).toEqual(planUnder({ ramparts: 0, built: 0 }));
    expect(planUnder({ ramparts: 0 })).not.toEqual(planUnder({ ramparts: 0, built: 1 }));
  });
});

test("pictures give the ramparts that are built, also for a plan that was stored without that figure", () => {
  const plan = planRoom(FIELD, QUICK);
  const { built, ...others } = plan.figures;
  expect(built).toBeGreaterThan(plan.figures.ramparts);
  for (const draw of [planToSvg, planToText]) {
    expect(draw(FIELD, plan)).toContain(`ramparts built ${built},`);
    expect(draw(FIELD, { ...plan, figures: others })).toContain(`ramparts built ${built},`);
  }
});
