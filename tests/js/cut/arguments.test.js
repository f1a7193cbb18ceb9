const { isInRegion, minCutWall } = require("screeps-bastion");
const { cutByMaxFlow } = require("../support/cut-oracles");
const { CutRules } = require("../support/cut-rules");
const fixtures = require("../support/fixtures");
const { CostMatrix, RoomPosition, Terrain } = require("../support/game-mocks");
const { ring, square, tilesOf, toMask } = require("../support/tiles");

const { MIDDLE, ROOM, ROOM_TILES, baseRegion, baseRequest, isWallIn, rooms } = fixtures;
const [room] = rooms;
const region = baseRegion(room);
const isWall = isWallIn(room);
const request = baseRequest(room);

function bestCut(options = {}) {
  const rules = new CutRules({ ...request, ...options });
  return rules.positionsOf(cutByMaxFlow(rules));
}
const expected = bestCut();

const toRegion = (tile) => square(tile, 0);
const TILE_SET_FORMS = Object.entries({
  "a callback": (tiles) => (tile) => tiles.some(({ x, y }) => x === tile.x && y === tile.y),
  "a callback that returns truthy values": (tiles) => (tile) =>
    tiles.find(({ x, y }) => x === tile.x && y === tile.y),
  "a mask": (tiles) => toMask(tiles, ROOM),
  "a mask inside a larger buffer": (tiles) =>
    Uint8Array.of(1, 1, 1, ...toMask(tiles, ROOM), 1).subarray(3, -1),
  positions: (tiles) => tiles,
  "repeated positions": (tiles) => [...tiles, ...tiles],
  RoomPositions: (tiles) => tiles.map(({ x, y }) => new RoomPosition(x, y)),
  "game objects": (tiles) => tiles.map(({ x, y }) => ({ pos: new RoomPosition(x, y) })),
  regions: (tiles) => tiles.map(toRegion),
  "positions and regions": (tiles) => tiles.map((tile, i) => (i % 2 ? tile : toRegion(tile))),
});

describe.each(TILE_SET_FORMS)("a tile set as %s", (_, toForm) => {
  test("serves as isWall", () => {
    expect(minCutWall(toForm(request.isWall), region)).toEqual(expected);
  });

  test("serves as isCenter", () => {
    expect(minCutWall(room.terrain, toForm(request.isCenter))).toEqual(expected);
  });

  test("serves as exits", () => {
    const exits = [{ x: 30, y: 20 }];
    expect(minCutWall([], square(MIDDLE, 1), { exits: toForm(exits) })).toEqual(ring(exits[0], 1));
  });

  test("serves as the tiles of a reward", () => {
    const prize = { x: 10, y: 20 };
    const walls = minCutWall([], MIDDLE, { rewards: [{ tiles: toForm([prize]), worth: 2 }] });
    expect(walls).toEqual([prize, ...ring(MIDDLE, 1)]);
  });
});

describe("isWall", () => {
  test.each([
    ["a terrain string", room.terrain],
    ["a raw buffer", new Terrain(room.terrain).getRawBuffer()],
    ["a Node buffer", Buffer.from([...room.terrain].map(Number))],
    ["a Room.Terrain", new Terrain(room.terrain)],
    ["a Room.Terrain without getRawBuffer", { get: new Terrain(room.terrain).get }],
    ["a CostMatrix", CostMatrix.from((tile) => (isWall(tile) ? 255 : [0, 1, 5, 254][tile.x % 4]))],
  ])("may be %s", (_, terrain) => {
    expect(minCutWall(terrain, region)).toEqual(expected);
  });

  test("may be one position or one region", () => {
    expect(minCutWall({ x: 24, y: 24 }, MIDDLE)).toEqual(ring(MIDDLE, 1).slice(1));
    const above = { left: 24, top: 24, right: 26, bottom: 24 };
    expect(minCutWall(above, MIDDLE)).toEqual(ring(MIDDLE, 1).slice(3));
  });
});

