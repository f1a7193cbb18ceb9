const { expectFailure } = require("../support/expectations");
const { CostMatrix } = require("../support/game-mocks");
const { allTiles } = require("../support/tiles");
const { distancesOf, leastCosts } = require("./distance-oracles");

const CORNER = { x: 0, y: 0 };

/** One corridor that winds through the whole grid. */
function serpentine(size) {
  return ({ x, y }) => y % 2 === 1 && x !== (y % 4 === 1 ? size - 1 : 0);
}

describe.each(["screeps-bastion", "screeps-bastion/legacy"])("a Field of %s", (entry) => {
  const { distanceMap, distanceTransform, findPath } = require(entry);
  const corridor = () => distanceMap(CORNER, "00010", { width: 5, height: 1, costs: () => 200 });
  afterEach(() => delete global.PathFinder);

  test("marks unreached tiles with the largest value of its typed array", () => {
    for (const field of [corridor(), distanceMap(CORNER, [{ x: 3, y: 0 }])]) {
      expect(field.unreached).toBe(2 ** (8 * field.values.BYTES_PER_ELEMENT) - 1);
      expect(field.values).toHaveLength(field.width * field.height);
      expect([field.values[3], field.get(3, 0)]).toEqual([field.unreached, Infinity]);
    }
    expect(distancesOf(corridor())).toEqual([0, 200, 400, Infinity, Infinity]);
  });

  test.each([
    [5, 0],
    [0, 1],
    [-1, 0],
    [0.5, 0],
    [NaN, 0],
    ["1", 0],
    [CORNER, undefined],
  ])("refuses to read (%p, %p)", (x, y) => {
    expectFailure(() => corridor().get(x, y), "INVALID_INPUT", /./);
    expectFailure(() => corridor().pathTo({ x, y }), "INVALID_INPUT", /position/);
  });

  test("gives a CostMatrix that clamps at 254 and blocks unreached tiles", () => {
    const matrix = corridor().toCostMatrix();
    expect([0, 1, 2, 3, 4].map((x) => matrix.get(x, 0))).toEqual([0, 200, 254, 255, 255]);
  });

  test("gives the game's own CostMatrix where there is one", () => {
    global.PathFinder = { CostMatrix };
    const field = distanceMap({ x: 3, y: 40 }, []);
    const matrix = field.toCostMatrix();
    expect(matrix).toBeInstanceOf(CostMatrix);
    expect(allTiles(field).map(({ x, y }) => matrix.get(x, y))).toEqual(distancesOf(field));
  });

  test("gives a CostMatrix that this package reads back", () => {
    const field = distanceMap(CORNER, serpentine(50));
    expect(distanceMap(CORNER, field.toCostMatrix()).values).toEqual(field.values);
  });

  test("has no CostMatrix for a grid larger than a room", () => {
    const field = distanceTransform([], { width: 51, height: 2 });
    expectFailure(() => field.toCostMatrix(), "INVALID_INPUT", /room.*51 by 2/);
  });

  test.each([4, 8])("holds a room's walk of over 255 steps with %i neighbours", (neighbors) => {
    const size = { width: 50, height: 50 };
    const walls = allTiles(size).map(serpentine(50));
    const expected = leastCosts({ ...size, neighbors, walls }, [CORNER]);
    const field = distanceMap(CORNER, serpentine(50), { neighbors });
    expect(distancesOf(field)).toEqual(expected);
    const far = field.farthest();
    expect(field.get(far.x, far.y)).toBeGreaterThan(1000);
    expect(field.pathTo(far)).toHaveLength(field.get(far.x, far.y) + 1);
  });

  test("holds walks of over 65,535 steps, and their costs", () => {
    const size = 401;
    const [options, steps] = [{ size, neighbors: 4 }, 201 * size + 200 - 1];
    const end = { x: size - 1, y: size - 1 };
    const costs = new Uint8Array(size * size).fill(254);
    expect(distanceMap(CORNER, serpentine(size), options).get(end.x, end.y)).toBe(steps);
    const field = distanceMap(CORNER, serpentine(size), { ...options, costs });
    expect(field.get(end.x, end.y)).toBe(254 * steps);
    expect(findPath(CORNER, end, serpentine(size), options).length).toBe(steps + 1);
  });

  test.each(["chebyshev", "manhattan"])("holds the widest %s transform", (metric) => {
    const field = distanceTransform([], { size: 1024, metric });
    expect([0, 254, 255, 511, 512].map((at) => field.get(at, at))).toEqual([1, 255, 256, 512, 512]);
  });
});
