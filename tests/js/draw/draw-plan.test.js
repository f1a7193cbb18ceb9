const { drawPlan } = require("screeps-bastion");
const { plan } = require("../../fixtures/packed-plan-v1.json");
const { expectFailure } = require("../support/expectations");
const { RoomVisual, drawn } = require("./room-visual");

const TYPES = Object.keys(plan.buildings);
const alone = (type, options) =>
  drawn(drawPlan, { buildings: { [type]: [{ x: 10, y: 30, rcl: 4 }] } }, options);

function cornersOf({ t, x, y, w, h, points }) {
  if (t === "p") return points;
  return [[x, y], ...(t === "r" ? [[x + w, y + h]] : [])];
}

test("every structure has a look of its own", () => {
  expect(new Set(TYPES.map((type) => alone(type).lines.join())).size).toBe(16);
});

test.each(TYPES)("a %s is drawn on its tile, from its level on", (type) => {
  expect(alone(type, { rcl: 3 }).items()).toEqual([]);
  const corners = alone(type, { rcl: 4 }).items().flatMap(cornersOf);
  expect(corners.length).toBeGreaterThan(0);
  expect(corners.filter(([x, y]) => !(Math.hypot(x - 10, y - 30) < 0.75))).toEqual([]);
});

test("roads are joined to their neighbours, and not across the room's edge", () => {
  const road = [
    [5, 5],
    [6, 5],
    [7, 6],
    [49, 8],
    [0, 9],
  ].map(([x, y]) => ({ x, y }));
  const visual = drawn(drawPlan, { buildings: { road } });
  expect(visual.items("l").map(({ x1, y1, x2, y2 }) => [x1, y1, x2, y2])).toEqual([
    [5, 5, 6, 5],
    [6, 5, 7, 6],
  ]);
  expect(visual.items("c")).toHaveLength(5);
});

test("no colour is left to the game's white, and outlines are closed", () => {
  const visual = drawn(drawPlan, plan);
  expect(visual.items().filter(({ s }) => !s.fill && !s.color)).toEqual([]);
  expect(visual.items("p").length).toBeGreaterThan(5);
  for (const { points, s } of visual.items("p")) {
    expect(points.at(-1)).toEqual(points[0]);
    expect(s.stroke).toEqual(expect.any(String));
  }
});

test("opacity scales every shape", () => {
  const opacities = (opacity) =>
    drawn(drawPlan, plan, { opacity })
      .items()
      .map(({ s }) => s.opacity);
  expect(Math.max(...opacities(1))).toBe(1);
  expect(opacities(0.4)).toEqual(opacities(1).map((full) => expect.closeTo(0.4 * full)));
});

test("a whole base takes a small part of the game's limit", () => {
  expect(drawn(drawPlan, plan).getSize()).toBeLessThan(60 * 1024);
});

test.each([
  [{ rcl: 0 }, /rcl/],
  [{ opacity: 2 }, /opacity/],
  [{ opacity: NaN }, /opacity/],
  [{ level: 3 }, /level/],
])("the options %j are refused before anything is drawn", (options, cause) => {
  const visual = new RoomVisual();
  expectFailure(() => drawPlan(plan, visual, options), "INVALID_INPUT", cause);
  expect(visual.getSize()).toBe(0);
});

test.each([undefined, { visual: new RoomVisual() }])("%j is not a visual", (visual) => {
  expectFailure(() => drawPlan(plan, visual), "INVALID_INPUT", /room\.visual/);
});
