const { Grid, distanceMap, findPath, flood, minCutWall } = require("screeps-bastion");
const legacyWalls = require("screeps-bastion/legacy/walls");
const { forAll } = require("../support/arbitraries");
const { cutByMaxFlow } = require("../support/cut-oracles");
const { CutRules } = require("../support/cut-rules");
const { expectFailure } = require("../support/expectations");
const { allTiles } = require("../support/tiles");
const { drawings, line, stepsAround } = require("./oracle");

const ORIGIN = { x: 0, y: 0 };
const gridOf = ({ width, height, lines }) => new Grid(width, height).breakLines(lines);
const indexIn = ({ width }, { x, y }) => y * width + x;

function distancesFrom(start, steps) {
  const found = new Map([[start, 0]]);
  for (const [tile, distance] of found) {
    for (const next of steps[tile]) if (!found.has(next)) found.set(next, distance + 1);
  }
  return steps.map((_, tile) => found.get(tile) ?? Infinity);
}

describe.each([4, 8])("with %i neighbours", (neighbors) => {
  /** Runs `check` on random drawings, with the oracle's steps and distances from the middle. */
  function forAllDrawings(check) {
    forAll(drawings(2, 12), 60, (drawing) => {
      const start = indexIn(drawing, drawing.middle);
      const steps = stepsAround({ ...drawing, neighbors });
      const distances = distancesFrom(start, steps);
      check(gridOf(drawing), drawing.middle, distances, steps);
      const unhindered = distancesFrom(start, stepsAround({ ...drawing, neighbors, lines: [] }));
      return distances.some((distance, tile) => distance > unhindered[tile]);
    });
  }

  test.each([1, 3])("distanceMap walks around thin walls, at %i a step", (cost) => {
    forAllDrawings((grid, start, distances) => {
      const map = distanceMap(start, grid, { neighbors, ...(cost > 1 && { costs: () => cost }) });
      const found = allTiles(grid).map(({ x, y }) => map.get(x, y));
      expect(found).toEqual(distances.map((distance) => distance * cost));
    });
  });

  test("findPath takes only whole links", () => {
    forAllDrawings((grid, start, distances, steps) => {
      const path = findPath(start, ORIGIN, grid, { neighbors });
      expect(path === null ? Infinity : path.length - 1).toBe(distances[0]);
      const tiles = (path ?? []).map((cell) => indexIn(grid, cell));
      expect(tiles.slice(1).filter((tile, i) => !steps[tiles[i]].includes(tile))).toEqual([]);
    });
  });

  test("flood stops at thin walls, with callbacks and without", () => {
    forAllDrawings((grid, start, distances) => {
      const fresh = () => flood(start, { isWall: grid, neighbors });
      for (const cells of [fresh(), fresh().select(() => true)]) {
        const found = distances.map(() => Infinity);
        for (const [cell, value] of cells) found[indexIn(grid, cell)] = value;
        expect(found).toEqual(distances);
      }
    });
  });

  test("minCutWall finds the least cut over the whole links", () => {
    forAll(drawings(7, 12), 80, (drawing) => {
      const request = { ...drawing, neighbors, isWall: [], isCenter: [drawing.middle] };
      const rules = new CutRules(request);
      rules.steps = stepsAround(request);
      const walls = minCutWall(gridOf(drawing), drawing.middle, { neighbors });
      expect(walls).toEqual(rules.positionsOf(cutByMaxFlow(rules)));
      return walls.length > 0 && walls.length < neighbors;
    });
  });

  test("nothing slips out of a closed polygon at its corners", () => {
    const sides = [line(1, 1, 8, 3), line(8, 3, 6, 9), line(6, 9, 2, 7), line(2, 7, 1, 1)];
    const grid = new Grid(10).breakLines(sides);
    expect(findPath({ x: 4, y: 4 }, ORIGIN, grid, { neighbors })).toBeNull();
    expect(minCutWall(grid, { x: 4, y: 4 }, { neighbors })).toEqual([]);
    grid.eraseLines([sides[0]]);
    expect(findPath({ x: 4, y: 4 }, ORIGIN, grid, { neighbors })).not.toBeNull();
  });
});

test("a flood under way keeps the grid that it started with", () => {
  const grid = new Grid(9, 1);
  const builder = flood(ORIGIN, { isWall: grid }).select(() => true);
  const cells = builder[Symbol.iterator]();
  cells.next();
  grid.breakCells({ x: 6, y: 0 }, "east").breakLines([line(4, 0, 4, 1)]);
  expect([...cells]).toHaveLength(8);
  expect([...flood(ORIGIN, { isWall: grid })]).toHaveLength(4);
});

test("one entry takes another's Grid", () => {
  const grid = new legacyWalls.Grid(3, 1).breakCells(ORIGIN, "east");
  expect(distanceMap(ORIGIN, grid).get(1, 0)).toBe(Infinity);
});

test("solid cells add to the thin walls, and are read once", () => {
  const terrain = Uint8Array.of(0, 0, 1, 0, 0, 0);
  const grid = new Grid(3, 2, terrain).breakCells(ORIGIN, "east");
  terrain.fill(0);
  const map = distanceMap(ORIGIN, grid);
  expect([map.get(1, 0), map.get(2, 0)]).toEqual([2, Infinity]);
});

test("size options must agree with the Grid", () => {
  const grid = new Grid(7, 9);
  expect(distanceMap(ORIGIN, grid, { width: 7 })).toMatchObject({ width: 7, height: 9 });
  expectFailure(() => distanceMap(ORIGIN, grid, { size: 7 }), "INVALID_INPUT", /7 by 9 Grid/);
});

test("a line across the largest grid parts it", () => {
  const grid = new Grid(1024).breakLines([line(300, -5, 707, 1030)]);
  const map = distanceMap(ORIGIN, grid);
  expect([map.get(0, 1023), map.get(1023, 0)]).toEqual([1023, Infinity]);
});
