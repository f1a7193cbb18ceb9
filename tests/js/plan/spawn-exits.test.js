// Every spawn has a tile for a new creep while the hub creep, the miners and the fillers are parked.

const { checkPlan, planRoom, reviewPlan, runbook } = require("screeps-bastion");
const CRAMPED = require("../../fixtures/boxed-spawn.json");
const { Base, neighbors, touches } = require("../support/base");
const { livedIn } = require("../support/lived-in");
const { PLANNABLE, QUICK, ROOMY, expectNone, soundBase } = require("../support/plan-rooms");
const { range } = require("../support/tiles");

const FAST_FILLER = { stamps: "fastFiller" };
const bare = ({ x, y }) => ({ x, y });
const noWayOut = (findings) =>
  findings.filter(({ message }) => message.startsWith("spawn: has no way out"));

function expectWaysOut(base) {
  const walk = base.walk();
  expectNone(
    base,
    base.tiles("spawn").filter((spawn) => !touches(spawn, walk)),
  );
  for (const rcl of [1, 4, 7, 8]) {
    const { spawnDirections } = runbook(base.room, base.plan, { rcl });
    expect(spawnDirections.map(({ directions }) => directions.length > 0)).toEqual(
      new Base(base.room, base.plan, { rcl }).tiles("spawn").map(() => true),
    );
  }
}

test("a fast filler turns no spawn to the rock", () => {
  expectWaysOut(soundBase(CRAMPED, { ...FAST_FILLER, effort: "normal" }));
  for (const room of PLANNABLE) expectWaysOut(soundBase(room, FAST_FILLER));
});

test.each(ROOMY)("a kept spawn keeps its way out beside any stamp, in $name", (room) => {
  const keep = { spawn: [bare(planRoom(room, QUICK).buildings.extension[30])] };
  for (const stamps of ["fastFiller", livedIn("bunker")]) {
    expectWaysOut(soundBase(room, { keep, stamps }));
  }
});

test("checkPlan names a spawn that only parked fillers touch", () => {
  const base = soundBase(ROOMY[0], FAST_FILLER);
  const { buildings, spots } = base.plan;
  const spawn = base.tiles("spawn").find((at) => spots.fillers.some((one) => range(one, at) === 1));
  const exits = neighbors(spawn).filter((tile) => base.canStand(tile) && !base.parked.has(tile));
  const plan = { buildings, spots: { ...spots, fillers: [...spots.fillers, ...exits] } };
  expect(noWayOut(checkPlan(base.room, plan, FAST_FILLER))).toMatchObject([
    { rule: "access", positions: [spawn] },
  ]);
});

describe("the rule gives way", () => {
  const [room] = ROOMY;
  const conceded = (options) =>
    noWayOut(reviewPlan(room, soundBase(room, options).plan, options)).flatMap(
      ({ positions }) => positions,
    );

  test("to kept structures all around a spawn", () => {
    const spawn = bare(planRoom(room, QUICK).buildings.storage[0]);
    expect(conceded({ keep: { spawn: [spawn], extension: neighbors(spawn) } })).toEqual([spawn]);
  });

  test("to a stamp whose filler stands on its spawn's only free tile", () => {
    const spawn = { x: 5, y: 5 };
    const [filler, ...extension] = neighbors(spawn);
    const stamps = { buildings: { spawn: [spawn], extension }, fillers: [filler] };
    expect(conceded({ stamps })).toHaveLength(1);
  });
});

test("upgraders make way for a creep whose spawn has no other tile", () => {
  const base = soundBase(ROOMY[0]);
  const spawn = base.plan.buildings.spawn[2];
  const upgraders = neighbors(spawn).filter((tile) => base.walk().has(tile));
  const plan = { ...base.plan, spots: { ...base.plan.spots, upgraders } };
  expect(runbook(base.room, plan).spawnDirections[2].directions).toHaveLength(upgraders.length);
});
