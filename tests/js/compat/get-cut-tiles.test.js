const { GetCutTiles, getCutTiles } = require("screeps-bastion/compat");
const { CutRules } = require("../support/cut-rules");
const { expectFailure, expectUnsealable } = require("../support/expectations");
const fixtures = require("../support/fixtures");
const { Terrain } = require("../support/game-mocks");
const { range, ring, square, tilesOf } = require("../support/tiles");
const { cutOnCenter } = require("./oracle");

const { MIDDLE, ROOM, ROOM_TILES, baseRegion, baseRequest, isWallIn, rooms } = fixtures;

const toRect = ({ left, top, right, bottom }) => ({ x1: left, y1: top, x2: right, y2: bottom });
const around = (middle, radius) => toRect(square(middle, radius));
const isIn = ({ x1, y1, x2, y2 }, { x, y }, inset = 0) =>
  x >= x1 + inset && x <= x2 - inset && y >= y1 + inset && y <= y2 - inset;

function enterRoom(isWall, structures) {
  const terrain = new Terrain(ROOM_TILES.map((tile) => (isWall(tile) ? 3 : 2)));
  global.Game = {
    map: { getRoomTerrain: (name) => ({ W1N1: terrain })[name] },
    rooms: structures ? { W1N1: { find: (type) => (type === 107 ? structures : []) } } : {},
  };
}

beforeEach(() => enterRoom(() => false));
afterEach(() => delete global.Game);

describe.each(rooms.slice(0, 5))("in $name", (room) => {
  const rect = toRect(baseRegion(room));
  const request = baseRequest(room);
  const keepClear = ROOM_TILES.filter((tile) => isIn(rect, tile, 1));

  test("gives the least cut", () => {
    enterRoom(isWallIn(room));
    expect(GetCutTiles("W1N1", [rect])).toEqual(cutOnCenter({ ...request, keepClear }));
  });

  test("gives the least cut within bounds, less what attackers cannot reach", () => {
    enterRoom(isWallIn(room));
    const bounds = { x1: rect.x1 - 3, y1: 0, x2: rect.x2 + 1, y2: rect.y2 + 5 };
    const walls = cutOnCenter({
      ...request,
      keepClear,
      isWall: [...request.isWall, ...ROOM_TILES.filter((tile) => !isIn(bounds, tile))],
      exits: ROOM_TILES.filter((tile) => isIn(bounds, tile) && !isIn(bounds, tile, 1)),
    });
    const rules = new CutRules({ ...ROOM, ...request });
    const { outside, seals } = rules.judge(rules.indicesOf(walls));
    const needed = rules
      .indicesOf(walls)
      .filter((wall) => rules.steps[wall].some((tile) => outside.has(tile)));
    expect(seals).toBe(true);
    expect(GetCutTiles("W1N1", [rect], bounds)).toEqual(rules.positionsOf(needed));
  });
});

test("walls stand on a rectangle's rim, however thin it is", () => {
  expect(GetCutTiles("W1N1", [around(MIDDLE, 3)])).toEqual(ring(MIDDLE, 3));
  expect(getCutTiles("W1N1", [around(MIDDLE, 0)])).toEqual([MIDDLE]);
  expect(GetCutTiles("W1N1", [around(MIDDLE, 1), around(MIDDLE, 3)])).toEqual(ring(MIDDLE, 3));
  expect(GetCutTiles("W1N1", [])).toEqual([]);
});

test("a corridor that leaves the bounds gets a wall only if it leads to an exit", () => {
  const cutWithCorridorTo = (end) => {
    enterRoom((tile) => range(tile, MIDDLE) > 2 && (tile.y !== 25 || tile.x > end));
    return GetCutTiles("W1N1", [around(MIDDLE, 2)], around(MIDDLE, 6));
  };
  const [west, east] = [22, 28].map((x) => ({ x, y: 25 }));
  expect(cutWithCorridorTo(49)).toEqual([west, east]);
  expect(cutWithCorridorTo(45)).toEqual([west]);
});

