const { distanceMap, distanceTransform, findPath } = require("screeps-bastion");
const rooms = require("../../fixtures/rooms.json");
const { expectFailure, thrownBy } = require("../support/expectations");
const { CostMatrix, RoomPosition, Terrain } = require("../support/game-mocks");
const { allTiles, square, tilesOf, toMask } = require("../support/tiles");
const { distancesOf, indexOf, leastCosts, pathCost, wallDistances } = require("./distance-oracles");

const SIZE = { width: 50, height: 50 };
const TILES = allTiles(SIZE);
const { terrain, controller, sources } = rooms.find((room) =>
  [..."0123"].every((digit) => room.terrain.includes(digit)),
);
const terrainAt = (tile) => Number(terrain[indexOf(SIZE, tile)]);
const isWall = (tile) => terrainAt(tile) % 2 === 1;
const ROOM = { ...SIZE, neighbors: 8, walls: TILES.map(isWall) };
const fromController = (changes) => leastCosts({ ...ROOM, ...changes }, [controller]);

describe("isWall", () => {
  const [transform, steps] = [wallDistances(ROOM), fromController()];

  test.each(
    Object.entries({
      callback: isWall,
      list: TILES.filter(isWall),
      string: terrain,
      "raw buffer": Uint8Array.from(terrain, Number),
      Terrain: new Terrain(terrain),
      CostMatrix: CostMatrix.from((tile) => (isWall(tile) ? 255 : 7)),
    }),
  )("may be a %s", (_, walls) => {
    expect(distancesOf(distanceTransform(walls))).toEqual(transform);
    expect(distancesOf(distanceMap(controller, walls))).toEqual(steps);
    expect(findPath(controller, sources[0], walls, { range: 1 })).toEqual(
      findPath(controller, sources[0], terrain, { range: 1 }),
    );
  });
});

describe("origins and targets", () => {
  const region = square(controller, 1);
  const tiles = tilesOf(region);
  const expected = leastCosts(ROOM, tiles);

  test.each(
    Object.entries({
      region,
      list: tiles,
      "mixed list": [{ pos: new RoomPosition(controller.x, controller.y) }, region],
      callback: ({ x, y }) => tiles.some((tile) => tile.x === x && tile.y === y),
      mask: toMask(tiles, SIZE).map((member) => member * 2),
    }),
  )("may be a %s", (_, set) => {
    expect(distancesOf(distanceMap(set, terrain))).toEqual(expected);
    const far = distanceMap(tiles, terrain).farthest();
    expect(findPath(set, far, terrain)).toHaveLength(expected[indexOf(SIZE, far)] + 1);
    expect(findPath(far, set, terrain)).toEqual(findPath(far, tiles, terrain));
  });

  test("a target on a wall is reached only within a range", () => {
    const options = { width: 6, height: 1 };
    const [start, target] = [
      { x: 0, y: 0 },
      { x: 4, y: 0 },
    ];
    expect(findPath(start, target, "000110", options)).toBeNull();
    expect(findPath(start, target, "000110", { ...options, range: 1 })).toBeNull();
    expect(findPath(start, target, "000110", { ...options, range: 2 })).toHaveLength(3);
    expect(findPath(start, target, "000110", { ...options, range: 2 ** 40 })).toEqual([start]);
  });
});

describe("costs", () => {
  const costAt = ({ x, y }) => ((x * 7 + y * 3) % 23 === 0 ? 255 : 1 + ((x + 2 * y) % 6));
  const costs = TILES.map(costAt);
  const byTerrain = (plain, swamp) => TILES.map((tile) => (terrainAt(tile) === 2 ? swamp : plain));
  const mapWith = (given) => distancesOf(distanceMap(controller, terrain, { costs: given }));

  test.each(
    Object.entries({
      callback: (tile) => (costAt(tile) === 255 ? Infinity : costAt(tile)),
      list: costs,
      "typed array": Uint16Array.from(costs),
      "CostMatrix, unset where 1": CostMatrix.from((tile) => (costAt(tile) > 1 ? costAt(tile) : 0)),
    }),
  )("may be a %s, and walls stay walls", (_, given) => {
    expect(mapWith(given)).toEqual(fromController({ costs }));
  });

  test.each([
    [{}, 1, 5],
    [{ plain: 2 }, 2, 5],
    [{ plain: 2, swamp: 10 }, 2, 10],
    [{ swamp: Infinity }, 1, 255],
  ])("%p means %i on plains and %i on swamps", (given, plain, swamp) => {
    expect(mapWith(given)).toEqual(fromController({ costs: byTerrain(plain, swamp) }));
  });

  test("a matrix overrides plains and swamps, and opens natural walls", () => {
    const setAt = ({ x, y }) => (y === controller.y ? 1 : x === 25 && y % 2 === 0 ? 255 : 0);
    const given = { plain: 2, swamp: 10, matrix: CostMatrix.from(setAt) };
    const scene = {
      ...ROOM,
      walls: TILES.map((tile) => isWall(tile) && setAt(tile) === 0),
      costs: byTerrain(2, 10).map((cost, i) => setAt(TILES[i]) || cost),
    };
    const expected = fromController(scene);
    expect(mapWith(given)).toEqual(expected);

    const end = { x: 49, y: controller.y };
    const paths = [
      findPath(controller, end, terrain, { costs: given }),
      distanceMap(controller, terrain, { costs: given }).pathTo(end),
    ];
    for (const path of paths) expect(pathCost(scene, path)).toBe(expected[indexOf(SIZE, end)]);
  });
});

