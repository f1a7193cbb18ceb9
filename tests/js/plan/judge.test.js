const { checkPlan, scorePlan } = require("screeps-bastion");
const { ROOMY, roomAround, soundBase } = require("../support/plan-rooms");
const { ring } = require("../support/tiles");

const [ROOM] = ROOMY;
let base;
beforeAll(() => {
  base = soundBase(ROOM);
});

/** The plan's buildings alone, with the lists that `change` gives in place of their own. */
function changed(change) {
  const { buildings } = base.plan;
  return { buildings: { ...buildings, ...change(buildings) } };
}

describe("checkPlan", () => {
  test("needs only the buildings", () => {
    expect(checkPlan(ROOM, { buildings: base.plan.buildings })).toEqual([]);
  });

  test.each([
    ["counts", /^extension: .*less/, ({ extension }) => ({ extension: extension.slice(1) })],
    [
      "levels",
      /^tower: .*before/,
      ({ tower }) => ({ tower: tower.map((at) => ({ ...at, rcl: 1 })) }),
    ],
    ["levels", /^lab: .*no rcl/, ({ lab }) => ({ lab: lab.map(({ x, y }) => ({ x, y })) })],
    ["placement", /under a structure/, ({ road, spawn }) => ({ road: [...road, spawn[0]] })],
    ["sealed", /attackers can walk/, () => ({ rampart: [] })],
    ["economy", /container/, () => ({ container: undefined })],
  ])("finds a fault in %s: %p", (rule, message, change) => {
    expect(checkPlan(ROOM, changed(change))).toContainEqual(
      expect.objectContaining({ rule, message: expect.stringMatching(message) }),
    );
  });

  test("names the structure and the tiles", () => {
    const plan = changed(() => ({ observer: [{ x: 0, y: 7, rcl: 8 }] }));
    expect(checkPlan(ROOM, plan)).toContainEqual({
      rule: "placement",
      message: expect.stringMatching(/^observer: .*\(0, 7\)$/),
      positions: [{ x: 0, y: 7 }],
    });
  });

  test("checks the spots and the input labs, where a plan has them", () => {
    const { spots } = base.plan;
    const rulesOf = (more) => checkPlan(ROOM, { ...base.plan, ...more }).map(({ rule }) => rule);
    expect(rulesOf({ spots: { ...spots, hub: ROOM.controller } })).toEqual(["spots"]);
    expect(rulesOf({ spots: { miners: [...spots.miners].reverse() } })).toEqual(["spots"]);
    expect(rulesOf({ inputLabs: base.tiles("spawn").slice(0, 2) })).toEqual(["spots"]);
  });

  test("takes an empty plan", () => {
    expect(checkPlan(ROOM, { buildings: {} }).map(({ rule }) => rule)).toContain("counts");
  });
});

describe("scorePlan", () => {
  const room = roomAround(`
    S....rrrOrr.....C
    .........ee......
    ........T........`);
  const [storage] = room.find("O");
  const buildings = {
    storage: [storage],
    road: room.find("r"),
    extension: room.find("e"),
    tower: room.find("T"),
    rampart: ring(storage, 5),
  };

  test("gives the figures of a plan that can be worked out by hand", () => {
    expect(scorePlan(room, { buildings })).toEqual({
      // The ring, and the tiles beside the controller.
      ramparts: 40 + 8,
      refill: 0,
      // Two roads and four plain tiles to the source, a road and three to upgrading range.
      haul: 10 + 7,
      // The attackers at the north side are 8 from the tower.
      towers: 510,
      upkeep: 1.445,
      // The plan lacks those beside the controller.
      built: 40 + 8,
      choke: 0,
      labs: null,
      upgraders: 0,
      gates: 23.5,
      // Five plain tiles, around the extensions to a corner of the ring.
      rally: 10,
      nuked: 1,
      doorstep: 0,
    });
  });

  test("gives null for what cannot be measured", () => {
    expect(scorePlan(room, { buildings: {} })).toMatchObject({ refill: null, haul: null });
    const shutIn = { ...buildings, constructedWall: ring(storage, 3) };
    expect(scorePlan(room, { buildings: shutIn })).toMatchObject({ refill: 0, haul: null });
  });

  test("counts attackers from the given exits only", () => {
    expect(scorePlan(room, { buildings }, { exits: [] }).ramparts).toBe(0);
  });
});
