const { checkPlan, planRoom } = require("screeps-bastion");
const { CORE, TYPES, isNear, neighbors, tileAt, touches, within } = require("../support/base");
const { expectFailure } = require("../support/expectations");
const { ROOM_TILES } = require("../support/fixtures");
const { PLANNABLE, QUICK, ROOMY, expectNone, soundBase } = require("../support/plan-rooms");
const { range, square } = require("../support/tiles");

const quickPlan = (room, options) => planRoom(room, { ...QUICK, ...options });
const sum = (values) => values.reduce((total, value) => total + value, 0);
const countsByLevel = (list) =>
  [1, 2, 3, 4, 5, 6, 7, 8].map((level) => list.filter(({ rcl }) => rcl <= level).length);

/** The tile farthest from `from` with nothing but open ground within 4, well inside the room. */
function clearingAwayFrom(base, from) {
  const isClear = (tile) => !base.isWall(tile) && !base.features.has(tile);
  return within({ x: 25, y: 25 }, 14)
    .filter((tile) => within(tile, 4).every(isClear))
    .reduce((best, tile) => (range(tile, from) > range(best, from) ? tile : best));
}

const ORIENTATIONS = [1, -1].flatMap((a) =>
  [1, -1].flatMap((b) => [
    ({ x, y }) => ({ x: a * x, y: b * y }),
    ({ x, y }) => ({ x: a * y, y: b * x }),
  ]),
);

function hasStamp({ buildings, spots }, stamp) {
  const placed = { ...buildings, fillers: spots.fillers };
  const cells = Object.entries({ ...stamp.buildings, fillers: stamp.fillers ?? [] }).flatMap(
    ([type, list]) => list.map((at) => ({ type, at })),
  );
  const [{ type: firstType, at: first }] = cells;
  return placed[firstType].some((origin) =>
    ORIENTATIONS.some((turn) =>
      cells.every(({ type, at }) => {
        const { x, y } = turn({ x: at.x - first.x, y: at.y - first.y });
        return isNear({ x: origin.x + x, y: origin.y + y }, placed[type], 0);
      }),
    ),
  );
}

const TOWER_ROW = {
  buildings: {
    tower: [-1, 0, 1].map((x) => ({ x, y: 0 })),
    extension: [{ x: -1, y: 1 }],
    road: [-1, 0, 1].map((x) => ({ x, y: -1 })),
  },
};
const FILLER_CELL = {
  buildings: {
    extension: [
      { x: 100, y: 100 },
      { x: 101, y: 100 },
      { x: 102, y: 100 },
      { x: 100, y: 101 },
    ],
    container: [{ x: 102, y: 102 }],
  },
  fillers: [{ x: 101, y: 101 }],
};

