const { checkPlan, planRoom, reviewPlan } = require("screeps-bastion");
const { readPlan, writePlan } = require("screeps-bastion/formats");
const { CORE } = require("../support/base");
const { expectFailure } = require("../support/expectations");
const { rooms } = require("../support/fixtures");
const { livedIn } = require("../support/lived-in");
const { PLANNABLE, QUICK, ROOMY, soundBase } = require("../support/plan-rooms");
const { allTiles, range } = require("../support/tiles");

const FILE = livedIn("bunker");
const { buildings: BUNKER } = readPlan(JSON.stringify(FILE));
const TURNS = [1, -1].flatMap((a) =>
  [1, -1].flatMap((b) => [(x, y) => [a * x, b * y], (x, y) => [a * y, b * x]]),
);

/** How many of the block's structures of these types the plan lacks, around its storage. */
function missingOf(block, { buildings }, types) {
  const [[from], [to]] = [block.storage, buildings.storage];
  const missingIn = (turn) =>
    types.flatMap((type) =>
      block[type].filter(({ x, y }) => {
        const [dx, dy] = turn(x - from.x, y - from.y);
        return !buildings[type].some((at) => at.x === to.x + dx && at.y === to.y + dy);
      }),
    ).length;
  return Math.min(...TURNS.map(missingIn));
}

describe.each(ROOMY)("in $name", (room) => {
  test("the file's bunker stands whole, with a factory and all else around it", () => {
    const { plan } = soundBase(room, { stamps: FILE });
    expect(missingOf(BUNKER, plan, [...CORE, "link"])).toBe(0);
    expect(missingOf(BUNKER, plan, ["road"])).toBeLessThan(8);
    expect(reviewPlan(room, plan, { stamps: FILE })).toEqual([
      {
        concern: "industry",
        message: expect.stringMatching(/^factory: is more than 2/),
        positions: [{ x: plan.buildings.factory[0].x, y: plan.buildings.factory[0].y }],
      },
      expect.objectContaining({ concern: "nukedTowers" }),
      expect.objectContaining({ concern: "nukedSpawns" }),
    ]);
    expect(checkPlan(room, plan).map(({ rule }) => rule)).toEqual(["industry"]);
  });

  test("what belongs to the room in which it was saved changes nothing", () => {
    const at = (x, y) => ({ x, y });
    const ring = allTiles({ width: 50, height: 50 }).filter(
      (tile) => range(tile, at(25, 25)) === 8,
    );
    const buildings = {
      ...BUNKER,
      link: [...BUNKER.link, at(5, 6), at(44, 9)],
      container: [at(5, 7), at(44, 10), at(40, 44)],
      extractor: [at(41, 45)],
      rampart: ring.slice(0, 40),
      constructedWall: ring.slice(40),
      road: [...BUNKER.road, at(6, 8), at(7, 9), BUNKER.tower[0]],
      controller: [at(3, 3)],
      source: [at(4, 7)],
    };
    expect(planRoom(room, { ...QUICK, stamps: { name: "mine", rcl: "8", buildings } })).toEqual(
      planRoom(room, { ...QUICK, stamps: FILE }),
    );
  });

  test("a first spawn that stands takes the place of one of the bunker's", () => {
    const [spawn] = soundBase(room, { stamps: FILE }).tiles("extension");
    const base = soundBase(room, { stamps: FILE, keep: { spawn: [spawn] }, effort: "normal" });
    expect(base.tiles("spawn")).toHaveLength(3);
    // The bunker may lack that spawn, and the extension whose tile the kept one may have.
    expect(missingOf(BUNKER, base.plan, CORE)).toBeLessThanOrEqual(2);
  });
});

test.each(["json", "tools"])("a plan of ours in the format %s is a bunker too", (format) => {
  const field = {
    terrain: "0".repeat(2500),
    controller: { x: 9, y: 30 },
    sources: [{ x: 40, y: 9 }],
  };
  const saved = planRoom(ROOMY[0], QUICK);
  const { plan } = soundBase(field, { stamps: JSON.parse(writePlan(ROOMY[0], saved, format)) });
  expect(missingOf(saved.buildings, plan, CORE)).toBe(0);
});

test("it is found wherever the room has the ground for it, and else named as the cause", () => {
  const outcomes = PLANNABLE.map((room) => {
    try {
      return missingOf(BUNKER, planRoom(room, { ...QUICK, stamps: FILE }), CORE);
    } catch ({ message }) {
      return message.split(". At fault")[0];
    }
  });
  expect(new Set(outcomes)).toEqual(
    new Set([
      0,
      "the room has no open ground for the bunker, however it is turned. The cause is the option stamps",
    ]),
  );
});

test("a block without a spawn is no saved base", () => {
  const stamps = { buildings: { tower: [{ x: 0, y: 0 }], extractor: [{ x: 3, y: 3 }] } };
  expectFailure(
    () => planRoom(rooms[0], { stamps }),
    "INVALID_INPUT",
    /without a spawn cannot hold/,
  );
});

test.each(ROOMY)(
  "in $name, a hub tile that structures close in gets its creep from a spawn",
  (room) => {
    const { plan } = soundBase(room, { stamps: livedIn("closed-hub") });
    const around = (type) => plan.buildings[type].filter((at) => range(at, plan.spots.hub) === 1);
    expect([...CORE, "link"].flatMap(around)).toHaveLength(8);
    expect(around("spawn")).toHaveLength(1);
  },
);

test("a closed hub tile without a spawn beside it is no plan", () => {
  const { spawn, ...others } = livedIn("closed-hub").buildings;
  const stamps = { buildings: { ...others, extension: spawn } };
  expectFailure(() => planRoom(ROOMY[0], { ...QUICK, stamps }), "NO_FIT", /stamps/);
});
