const fc = require("fast-check");
const { between, forAll, perTile, tileIn, tilesIn } = require("../support/arbitraries");
const { allTiles, range } = require("../support/tiles");
const oracles = require("./distance-oracles");

const { distancesOf, endsOf, indexOf, isOn, leastCosts, pathCost, wallDistances } = oracles;

const SIZES = {
  "small grids": {
    runs: 60,
    sizes: fc.record({ width: between(1, 18), height: between(1, 12) }),
  },
  rooms: { runs: 4, sizes: fc.constant({ width: 50, height: 50 }) },
  "grids around a word's width": {
    runs: 6,
    sizes: fc.record({ width: between(61, 67), height: between(3, 9) }),
  },
};
const COSTS = {
  "no costs": undefined,
  "costs of 1 to 9": between(1, 9),
  "free and extreme costs": fc.noBias(fc.constantFrom(0, 0, 0, 1, 100, 254, 254, 255, Infinity)),
};

function scenes(sizes, neighbors, cost) {
  return sizes.chain((size) =>
    fc
      .record({
        rolls: perTile(size, between(0, 99)),
        density: between(0, neighbors === 4 ? 30 : 50),
        costs: cost ? perTile(size, cost) : fc.constant(undefined),
        origins: tilesIn(size, 0, 3),
        targets: tilesIn(size, 0, 3),
        reach: between(0, 3),
        links: fc.array(fc.record({ cell: tileIn(size, 0), direction: between(1, 8) }), {
          maxLength: 40,
          size: "max",
        }),
      })
      .map(({ rolls, density, ...rest }) => ({
        ...size,
        ...rest,
        neighbors,
        walls: rolls.map((roll) => roll < density),
      })),
  );
}

function argumentsOf({ width, height, neighbors, costs, walls }) {
  return [Uint8Array.from(walls), { width, height, neighbors, costs }];
}

function expectWalk(scene, path, cost) {
  expect(scene.origins).toContainEqual(path[0]);
  expect(pathCost(scene, path)).toBe(cost);
  expect(new Set(path.map((tile) => indexOf(scene, tile))).size).toBe(path.length);
}

describe.each(["screeps-bastion", "screeps-bastion/legacy"])("%s", (entry) => {
  const { Grid, distanceMap, distanceTransform, findPath } = require(entry);

  function checkMap(scene, isWall, options) {
    const expected = leastCosts(scene, scene.origins);
    const field = distanceMap(scene.origins, isWall, options);
    expect(distancesOf(field).join()).toBe(expected.join());

    const highest = Math.max(...expected.filter(Number.isFinite));
    expect(field.farthest()).toEqual(allTiles(scene)[expected.indexOf(highest)]);
    for (const target of [...scene.targets, field.farthest()]) {
      const [path, cost] = [field.pathTo(target), expected[indexOf(scene, target)]];
      expect(path === null).toBe(cost === Infinity);
      if (path === null) continue;
      expectWalk(scene, path, cost);
      expect(path.at(-1)).toEqual(target);
    }
    return expected.filter(Number.isFinite).length > scene.origins.length + 2;
  }

  function checkPath(scene, isWall, options) {
    const isGoal = (tile) => scene.targets.some((target) => range(tile, target) <= scene.reach);
    const distances = leastCosts(scene, scene.origins);
    const goals = allTiles(scene).filter(isGoal);
    const least = Math.min(...goals.map((goal) => distances[indexOf(scene, goal)]));
    const path = findPath(scene.origins, scene.targets, isWall, { ...options, range: scene.reach });
    expect(path === null).toBe(least === Infinity);
    if (path === null) return;
    expectWalk(scene, path, least);
    expect(path.filter(isGoal)).toEqual([path.at(-1)]);
  }

  /** The scene with thin walls in place of its solid ones, and those as a `Grid`. */
  function thinWalled(scene) {
    const broken = scene.links.filter((link) => isOn(scene, endsOf(link)[1]));
    const grid = new Grid(scene.width, scene.height);
    for (const { cell, direction } of broken) grid.breakCells(cell, direction);
    return [{ ...scene, broken, walls: scene.walls.map(() => false) }, grid];
  }

  describe.each(Object.entries(SIZES))("on %s", (_, { sizes, runs }) => {
    test.each(["chebyshev", "manhattan"])("the %s transform is right", (metric) => {
      forAll(scenes(sizes, 4), runs, (scene) => {
        const { width, height, walls } = scene;
        const expected = wallDistances(scene, metric);
        const field = distanceTransform(Uint8Array.from(walls), { width, height, metric });
        expect(distancesOf(field).join()).toBe(expected.join());
        return expected.includes(2);
      });
    });

    describe.each([4, 8])("with %i neighbours", (neighbors) => {
      test.each(Object.entries(COSTS))("maps and paths are cheapest for %s", (_, cost) => {
        forAll(scenes(sizes, neighbors, cost), runs, (scene) => {
          checkPath(scene, ...argumentsOf(scene));
          return checkMap(scene, ...argumentsOf(scene));
        });
      });
    });
  });

  describe("with thin walls", () => {
    const { sizes, runs } = SIZES["small grids"];

    test.each(["chebyshev", "manhattan"])("the %s transform is 1 beside them", (metric) => {
      forAll(scenes(sizes, 8), runs, (drawn) => {
        const [scene, grid] = thinWalled({ ...drawn, links: drawn.links.slice(0, 3) });
        const expected = wallDistances(scene, metric);
        expect(distancesOf(distanceTransform(grid, { metric }))).toEqual(expected);
        return expected.join() !== wallDistances({ ...scene, broken: [] }, metric).join();
      });
    });

    describe.each([4, 8])("and %i neighbours", (neighbors) => {
      test.each(Object.entries(COSTS))("no step crosses one, for %s", (_, cost) => {
        forAll(scenes(sizes, neighbors, cost), runs / 2, (drawn) => {
          const [scene, grid] = thinWalled(drawn);
          checkPath(scene, grid, { neighbors, costs: scene.costs });
          return checkMap(scene, grid, { neighbors, costs: scene.costs });
        });
      });
    });
  });
});
