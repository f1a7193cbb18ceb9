// Each container and road comes at the level at which it starts to pay.

const { planRoom } = require("screeps-bastion");
const { Base, isNear, tileAt, touches } = require("../support/base");
const { energyByLevel } = require("../support/energy");
const { PLANNABLE, QUICK, ROOMY, roomAround, soundBase } = require("../support/plan-rooms");
const { range } = require("../support/tiles");

const BASES = PLANNABLE.map((room) => new Base(room, planRoom(room, QUICK)));
const levelsAt = ({ plan }, type, tiles) =>
  plan.buildings[type].filter((at) => isNear(at, tiles, 0)).map(({ rcl }) => rcl);

/** The first level at which roads lead from the storage's tile to within `radius` of `goal`. */
function levelOfRoadTo({ room, plan }, goal, radius) {
  const buildings = { ...plan.buildings, storage: [{ ...plan.buildings.storage[0], rcl: 1 }] };
  return [1, 2, 3, 4, 5, 6, 7, 8].find((rcl) =>
    isNear(goal, [...new Base(room, { buildings }, { rcl }).network()], radius),
  );
}

test("level 2 asks for five extensions and the sources' containers, and nothing else", () => {
  expect(BASES.map(({ room, plan }) => energyByLevel(room, plan)[1])).toEqual(
    BASES.map(({ room }) => 15_000 + 5_000 * room.sources.length),
  );
});

test.each([
  ["the upgraders'", 3, ({ upgraders }) => upgraders],
  ["the hub's", 3, ({ hub }) => [hub]],
  ["the mineral's", 6, ({ mineralMiner }) => [mineralMiner]],
])("%s container comes at level %i", (_, level, tilesOf) => {
  const levels = BASES.flatMap((base) => levelsAt(base, "container", tilesOf(base.plan.spots)));
  expect(levels.length).toBeGreaterThan(BASES.length / 2);
  expect(new Set(levels)).toEqual(new Set([level]));
});

test("the hub's container comes before a storage that the limits allow early", () => {
  const base = soundBase(ROOMY[0], { limits: { storage: { 3: 1 } } });
  expect(levelsAt(base, "container", [base.plan.spots.hub])).toEqual([2]);
});

test("a fast filler's containers wait for the storage", () => {
  const levels = ROOMY.flatMap((room) => {
    const { buildings, spots } = soundBase(room, { stamps: "fastFiller" }).plan;
    return buildings.container.filter(
      (at) => isNear(at, spots.fillers, 1) && range(at, buildings.storage[0]) > 1,
    );
  }).map(({ rcl }) => rcl);
  expect(new Set(levels)).toEqual(new Set([4]));
});

test("the first ten extensions get their streets at level 3", () => {
  for (const { room, plan } of BASES) {
    const { roads } = new Base(room, plan, { rcl: 3 });
    expect(plan.buildings.extension.slice(0, 10).filter((at) => !touches(at, roads))).toEqual([]);
  }
});

describe("a haul road", () => {
  const baseOver = (ground) => {
    const row = `${".".repeat(22)}${ground.repeat(14)}..`;
    const rows = Array.from({ length: 21 }, (_, y) => `#${row}${"....S...........S....."[y]}`);
    rows[10] = `C${row.slice(0, 15)}a${row.slice(16)}#`;
    const room = roomAround(rows.join("\n"), "#");
    return soundBase(room, { anchor: room.find("a")[0] });
  };
  const toSources = (base) => base.room.sources.map((source) => levelOfRoadTo(base, source, 2));

  test("to the controller carries the energy of both sources, and comes at level 3", () => {
    const base = baseOver(".");
    expect(levelOfRoadTo(base, base.room.controller, 4)).toBe(3);
  });

  test("to a source comes at level 4 over plain ground, and at 3 through a swamp", () => {
    expect([toSources(baseOver(".")), toSources(baseOver("~"))]).toEqual([
      [4, 4],
      [3, 3],
    ]);
  });
});

test("the roads that only defenders use come at level 5, after the perimeter", () => {
  const levels = BASES.flatMap((base) => levelsAt(base, "road", base.perimeter));
  expect(levels.filter((level) => level === 5).length).toBeGreaterThan(levels.length / 2);
  expect(Math.max(...levels)).toBe(5);
});

test("the mineral's road is whole with the extractor, and mostly not before", () => {
  const levels = BASES.map((base) => levelOfRoadTo(base, tileAt(base.plan.spots.mineralMiner), 1));
  expect(Math.max(...levels)).toBe(6);
  expect(levels.filter((level) => level === 6).length).toBeGreaterThan(levels.length / 2);
});