test("a tunnel in a visible room is a way in, on which no wall stands", () => {
  const isWall = (tile) => range(tile, MIDDLE) === 5;
  const pos = { x: 30, y: 25 };
  enterRoom(isWall, [{ structureType: "extractor", pos }]);
  expect(GetCutTiles("W1N1", [around(MIDDLE, 2)])).toEqual([]);
  enterRoom(isWall, [{ structureType: "road", pos }]);
  expect(GetCutTiles("W1N1", [around(MIDDLE, 2)])).toEqual(
    tilesOf({ left: 29, top: 24, right: 29, bottom: 26 }),
  );
});

test("a rim beside an exit, or on the rim of the bounds, is unsealable", () => {
  const rim = (x) => tilesOf({ left: x, top: 8, right: x, bottom: 10 });
  expectUnsealable(() => GetCutTiles("W1N1", [around({ x: 2, y: 9 }, 1)]), rim(1));
  const bounds = { x1: 8, y1: 3, x2: 20, y2: 20 };
  expectUnsealable(() => GetCutTiles("W1N1", [around({ x: 9, y: 9 }, 1)], bounds), rim(8));
});

test.each([
  [[5, []], /roomName/],
  [["W1N1", around(MIDDLE, 1)], /rects must be a list/],
  [["W1N1", [around(MIDDLE, -1)]], /rects\[0\] is inside out/],
  [["W1N1", [around(MIDDLE, 5)], around(MIDDLE, 4)], /rects\[0\]\.x1 .* from 21 to 29/],
  [["W1N1", [], around(MIDDLE, 25)], /bounds\.x2/],
])("refuses %j", (given, cause) => {
  expectFailure(() => GetCutTiles(...given), "INVALID_INPUT", cause);
});

test("says that it needs the game", () => {
  delete global.Game;
  expectFailure(() => GetCutTiles("W1N1", []), "UNSUPPORTED_RUNTIME", /Game\.map/);
});

describe("as Overmind calls it", () => {
  afterEach(() => delete global.RoomVisual);

  test.each([0, 1, Infinity])("ramparts are cheaper near the first %d rectangles", (limit) => {
    let closerCuts = 0;
    for (const room of rooms.slice(0, 12)) {
      enterRoom(isWallIn(room));
      const rect = toRect(baseRegion(room));
      const rangeTo = ({ x, y }) => Math.max(rect.x1 - x, x - rect.x2, rect.y1 - y, y - rect.y2, 0);
      const weights = (tile) =>
        rangeTo(tile) === 0 || limit > 0 ? Math.min(7 + rangeTo(tile), 10) : 10;
      const keepClear = ROOM_TILES.filter((tile) => isIn(rect, tile, 1));
      const walls = getCutTiles("W1N1", [rect], true, limit, false);
      expect(walls).toEqual(
        cutOnCenter({ ...baseRequest(room), keepClear, weights: ROOM_TILES.map(weights) }),
      );
      closerCuts += JSON.stringify(walls) !== JSON.stringify(getCutTiles("W1N1", [rect]));
    }
    expect(closerCuts).toBeGreaterThan(0);
  });

  test("without the preference it is the least cut, and the bounds come last", () => {
    enterRoom(isWallIn(rooms[0]));
    const rect = toRect(baseRegion(rooms[0]));
    const bounds = { x1: rect.x1 - 3, y1: 0, x2: rect.x2 + 2, y2: rect.y2 + 3 };
    expect(getCutTiles("W1N1", [rect], false, 2, false, bounds)).toEqual(
      getCutTiles("W1N1", [rect], bounds),
    );
  });

  test("draws the result unless told not to", () => {
    const circle = jest.fn();
    global.RoomVisual = jest.fn(() => ({ circle }));
    getCutTiles("W1N1", [around(MIDDLE, 1)], true, 2, false);
    expect(circle).not.toHaveBeenCalled();
    expect(getCutTiles("W1N1", [around(MIDDLE, 1)], true)).toEqual(
      circle.mock.calls.map(([x, y]) => ({ x, y })),
    );
  });
});
