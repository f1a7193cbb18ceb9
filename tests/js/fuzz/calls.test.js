// Every public call, with any part of a sound set of arguments replaced by anything.
const fc = require("fast-check");
const bastion = require("screeps-bastion");
const compat = require("screeps-bastion/compat");
const { worldAround } = require("../support/colony");
const { mockRoom } = require("../support/live-room");
const { PLANNABLE } = require("../support/plan-rooms");
const { assertProperty } = require("../support/arbitraries");
const { outcomeOf } = require("./support");

const [room] = PLANNABLE;
const plan = bastion.planRoom(room, { effort: "quick" });
const [at] = plan.buildings.storage;
const region = { left: at.x, top: at.y, right: at.x + 1, bottom: at.y + 1 };
const line = { p1: { x: 1, y: 1 }, p2: { x: 7, y: 4 } };
const grid = { size: 50, neighbors: 8 };
const visual = Object.fromEntries(
  ["circle", "rect", "poly", "line", "text"].map((name) => [name, () => visual]),
);
const field = bastion.distanceTransform(room.terrain);
const live = mockRoom(room, { level: 4 });
global.Game = { rooms: {}, map: { getRoomTerrain: () => live.getTerrain() } };
global.Memory = {};
global.RoomVisual = function () {
  return visual;
};
const cutOptions = {
  ...grid,
  weights: () => 2,
  rewards: [{ tiles: [at], worth: 3 }],
  padding: 1,
  closestTo: "exits",
};
const planOptions = {
  effort: 2,
  seed: 1,
  priorities: { haul: 2 },
  keep: { spawn: [plan.buildings.spawn[0]] },
  standing: {
    tower: plan.buildings.tower,
    rampart: [{ ...plan.buildings.rampart[0], hits: 5000 }],
  },
  avoid: [{ x: 2, y: 2 }],
  anchor: at,
  enclose: [at],
  stamps: [{ buildings: { extension: [{ x: 0, y: 0 }] }, fillers: [{ x: 1, y: 1 }] }],
  nukeSpacing: false,
  walls: true,
  limits: { extension: 30, tower: { 3: 1, 8: 2 } },
};
const world = worldAround("W5N5", 1);
const [home] = world;
const homePlan = bastion.planRoom(home, { effort: "quick" });
const remotes = bastion.planRemotes(home, homePlan, world);
const mining = {
  parts: 200,
  reach: 1,
  avoid: ["W4N4"],
  taken: [remotes.sources[0]],
  standing: { W5N6: { road: [{ x: 9, y: 9 }] } },
};
const onGrid =
  (method) =>
  (...args) =>
    new bastion.Grid(9, 9)[method](...args).isLinked({ x: 1, y: 1 }, 3);
const take = (iterable) => iterable[Symbol.iterator]().next();