describe.each(ROOMY)("in $name", (room) => {
  let usual;
  beforeAll(() => {
    usual = soundBase(room);
  });
  /** The rules that the plan without options breaks under these. */
  const rulesAgainstUsual = (options) =>
    checkPlan(room, usual.plan, options).map(({ rule }) => rule);

  test("the defaults, spelled out, change nothing", () => {
    const defaults = {
      seed: 0,
      priorities: { ramparts: 1, haul: undefined },
      keep: { spawn: [] },
      avoid: [],
      anchor: undefined,
      exits: usual.exits,
      enclose: [],
      stamps: [],
      nukeSpacing: false,
      walls: false,
      limits: { extension: 60, spawn: { 0: 0, 1: 1, 7: 2, 8: 3 } },
    };
    expect(quickPlan(room, defaults)).toEqual(usual.plan);
  });

  test("other seeds give other plans", () => {
    const plans = [1, 2, 2 ** 32 - 1].map((seed) => soundBase(room, { seed }).plan);
    expect(new Set([usual.plan, ...plans].map((plan) => JSON.stringify(plan))).size).toBe(4);
  });

  test("only the ratios of priorities count", () => {
    const scaled = (by) => ({ ramparts: 4 * by, refill: by, haul: 2 * by, towers: by, upkeep: 0 });
    const plan = quickPlan(room, { priorities: scaled(1) });
    for (const by of [1e-9, 0.25, 1e300]) {
      expect(quickPlan(room, { priorities: scaled(by) })).toEqual(plan);
    }
    soundBase(room, { priorities: scaled(0) });
  });

  test("avoid leaves its tiles empty", () => {
    const [storage] = usual.tiles("storage");
    const isAvoided = (tile) => range(tile, storage) <= 2 && !touches(tile, usual.features);
    const base = soundBase(room, { avoid: isAvoided });
    expectNone(base, base.tiles(...TYPES.filter((type) => type !== "extractor")).filter(isAvoided));
    expect(rulesAgainstUsual({ avoid: isAvoided })).toContain("avoid");
  });

  test("anchor places the storage", () => {
    const anchor = clearingAwayFrom(usual, usual.tiles("storage")[0]);
    expect(soundBase(room, { anchor: { pos: anchor } }).tiles("storage")).toEqual([anchor]);
    expect(rulesAgainstUsual({ anchor })).toEqual(["anchor"]);
  });

  test("exits gives a sound base for some of them, and no barrier for none", () => {
    const exits = usual.exits.filter((tile) => range(tile, usual.exits[0]) <= 2);
    expect(soundBase(room, { exits }).barriers.size).toBeGreaterThan(0);
    expect(soundBase(room, { exits: [] }).barriers.size).toBe(0);
  });

  test("enclose takes in the controller, the sources, the mineral and tiles", () => {
    const { controller } = room;
    const far = clearingAwayFrom(usual, usual.tiles("storage")[0]);
    const wanted = [
      [
        "controller",
        ({ plan }) => plan.spots.upgraders.filter((tile) => range(tile, controller) === 1),
      ],
      ["sources", ({ plan }) => plan.spots.miners],
      ["mineral", ({ plan }) => [plan.spots.mineralMiner]],
      [square(far, 1), () => within(far, 1)],
      [
        ["sources", far, (tile) => range(tile, far) === 1],
        ({ plan }) => [...within(far, 1), ...plan.spots.miners],
      ],
    ];
    for (const [enclose, tilesOf] of wanted) {
      const base = soundBase(room, { enclose });
      const sides = enclose === "controller" ? neighbors(controller) : [];
      const tiles = [...tilesOf(base).map(tileAt), ...sides.filter((tile) => base.isGround(tile))];
      // No rampart fits between an exit and a tile within range 2 of it.
      const sealable = tiles.filter((tile) => !isNear(tile, base.exits, 2));
      expectNone(
        base,
        sealable.filter((tile) => !base.inside.has(tile)),
      );
    }
  });

  test("the fast filler has four fillers among spawns, extensions and a link", () => {
    const base = soundBase(room, { stamps: "fastFiller" });
    const { fillers } = base.plan.spots;
    const filled = (type) => base.tiles(type).filter((tile) => isNear(tile, fillers, 1)).length;
    expect(fillers).toHaveLength(4);
    expect(filled("extension")).toBeGreaterThanOrEqual(12);
    expect(Math.min(filled("spawn"), filled("link"), filled("container"))).toBeGreaterThan(0);
    expect(base.tiles("extension")).toHaveLength(60);
    expect(usual.plan.spots.fillers).toEqual([]);
  });

  test("the player's own stamps stand whole", () => {
    expect(hasStamp(usual.plan, FILLER_CELL)).toBe(false);
    expect(hasStamp(soundBase(room, { stamps: FILLER_CELL }).plan, FILLER_CELL)).toBe(true);
    const { plan } = soundBase(room, { stamps: [TOWER_ROW, "fastFiller"] });
    expect(hasStamp(plan, TOWER_ROW)).toBe(true);
    expect(plan.spots.fillers).toHaveLength(4);
  });

  test.each([[[]], ["fastFiller"]])(
    "nukeSpacing keeps the spawns apart, with stamps %p",
    (stamps) => {
      const [a, b, c] = soundBase(room, { nukeSpacing: true, stamps }).tiles("spawn");
      expect(Math.min(range(a, b), range(b, c), range(a, c))).toBeGreaterThan(4);
    },
  );

  test("walls stand where no defender or road needs the tile", () => {
    const base = soundBase(room, { walls: true });
    const walls = base.tiles("constructedWall");
    expect(usual.tiles("constructedWall")).toEqual([]);
    expect(walls.length).toBeGreaterThan(0);
    expectNone(
      base,
      walls.filter((tile) => base.roads.has(tile)),
    );
    const covered = base.walk((tile) => !base.outside.has(tile) && !base.isUnderFire(tile));
    const attackers = base.perimeter.flatMap(neighbors).filter((tile) => base.outside.has(tile));
    expectNone(
      base,
      attackers.filter((tile) => !touches(tile, covered) && !touches(tile, base.parked)),
    );
  });

  test("a limit as a number is the top level's count, and caps the lower ones", () => {
    const { buildings } = soundBase(room, { limits: { extension: 25, tower: 8, nuker: 0 } }).plan;
    expect(countsByLevel(buildings.extension)).toEqual([0, 5, 10, 20, 25, 25, 25, 25]);
    expect(countsByLevel(buildings.tower)).toEqual([0, 0, 1, 1, 2, 2, 3, 8]);
    expect(buildings.nuker).toEqual([]);
  });

  test("a limit by level carries a count on to the levels left out", () => {
    const limits = { extension: { 0: 0, 1: 2, 3: 30, 8: 80 }, spawn: { 1: 1, 4: 2, 8: 4 } };
    const { buildings } = soundBase(room, { limits }).plan;
    expect(countsByLevel(buildings.extension)).toEqual([2, 2, 30, 30, 30, 30, 30, 80]);
    expect(countsByLevel(buildings.spawn)).toEqual([1, 1, 1, 2, 2, 2, 2, 4]);
  });

  const OPTIONAL = [
    ...CORE.filter((type) => type !== "spawn" && type !== "storage"),
    "link",
    "container",
    "extractor",
  ];
  test.each(OPTIONAL)("a limit of 0 leaves out every %s", (type) => {
    expect(soundBase(room, { limits: { [type]: 0 } }).tiles(type)).toEqual([]);
  });

  test("all options work together", () => {
    const base = soundBase(room, {
      seed: 7,
      priorities: { haul: 2 },
      keep: { spawn: usual.tiles("spawn").slice(0, 1) },
      avoid: ROOM_TILES.slice(0, 100),
      enclose: "controller",
      stamps: "fastFiller",
      nukeSpacing: true,
      walls: true,
      limits: { extension: 50 },
    });
    expect(base.tiles("spawn")[0]).toBe(usual.tiles("spawn")[0]);
    expect(base.tiles("extension")).toHaveLength(50);
  });

  test("what cannot be had is NO_FIT, and says why", () => {
    const onWall = ROOM_TILES.find((tile) => tile.y > 9 && usual.isWall(tile));
    const refused = (options, cause) =>
      expectFailure(() => quickPlan(room, options), "NO_FIT", cause);
    expect(refused({ anchor: onWall }, /anchor/).positions).toEqual([onWall]);
    expect(refused({ enclose: usual.exits[0] }, /enclose/).positions).toEqual([usual.exits[0]]);
    refused({ limits: { extension: 2500 } }, /structures|tiles/);
  });
});

