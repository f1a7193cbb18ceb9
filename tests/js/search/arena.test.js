const { distanceMap, distanceTransform, drawField, minCutWall } = require("screeps-bastion");
const { CostMatrix, Visual, getTerrainAt } = require("../support/arena");
const { expectFailure } = require("../support/expectations");

const [HOME, ENEMY] = [
  { x: 90, y: 70 },
  { x: 10, y: 70 },
];
const GATE = [69, 70, 71].map((y) => ({ x: 60, y }));
const FIELD = distanceMap(HOME, getTerrainAt);

describe.each([
  ["getTerrainAt", getTerrainAt, {}],
  ["a callback around it", (pos) => getTerrainAt(pos), { size: 100 }],
])("%s", (_, terrain, size) => {
  test("has swamps that need ramparts", () => {
    expect(minCutWall(terrain, HOME, { ...size, exits: ENEMY })).toEqual(GATE);
  });

  test("has swamps that are slow, and no walls", () => {
    expect(distanceMap(HOME, terrain, { ...size, costs: { swamp: 5 } }).get(ENEMY.x, ENEMY.y)).toBe(
      84,
    );
    expect(distanceTransform(terrain, size).get(60, 70)).toBe(2);
  });
});

test.each([
  ["on another grid", 50, (isWall) => (isWall ? 2 : 0)],
  ["that is no terrain", 100, (isWall, y) => isWall && 2 + (y % 2)],
])("a callback %s has a wall wherever it is truthy", (_, size, valueOf) => {
  const field = distanceMap({ x: 1, y: 1 }, ({ x, y }) => valueOf(x === 5, y), { size });
  expect(field.get(9, 1)).toBe(Infinity);
});

test("a field becomes a matrix of Arena's, which is read and drawn whole", () => {
  const matrix = new CostMatrix();
  expect(FIELD.toCostMatrix(matrix)).toBe(matrix);
  expect([matrix.get(10, 70), matrix.get(99, 99)]).toEqual([80, 255]);
  expect(FIELD.toCostMatrix()._bits).toEqual(matrix._bits);
  expect(distanceMap(HOME, matrix, { size: 100 }).values).toEqual(FIELD.values);
  const visual = new Visual();
  drawField(matrix, visual);
  expect(visual.rects.reduce((tiles, { width }) => tiles + width, 0)).toBe(100 * 100 - 1);
});

test("a field is drawn on a Visual by positions", () => {
  const visual = new Visual();
  drawField(FIELD, visual, { numbers: true });
  expect(visual.rects[0]).toMatchObject({ x: 0.5, y: 0.5, height: 1 });
  expect(visual.texts).toContainEqual({ text: "80", x: 10, y: 70.15 });
});

test("a field that is larger than the map is refused", () => {
  const large = distanceMap(HOME, [], { size: 101 });
  expectFailure(() => large.toCostMatrix(new CostMatrix()), "INVALID_INPUT", /100 by 100/);
  expectFailure(() => drawField(large, new Visual()), "INVALID_INPUT", /100 by 100/);
});