/** Each call's sound arguments, and a way to finish it where it is lazy. */
const CALLS = {
  minCutWall: [[room.terrain, [region], cutOptions]],
  explainCut: [[{ isWall: room.terrain, isCenter: at, ...cutOptions }]],
  isInRegion: [[region]],
  distanceTransform: [[room.terrain, { ...grid, metric: "manhattan" }]],
  distanceMap: [[[at], room.terrain, { ...grid, costs: { plain: 2, swamp: 10 } }]],
  findPath: [[at, room.controller, room.terrain, { ...grid, range: 3, costs: () => 1 }]],
  findPaths: [
    [at, { x: 3, y: 3 }, () => true, grid],
    (...args) => take(bastion.findPaths(...args)),
  ],
  flood: [
    [[at], { ...grid, isWall: room.terrain }, 0.5, 7, at],
    (origins, options, share, seed, to) =>
      bastion.flood(origins, options).randomness(share, seed).pathTo(to),
  ],
  exploreMaze: [[() => "blocked"]],
  createExplorer: [
    ["moved"],
    (answer) => {
      const explorer = bastion.createExplorer();
      explorer.next();
      explorer.report(answer);
    },
  ],
  Grid: [[9, 9, [{ x: 1, y: 1 }]], (...args) => new bastion.Grid(...args)],
  breakCells: [[{ x: 1, y: 1 }, "north"], onGrid("breakCells")],
  breakPoint: [[{ x: 1, y: 1 }], onGrid("breakPoint")],
  breakLines: [[[line]], onGrid("breakLines")],
  eraseLines: [[[line]], onGrid("eraseLines")],
  eraseAlong: [[[line]], onGrid("eraseAlong")],
  setLines: [[[line]], onGrid("setLines")],
  eraseRegion: [[region], onGrid("eraseRegion")],
  planRoom: [[room, planOptions]],
  createPlanner: [
    [room, planOptions, 0],
    (one, options, ms) => bastion.createPlanner(one, options).step(ms).save(),
  ],
  resumePlanner: [[room, bastion.createPlanner(room, planOptions).save(), planOptions]],
  checkPlan: [[room, plan, planOptions]],
  scorePlan: [[room, plan, planOptions]],
  reviewPlan: [[room, plan, planOptions]],
  auditPlan: [[room, plan, planOptions]],
  mendPlan: [[room, plan, planOptions]],
  redoRamparts: [[room, plan, planOptions]],
  isWholePlan: [[plan]],
  unpackPartialPlan: [[bastion.packPlan(plan)]],
  assignLevels: [
    [room, { buildings: { spawn: [{ x: 9, y: 9 }], road: plan.buildings.road } }, planOptions],
  ],
  rateRoom: [[home, { world, remotes: { parts: 200 } }]],
  runbook: [[room, plan, { rcl: 7 }]],
  fillRoute: [[room, plan, { rcl: 7, empty: plan.buildings.extension.slice(0, 5) }]],
  siegeMatrix: [[room, plan, { rcl: 7 }]],
  nukeRamparts: [[room, plan, [at], { rcl: 7 }]],
  planRemotes: [[home, homePlan, world, mining]],
  createRemotePlanner: [
    [home, homePlan, world, mining],
    (...args) =>
      bastion
        .createRemotePlanner(...args)
        .step(0)
        .save(),
  ],
  resumeRemotePlanner: [
    [home, homePlan, world, bastion.createRemotePlanner(home, homePlan, world).save()],
  ],
  packRemotes: [[remotes]],
  unpackRemotes: [[bastion.packRemotes(remotes)]],
  getRemotes: [["W1N1"]],
  scoutRoom: [[live]],
  drawRemotes: [[remotes, { map: false }]],
  colonyToSvg: [[home, homePlan, remotes, world]],
  tendRooms: [[{ cpu: 1, sitesPerRoom: 2, demolish: "none", options: planOptions, draw: false }]],
  getBase: [["W1N1"]],
  getPlan: [["W1N1"]],
  setPlan: [["W1N1", plan]],
  packPlan: [[plan]],
  unpackPlan: [[bastion.packPlan(plan)]],
  nextSites: [[live, plan, { limit: 5 }]],
  planMigration: [[{ ...room, rcl: 4, structures: { spawn: [at] } }, plan]],
  drawPlan: [[plan, visual, { rcl: 5, opacity: 0.5 }]],
  drawField: [[field, visual, { numbers: true, max: 5 }]],
  planToCostMatrix: [[plan, { rcl: 5 }]],
  planToSvg: [[room, plan, { rcl: 5 }]],
  planToText: [[room, plan, { rcl: 5 }]],
  minCutWalls: [
    [{ roomSize: 12, isWall: () => false, isCenter: ([x, y]) => x === 5 && y === 5 }],
    compat.minCutWalls,
  ],
  minCutToExit: [[[at], field.toCostMatrix()], compat.minCutToExit],
  GetCutTiles: [
    [
      room.name,
      [{ x1: at.x, y1: at.y, x2: at.x + 1, y2: at.y + 1 }],
      { x1: 0, y1: 0, x2: 49, y2: 49 },
    ],
    compat.GetCutTiles,
  ],
};

const junk = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    NaN,
    Infinity,
    -1,
    0,
    0.5,
    1,
    49,
    50,
    255,
    2 ** 31,
    "",
    "1",
    true,
    [],
    {},
  ),
  fc.constantFrom(
    () => undefined,
    Symbol("junk"),
    1n,
    new Uint8Array(3),
    Object.create(null),
    [[1, 2]],
    [null],
  ),
  fc.integer({ min: -3, max: 60 }),
  fc.anything({ maxDepth: 2, withTypedArray: true, withSparseArray: true, withMap: true }),
);

const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;

/** A copy with `junk` at the end of the path that `picks` choose. */
function spoil(value, [pick, ...picks], replacement) {
  const keys = isPlain(value) && value !== live && value !== visual ? Object.keys(value) : [];
  if (pick === undefined || keys.length === 0) return replacement;
  const key = keys[pick % keys.length];
  return Object.assign(Array.isArray(value) ? [] : {}, value, {
    [key]: spoil(value[key], picks, replacement),
  });
}

/** A valid effort or size is a request for work, which is not what this test is after. */
function asksForLongWork(value) {
  if (!isPlain(value) || value === live || value === visual) return false;
  return (
    value.effort > 60 ||
    value.size > 200 ||
    value.roomSize > 200 ||
    Object.values(value).some(asksForLongWork)
  );
}

test("every export has arguments here", () => {
  expect(Object.keys(bastion).filter((name) => !(name in CALLS))).toEqual(["BastionError"]);
});

describe.each(Object.entries(CALLS))("%s", (name, [args, call = bastion[name]]) => {
  test("takes its sound arguments", () => {
    expect(outcomeOf(() => call(...args)).error).toBeUndefined();
  });

  test("gives a result or a BastionError for spoilt ones", () => {
    const path = fc.array(fc.nat(300), { minLength: 1, maxLength: 5 });
    const property = fc.property(path, junk, (picks, replacement) => {
      const spoilt = spoil(args, picks, replacement);
      fc.pre(!spoilt.some((value) => safely(asksForLongWork, value)));
      expect(outcomeOf(() => call(...spoilt))).toBeDefined();
    });
    assertProperty(property, 40);
  });
});

/** Comparing junk to a number can throw. */
function safely(test, value) {
  try {
    return test(value);
  } catch {
    return false;
  }
}