describe("isCenter", () => {
  const tile = { x: 12, y: 31 };

  test.each([
    ["a position", tile],
    ["a RoomPosition", new RoomPosition(tile.x, tile.y)],
    ["a game object", { pos: new RoomPosition(tile.x, tile.y) }],
    ["a region", toRegion(tile)],
    ["the result of isInRegion", isInRegion(toRegion(tile))],
    ["a mask that holds 2", toMask([tile], ROOM).map((bit) => bit * 2)],
    ["a mask that holds 128", toMask([tile], ROOM).map((bit) => bit * 128)],
  ])("may be %s", (_, isCenter) => {
    expect(minCutWall([], isCenter)).toEqual(ring(tile, 1));
  });

  test.each([
    ["a region", (area) => area],
    ["isInRegion", isInRegion],
  ])("as %s is clipped to the grid, and does not wrap", (_, toForm) => {
    const stripe = { left: -1e9, top: 20, right: 5, bottom: 20 };
    const leftEdge = { left: 0, top: -5, right: 0, bottom: 1e9 };
    const clipped = tilesOf({ ...stripe, left: 1 });
    expect(minCutWall(leftEdge, toForm(stripe))).toEqual(minCutWall(leftEdge, clipped));
  });
});

describe("weights", () => {
  const weightAt = ({ x, y }) => 1 + ((3 * x + 5 * y * y) % 9);
  const weights = ROOM_TILES.map(weightAt);

  test.each([
    ["a callback", weightAt],
    ["an array", weights],
    ["a Uint8Array", Uint8Array.from(weights)],
    ["a Float64Array", Float64Array.from(weights)],
    ["a CostMatrix", CostMatrix.from(weightAt)],
    ["a CostMatrix with 0 for 1", CostMatrix.from((t) => (weightAt(t) === 1 ? 0 : weightAt(t)))],
  ])("may be %s", (_, form) => {
    expect(minCutWall(room.terrain, region, { weights: form })).toEqual(bestCut({ weights }));
  });
});

describe("a call", () => {
  test("takes its arguments in a row or in one object", () => {
    const padded = bestCut({ padding: 1 });
    expect(minCutWall(isWall, region, { padding: 1 })).toEqual(padded);
    expect(minCutWall({ isWall, isCenter: region, padding: 1 })).toEqual(padded);
  });

  test("takes an undefined option for an absent one", () => {
    const names = "weights rewards padding closestTo exits size width height neighbors".split(" ");
    const options = Object.fromEntries(names.map((name) => [name, undefined]));
    expect(minCutWall(isWall, region, options)).toEqual(expected);
  });

  test("leaves its arguments as they were", () => {
    const build = () => ({
      isWall: new Terrain(room.terrain).getRawBuffer(),
      isCenter: toMask(request.isCenter, ROOM),
      weights: new CostMatrix(),
      rewards: [{ tiles: [{ ...room.controller }], worth: 3 }],
      padding: 1,
    });
    const given = build();
    minCutWall(given);
    expect(given).toEqual(build());
  });

  test("returns plain data that later calls leave alone", () => {
    const walls = minCutWall(isWall, region);
    minCutWall([], MIDDLE, { size: 200 });
    expect(walls).toStrictEqual(expected);
    expect(JSON.parse(JSON.stringify(walls))).toEqual(expected);
  });
});

describe("isInRegion", () => {
  const area = { left: 3, top: 10, right: 6, bottom: 11 };

  test("holds for the region's tiles, its rim included", () => {
    expect(ROOM_TILES.filter(isInRegion(area))).toEqual(tilesOf(area));
  });

  test("takes a RoomPosition", () => {
    expect(isInRegion(area)(new RoomPosition(6, 11))).toBe(true);
    expect(isInRegion(area)(new RoomPosition(11, 6))).toBe(false);
  });
});
