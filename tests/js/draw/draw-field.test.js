const { distanceMap, drawField } = require("screeps-bastion");
const { expectFailure } = require("../support/expectations");
const { CostMatrix } = require("../support/game-mocks");
const { drawn } = require("./room-visual");

const [COLD, HOT] = ["#33c", "#c10"];
const row = (...values) => ({ width: values.length, height: 1, get: (x) => values[x] });
const runsOf = (visual) => visual.items("r").map(({ x, w, s }) => [x, w, s.fill]);

test("goes from blue to red, joins equal tiles, and leaves out those not reached", () => {
  const visual = drawn(drawField, row(2, 2, Infinity, 9));
  expect(runsOf(visual)).toEqual([
    [-0.5, 2, COLD],
    [2.5, 1, HOT],
  ]);
  expect(visual.items("t")).toEqual([]);
});

test("writes the numbers of a distance map on their tiles", () => {
  const field = distanceMap([{ x: 0, y: 0 }], [{ x: 1, y: 0 }], { width: 3, height: 2 });
  const texts = drawn(drawField, field, { numbers: true }).items("t");
  expect(texts.map(({ text, x, y }) => `${text} at ${x},${Math.round(y)}`)).toEqual([
    "0 at 0,0",
    "2 at 2,0",
    "1 at 0,1",
    "1 at 1,1",
    "2 at 2,1",
  ]);
});

test("max caps the scale", () => {
  expect(runsOf(drawn(drawField, row(1, 10, 255), { max: 10 }))).toEqual([
    [-0.5, 1, COLD],
    [0.5, 2, HOT],
  ]);
});

test("a flat field has one colour, and one that reached nothing has none", () => {
  expect(runsOf(drawn(drawField, row(4, 4)))).toEqual([[-0.5, 2, COLD]]);
  expect(drawn(drawField, row(Infinity), { numbers: true }).getSize()).toBe(0);
});

test("the unset tiles of a CostMatrix stay clear", () => {
  const matrix = new CostMatrix();
  matrix.set(3, 40, 7);
  expect(drawn(drawField, matrix, { opacity: 1 }).items()).toEqual([
    { t: "r", x: 2.5, y: 39.5, w: 1, h: 1, s: { fill: COLD, opacity: 1 } },
  ]);
});

test("a room in which no two neighbours are alike fits the game's limit, with numbers", () => {
  const field = { width: 50, height: 50, get: (x, y) => 1e6 / 3 + ((x + y) % 2) };
  const visual = drawn(drawField, field, { numbers: true });
  expect(visual.items()).toHaveLength(5000);
  expect(visual.getSize()).toBeLessThan(350 * 1024);
});

test.each([
  [[1, 2], undefined, /Field or a CostMatrix/],
  [new Map(), undefined, /field\.width/],
  [{ ...row(1), height: 51 }, undefined, /smaller than/],
  [row(1), { numbers: "yes" }, /numbers/],
  [row(1), { max: Infinity }, /max/],
])("refuses %j with %j", (field, options, cause) => {
  expectFailure(() => drawn(drawField, field, options), "INVALID_INPUT", cause);
});
