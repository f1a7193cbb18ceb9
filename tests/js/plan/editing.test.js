const fc = require("fast-check");
const {
  auditPlan,
  checkPlan,
  mendPlan,
  planRoom,
  redoRamparts,
  runbook,
  scorePlan,
} = require("screeps-bastion");
const { forAll } = require("../support/arbitraries");
const { PLANNABLE, QUICK } = require("../support/plan-rooms");
const { range } = require("../support/tiles");

const CASES = PLANNABLE.slice(0, 8).map((room) => ({
  name: room.name,
  room,
  plan: planRoom(room, QUICK),
}));
const [{ room: ROOM, plan: PLAN }] = CASES;
const at = ({ x, y }) => ({ x, y });
const changed = (plan, lists) => ({ ...plan, buildings: { ...plan.buildings, ...lists } });
const without = (list, tiles) =>
  list.filter((item) => tiles.every((tile) => range(tile, item) > 0));
const rulesOf = (room, plan) => checkPlan(room, plan).map(({ rule }) => rule);

describe.each(CASES)("in $name", ({ room, plan }) => {
  test("a sound plan has nothing to audit or to mend", () => {
    expect(auditPlan(room, plan)).toMatchObject({
      gaps: [],
      lacksLevels: false,
      faults: [],
      figures: plan.figures,
    });
    const { buildings, ...rest } = mendPlan(room, plan);
    expect({ ...plan, ...rest }).toEqual(plan);
    for (const [type, list] of Object.entries(buildings))
      expect(new Set(list)).toEqual(new Set(plan.buildings[type]));
  });

  test("each missing rampart of the perimeter is one gap, with a walk from an exit through it", () => {
    for (const wall of runbook(room, plan).sections.flatMap(({ posts }) => posts)) {
      const leaking = changed(plan, { rampart: without(plan.buildings.rampart, [wall]) });
      const { gaps, faults } = auditPlan(room, leaking);
      expect(faults).toHaveLength(rulesOf(room, leaking).includes("sealed") ? 1 : 0);
      expect(checkPlan(room, leaking).filter(({ message }) => message.includes("cut off"))).toEqual(
        [],
      );
      for (const { positions, way } of gaps) {
        expect(positions).toHaveLength(1);
        expect(way).toContainEqual(positions[0]);
        expect(way[0].x % 49 === 0 || way[0].y % 49 === 0).toBe(true);
        expect(way.slice(1).map((tile, step) => range(tile, way[step]))).toEqual(
          way.slice(1).map(() => 1),
        );
        expect(without(way, leaking.buildings.rampart)).toEqual(way);
      }
    }
  });

  test("new ramparts seal the base, and are about as few as the planner's", () => {
    const redone = redoRamparts(room, changed(plan, { rampart: [] }));
    expect(checkPlan(room, redone)).toEqual([]);
    expect(redone.figures).toEqual(scorePlan(room, redone));
    expect(redone.figures.built).toBeLessThanOrEqual(plan.figures.built + 4);
  });

  test("a new perimeter gets the roads that its repairs need, and the walls that are asked for", () => {
    const { rampart, road, storage } = plan.buildings;
    const near = road.filter(
      (tile) => rampart.every((each) => range(each, tile) > 3) || range(tile, storage[0]) <= 2,
    );
    const bare = changed(plan, { rampart: [], road: near });
    const messages = checkPlan(room, redoRamparts(room, bare)).map(({ message }) => message);
    expect(messages.join()).not.toContain("repair range");

    const walled = redoRamparts(room, plan, { walls: true });
    expect(walled.buildings.constructedWall).not.toEqual([]);
    expect(checkPlan(room, walled, { walls: true })).toEqual([]);
  });

  test("a search around a whole standing base gives each structure the level of its role", () => {
    const standing = Object.fromEntries(
      Object.entries(plan.buildings).map(([type, list]) => [type, list.map(at).reverse()]),
    );
    const completed = planRoom(room, { ...QUICK, standing });
    const { hub } = runbook(room, completed).links;
    expect(completed.buildings.link[0]).toEqual({ ...hub, rcl: 5 });
    expect(checkPlan(room, completed)).toEqual([]);
  });

  test("the first spawn keeps its level wherever it is moved, and the storage beside a second one", () => {
    const { extension, spawn, storage } = plan.buildings;
    const [far] = extension.toSorted((a, b) => range(b, spawn[0]) - range(a, spawn[0]));
    const first = { ...at(far), rcl: 1 };
    const moved = changed(plan, {
      spawn: [first, ...spawn.slice(1)],
      extension: without(extension, [far]),
    });
    expect(mendPlan(room, moved).buildings.spawn[0]).toEqual(first);

    const [top] = extension.toSorted((a, b) => a.y - b.y);
    const doubled = changed(plan, {
      storage: [...storage, at(top)],
      extension: without(extension, [top]),
    });
    expect(mendPlan(room, doubled).buildings.storage).toEqual([...storage, { ...at(top), rcl: 8 }]);
  });
});

