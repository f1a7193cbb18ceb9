const fc = require("fast-check");
const { fillRoute, planRoom, runbook } = require("screeps-bastion");
const { isNear, tileAt } = require("../support/base");
const { between, forAll } = require("../support/arbitraries");
const { expectFailure } = require("../support/expectations");
const { nearestFirstTicks, replay, wholeNeeds } = require("../support/filler");
const { mockRoom } = require("../support/live-room");
const { PLANNABLE, QUICK, ROOMY, roomAround } = require("../support/plan-rooms");
const { Traffic } = require("../support/play");
const { ring } = require("../support/tiles");

const baseOf = (room, options) => new Traffic(room, planRoom(room, { ...QUICK, ...options }));
const [ROOM] = ROOMY;
const BASE = baseOf(ROOM);
const PLAN = BASE.plan;

test.each(PLANNABLE.filter((_, index) => index % 6 === 0))(
  "fills all of $name, sooner than going to the nearest",
  (room) => {
    const base = baseOf(room);
    const route = fillRoute(room, base.plan, { capacity: 1600 });
    replay(base, route, { capacity: 1600 });
    expect(route.length).toBeLessThan(0.92 * nearestFirstTicks(base, 1600));
    expect(route.filter((step) => isNear(step, base.plan.spots.upgraders, 0))).toEqual([]);
  },
);

test("fills whatever is empty, with any capacity", () => {
  const all = [...wholeNeeds(BASE)];
  const some = fc.subarray(all, { minLength: 1 });
  forAll(
    fc.tuple(some, fc.oneof(between(50, 300), between(300, 2000)), between(1, 200)),
    60,
    ([chosen, capacity, least]) => {
      const needs = new Map(
        chosen.map(([tile, whole], index) => [tile, index % 3 ? whole : least]),
      );
      const empty = [...needs].map(([tile, amount]) => ({ ...tile, amount }));
      replay(BASE, fillRoute(ROOM, PLAN, { capacity, empty }), { capacity, needs });
      return capacity < 300;
    },
  );
});

test("takes the game's structures for what is empty, towers among them", () => {
  const [full, half] = BASE.tiles("extension");
  const [tower] = BASE.tiles("tower");
  const lacking = (pos, free) => ({
    pos,
    store: { getFreeCapacity: (type) => (type === "energy" ? free : null) },
  });
  const route = fillRoute(mockRoom(ROOM), PLAN, {
    empty: [lacking(full, 0), lacking(half, 100), tower],
  });
  replay(BASE, route, {
    capacity: 1600,
    needs: new Map([
      [half, 100],
      [tower, 1000],
    ]),
  });
  expect(fillRoute(ROOM, PLAN, { empty: [] })).toEqual([]);
});

test.each([1, 2, 3, 4, 5, 6, 7])(
  "at level %i, it starts by what stands in for the storage",
  (rcl) => {
    const base = new Traffic(ROOM, PLAN, { rcl });
    if (rcl < 4) base.parked.delete(tileAt(PLAN.spots.hub));
    const depot = rcl < 3 ? PLAN.buildings.spawn[0] : rcl < 4 ? PLAN.spots.hub : undefined;
    replay(base, fillRoute(ROOM, PLAN, { rcl, capacity: 200 }), { capacity: 200, depot });
  },
);

test.each([{ stamps: "fastFiller" }, { sourceExtensions: true }, { walls: true }])(
  "fills a plan with %j",
  (options) => {
    const base = baseOf(ROOM, options);
    replay(base, fillRoute(ROOM, base.plan), { capacity: 1600 });
  },
);

describe("in a hand-made plan", () => {
  const room = roomAround(`
    S.......e...C
    ..P.O~~~~~~e.
    .....~~~~~~..
    .e...........`);
  const [spawn, storage, extension] = ["P", "O", "e"].map(room.find);

  test("it waits out its fatigue on plain ground and in swamps", () => {
    const plan = { buildings: { spawn, storage, extension } };
    replay(new Traffic(room, plan), fillRoute(room, plan, { capacity: 500 }), { capacity: 500 });
  });

  test("a container on the storage's tile serves before there is one", () => {
    const plan = { buildings: { spawn, storage, container: storage, extension } };
    const base = new Traffic(room, { buildings: { spawn, extension } }, { rcl: 3 });
    replay(base, fillRoute(room, plan, { rcl: 3, capacity: 100 }), {
      capacity: 100,
      depot: storage[0],
    });
  });

  test("what is walled in is left out, and no plan gives no route", () => {
    const plan = {
      buildings: { spawn, storage, extension, constructedWall: ring(extension[2], 1) },
    };
    expect(fillRoute(room, plan).filter(({ fill }) => fill)).toHaveLength(3);
    expect(fillRoute(room, { buildings: {} })).toEqual([]);
  });
});

test("what energyOrder drains first is quicker to refill than what it drains last", () => {
  const { energyOrder } = runbook(ROOM, PLAN);
  const ticksFor = (empty) => fillRoute(ROOM, PLAN, { empty }).length;
  expect(ticksFor(energyOrder.slice(0, 16))).toBeLessThanOrEqual(22);
  expect(ticksFor(energyOrder.slice(0, 16))).toBeLessThan(ticksFor(energyOrder.slice(-16)));
});

test.each([
  [{ capacity: 0 }, /capacity must be an integer from 50/],
  [{ rcl: 9 }, /rcl/],
  [{ empty: BASE.tiles("lab") }, /no spawn, extension or tower/],
  [{ rcl: 2, empty: PLAN.buildings.extension }, /at this level/],
  [{ empty: [{ x: 1, y: 1, amount: -1 }] }, /empty\[0\].amount/],
  [{ emtpy: [] }, /unknown key/],
])("refuses bad options %#", (options, cause) => {
  expectFailure(() => fillRoute(ROOM, PLAN, options), "INVALID_INPUT", cause);
});
