const { findPaths, Grid } = require("screeps-bastion");
const { forAll } = require("../support/arbitraries");
const { expectFailure } = require("../support/expectations");
const { isWalk, key, plainDistances, scenes } = require("./scenes");

const ORIGIN = { x: 0, y: 0 };
const show = (paths) => Array.from(paths, (path) => path.map(key).join(" "));

function expectShortestFirst(paths, scene) {
  const lengths = paths.map((path) => path.length);
  expect(lengths).toEqual([...lengths].sort((a, b) => a - b));
  expect(paths.filter((path) => key(path[0]) !== key(scene.from))).toEqual([]);
  expect(paths.filter((path) => !isWalk(path, scene, scene.canStep))).toEqual([]);
}

test("gives a shortest path through each neighbor, and none through the target", () => {
  forAll(scenes, 250, (scene) => {
    const { from, to, canStep } = scene;
    if (key(from) === key(to)) return false;
    const paths = [...findPaths(from, to, canStep, scene.options)];
    const steps = plainDistances(scene, [from], (a, b) => key(a) !== key(to) && canStep(a, b));
    const expected = scene.tiles
      .filter((cell) => steps.has(key(cell)) && isWalk([cell, to], scene, canStep))
      .map((cell) => `${key(cell)} ${key(to)} ${steps.get(key(cell)) + 2}`);
    const ends = paths.map((path) => `${key(path.at(-2))} ${key(path.at(-1))} ${path.length}`);
    expect(ends.sort()).toEqual(expected.sort());
    expectShortestFirst(paths, scene);
    return paths.length > 1;
  });
});

test("with no target, gives the branches of a tree of shortest paths over all it reaches", () => {
  forAll(scenes, 200, (scene) => {
    const paths = [...findPaths(scene.from, null, scene.canStep, scene.options)];
    const visits = paths.flatMap((path) => path.map((cell, index) => `${key(cell)},${index}`));
    const steps = plainDistances(scene, [scene.from], scene.canStep);
    expect(new Set(visits)).toEqual(new Set(Array.from(steps, String)));
    const timesVisited = (path) =>
      visits.filter((visit) => visit.startsWith(`${key(path.at(-1))},`));
    expect(paths.filter((path) => timesVisited(path).length !== 1)).toEqual([]);
    expectShortestFirst(paths, scene);
    return paths.length > 1;
  });
});

test("a path to its own start is that cell", () => {
  expect(show(findPaths(ORIGIN, ORIGIN, () => true))).toEqual(["0,0"]);
});

test("respects a Grid and isWall", () => {
  const grid = new Grid(2, 2);
  grid.breakCells(ORIGIN, "east");
  const [to, around] = [{ x: 1, y: 0 }, ["0,0 0,1 1,1 1,0"]];
  expect(show(findPaths(ORIGIN, to, grid, { neighbors: 4 }))).toEqual(around);
  expect(show(findPaths(ORIGIN, to, undefined, { neighbors: 4, isWall: grid }))).toEqual(around);
  expect(show(findPaths(ORIGIN, to, grid, { isWall: { x: 0, y: 1 } }))).toEqual(["0,0 1,1 1,0"]);
  expect(show(findPaths(ORIGIN, to, grid, { isWall: to }))).toEqual([]);
});

test("searches no further than the paths taken", () => {
  const isValid = jest.fn(() => true);
  const paths = findPaths(ORIGIN, { x: 3, y: 3 }, isValid, { size: 1024 });
  expect(isValid).not.toHaveBeenCalled();
  expect(paths.next().value).toHaveLength(4);
  expect(isValid.mock.calls.length).toBeLessThan(4 * 4);
});

test.each([
  [() => findPaths({ x: 50, y: 0 }, null), /from/],
  [() => findPaths(ORIGIN, undefined), /to must be/],
  [() => findPaths(ORIGIN, null, { size: 5 }), /isValidNeighbor/],
  [() => findPaths(ORIGIN, null, undefined, { range: 1 }), /"range"/],
])("refuses %s at once", (call, cause) => {
  expectFailure(call, "INVALID_INPUT", cause);
});