test("a link that stands is due at once, and the hub's new one waits for a place", () => {
  const link = PLAN.buildings.link.slice(1, 3).map(at);
  const { buildings } = planRoom(ROOM, { ...QUICK, keep: { link } });
  expect(new Set(buildings.link.filter(({ rcl }) => rcl === 5).map(at))).toEqual(new Set(link));
});

test("counts are given in words, and what is too many is marked", () => {
  const { spawn, extension, tower } = PLAN.buildings;
  const edited = changed(PLAN, {
    spawn: spawn.slice(0, 1),
    tower: [...tower, spawn[2]],
    extension,
  });
  expect(auditPlan(ROOM, edited).faults.filter(({ rule }) => rule === "counts")).toEqual([
    { rule: "counts", structureType: "spawn", message: "1 of 3 spawns", positions: [] },
    {
      rule: "counts",
      structureType: "tower",
      message: "7 towers, but the limit is 6",
      positions: [at(spawn[2])],
    },
  ]);
});

test("a plan without ramparts has that one fault", () => {
  const { gaps, faults } = auditPlan(ROOM, changed(PLAN, { rampart: [] }));
  expect([gaps, faults.map(({ message }) => message)]).toEqual([[], ["the plan has no ramparts"]]);
});

test("levels close up behind an erased structure, and those of other types stay", () => {
  const road = PLAN.buildings.road.map((tile) => ({ ...tile, rcl: 1 }));
  const edited = changed(PLAN, { extension: PLAN.buildings.extension.slice(1), road });
  expect(rulesOf(ROOM, edited)).toContain("levels");
  const mended = mendPlan(ROOM, edited);
  expect(rulesOf(ROOM, mended)).toEqual(["counts"]);
  expect(new Set(mended.buildings.road)).toEqual(new Set(road));
});

test("spots follow their structures, and a plan without spots gets none", () => {
  const mended = mendPlan(
    ROOM,
    changed(PLAN, { container: [], lab: without(PLAN.buildings.lab, PLAN.inputLabs) }),
  );
  expect([mended.spots.miners, mended.spots.mineralMiner]).toEqual([[], null]);
  expect(without(mended.inputLabs, PLAN.inputLabs)).toHaveLength(2);
  expect(mendPlan(ROOM, { ...mended, buildings: PLAN.buildings }).spots).toEqual(PLAN.spots);
  expect(mendPlan(ROOM, { buildings: PLAN.buildings })).not.toHaveProperty("spots");
});

test("any structures anywhere are mended, walled and audited", () => {
  const tile = fc.record({ x: fc.nat(49), y: fc.nat(49) });
  const edit = fc.tuple(
    fc.constantFrom(...Object.keys(PLAN.buildings)),
    fc.nat(60),
    fc.array(tile, { maxLength: 4 }),
  );
  forAll(fc.array(edit, { maxLength: 12 }), 150, (edits) => {
    const plan = edits.reduce(
      (sum, [type, kept, more]) =>
        changed(sum, { [type]: [...sum.buildings[type].slice(0, kept), ...more] }),
      PLAN,
    );
    const { buildings } = redoRamparts(ROOM, plan);
    for (const [type] of edits.filter(([each]) => each !== "rampart" && each !== "road"))
      expect(without(plan.buildings[type], buildings[type])).toEqual([]);
    return auditPlan(ROOM, plan).gaps.length > 0;
  });
});