test("no call changes the caller's arrays, and no result follows later changes to them", () => {
  const inputs = [
    toMask([controller], SIZE),
    Uint8Array.from(terrain, Number),
    new Uint8Array(TILES.length).fill(3),
  ];
  const [origins, walls, costs] = inputs;
  const copies = inputs.map((input) => input.slice());
  distanceTransform(walls);
  distanceMap(origins, walls, { costs: { matrix: CostMatrix.from(() => 1) } });
  findPath(origins, origins, walls, { costs, range: 2 });
  const field = distanceMap(origins, walls, { costs });
  expect(inputs).toEqual(copies);

  const path = field.pathTo(field.farthest());
  for (const input of inputs) input.fill(1);
  distanceMap(sources, terrain);
  expect(distancesOf(field)).toEqual(fromController({ costs: copies[2] }));
  expect(field.pathTo(field.farthest())).toEqual(path);
});

describe("bad input", () => {
  const mapWith = (options) => () => distanceMap(controller, terrain, options);
  const pathWith = (options) => () => findPath(controller, sources, terrain, options);

  test.each([
    ["no origin", () => distanceMap([], terrain), /origin/],
    ["an empty mask of origins", () => distanceMap(new Uint8Array(2500), terrain), /origin/],
    ["an origin off the grid", () => distanceMap({ x: 50, y: 0 }, terrain), /origins.*50/],
    ["a pair as an origin", () => distanceMap([3, 4], terrain), /origins/],
    ["no start", () => findPath([], sources, terrain), /from|origin/],
    ["a target off the grid", () => findPath(controller, { x: 0, y: -1 }, terrain), /to.*-1/],
    ["no walls", () => distanceTransform(), /isWall/],
    ["a short terrain", () => distanceTransform("0101"), /isWall.*2500/],
    ["an unknown metric", () => distanceTransform(terrain, { metric: "euclid" }), /metric/],
    ["an unknown option", mapWith({ cost: 1 }), /"cost"/],
    ["6 neighbours", mapWith({ neighbors: 6 }), /neighbors/],
    ["a number as costs", mapWith({ costs: 2 }), /costs/],
    ["a negative cost", mapWith({ costs: () => -1 }), /costs/],
    ["a fractional cost", mapWith({ costs: { plain: 1.5 } }), /plain/],
    ["a cost over 255", mapWith({ costs: { swamp: 256 } }), /swamp/],
    ["an unknown kind of ground", mapWith({ costs: { plainCost: 2 } }), /plainCost/],
    ["a matrix that is none", mapWith({ costs: { matrix: 5 } }), /matrix/],
    ["a negative range", pathWith({ range: -1 }), /range/],
    ["a fractional range", pathWith({ range: 0.5 }), /range/],
  ])("%s is named, and the next call works", (_, call, cause) => {
    expectFailure(call, "INVALID_INPUT", cause);
    expect(distanceTransform([], { size: 5 }).get(2, 2)).toBe(3);
  });

  test("a side over 1,024 is too large", () => {
    expectFailure(() => distanceTransform([], { size: 1025 }), "TOO_LARGE", /size/);
  });

  test("a callback's error passes through, and a callback may call the package", () => {
    const error = new Error("mine");
    const fail = () => {
      throw error;
    };
    expect(thrownBy(mapWith({ costs: fail }))).toBe(error);
    const costs = () => distanceTransform([], { size: 3 }).get(1, 1);
    expect(distanceMap({ x: 0, y: 0 }, [], { size: 4, costs }).get(3, 3)).toBe(6);
  });
});