test.each([
  ["ramparts", -1],
  ["refill", -1],
  ["haul", -1],
  ["towers", 1],
  ["upkeep", -1],
])("a high priority betters %s", (figure, better) => {
  const total = (weight) =>
    sum(
      PLANNABLE.slice(0, 12).map(
        (room) => quickPlan(room, { priorities: { [figure]: weight } }).figures[figure],
      ),
    );
  expect(better * total(20)).toBeGreaterThan(better * total(0.05));
});

describe("effort", () => {
  test("is normal by default", () => {
    expect(planRoom(ROOMY[0])).toEqual(planRoom(ROOMY[0], { effort: "normal" }));
    expect(planRoom(ROOMY[0])).not.toEqual(quickPlan(ROOMY[0]));
  });

  test.each([1, 2, 5, 50])("of %i units gives a sound plan", (effort) => {
    for (const room of ROOMY) soundBase(room, { effort });
  });

  // With one priority, the figure is nearly all of the cost.
  const priorities = { ramparts: 1, refill: 0, haul: 0, towers: 0, upkeep: 0 };
  test.each([
    [ROOMY[0], "thorough"],
    [ROOMY[1], 300],
    [ROOMY[2], 1000],
  ])("above the default never costs more (%#)", (room, effort) => {
    const { ramparts } = planRoom(room, { priorities }).figures;
    expect(soundBase(room, { priorities, effort }).plan.figures.ramparts).toBeLessThanOrEqual(
      ramparts,
    );
  });
});

test("exits leaves the others unguarded", () => {
  const isOpen = ({ x, y }) => (y % 49 === 0 ? x >= 20 && x < 25 : x % 49 !== 0);
  const hall = {
    terrain: ROOM_TILES.map((tile) => (isOpen(tile) ? 0 : 1)).join(""),
    controller: { x: 25, y: 22 },
    sources: [{ x: 18, y: 14 }],
  };
  const exits = { left: 20, top: 0, right: 24, bottom: 0 };
  const plan = quickPlan(hall, { exits });
  // A ring around the five northern exit tiles and their unbuildable neighbours.
  expect(plan.figures.ramparts).toBe(11);
  expect(checkPlan(hall, plan, { exits })).toEqual([]);
  expect(checkPlan(hall, plan).map(({ rule }) => rule)).toContain("sealed");
  expect(quickPlan(hall).figures.ramparts).toBeGreaterThanOrEqual(22);
});
