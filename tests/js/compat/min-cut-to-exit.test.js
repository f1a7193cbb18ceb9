const { minCutToExit } = require("screeps-bastion/compat");
const { expectFailure, expectUnsealable } = require("../support/expectations");
const { MIDDLE, ROOM_TILES, baseRequest, isWallIn, rooms } = require("../support/fixtures");
const { CostMatrix, RoomPosition } = require("../support/game-mocks");
const { ring, square, tilesOf } = require("../support/tiles");
const { cutOnCenter } = require("./oracle");

const ONES = CostMatrix.from(() => 1);

describe.each([
  ["unit", () => 1],
  ["mixed", ({ x, y }) => 1 + ((x * 7 + y * y) % 5)],
])("with %s costs", (_, costAt) => {
  test.each(rooms.slice(0, 4))("gives the cheapest cut of $name", (room) => {
    const isWall = isWallIn(room);
    const matrix = CostMatrix.from((tile) => (isWall(tile) ? 255 : costAt(tile)));
    const request = { ...baseRequest(room), weights: ROOM_TILES.map(costAt) };
    const expected = cutOnCenter(request);
    expect(minCutToExit(request.isCenter, matrix)).toEqual(expected);
    expect(minCutToExit(request.isCenter, { get: (x, y) => matrix.get(x, y) })).toEqual(expected);
  });
});

test("a wall may stand on a source, also two tiles from an exit", () => {
  expect(minCutToExit([new RoomPosition(2, 9)], ONES)).toEqual([{ x: 2, y: 9 }]);
  expect(minCutToExit(tilesOf(square(MIDDLE, 2)), ONES)).toEqual(ring(MIDDLE, 2));
});

test("0 is free, and a free wall that guards nothing is left out", () => {
  const matrix = CostMatrix.from(() => 1);
  for (const { x, y } of [...ring(MIDDLE, 9), { x: 22, y: 22 }]) matrix.set(x, y, 0);
  expect(minCutToExit([MIDDLE], matrix)).toEqual(ring(MIDDLE, 9));
  expect(minCutToExit(tilesOf(square(MIDDLE, 1)), new CostMatrix())).toEqual(ring(MIDDLE, 1));
});

test("no open source needs no walls", () => {
  const matrix = new CostMatrix();
  matrix.set(MIDDLE.x, MIDDLE.y, 255);
  expect(minCutToExit([], matrix)).toEqual([]);
  expect(minCutToExit([MIDDLE], matrix)).toEqual([]);
});

test("a source beside an exit is unsealable", () => {
  expectUnsealable(() => minCutToExit([MIDDLE, { x: 1, y: 9 }], ONES), [{ x: 1, y: 9 }]);
});

test.each([
  [MIDDLE, ONES, /sources must be a list/],
  [[{ x: 50, y: 0 }], ONES, /sources\[0\]/],
  [[MIDDLE], undefined, /costMatrix must be/],
  [[MIDDLE], { get: () => -1 }, /costMatrix at \(0, 0\)/],
])("refuses bad input %#", (sources, matrix, cause) => {
  expectFailure(() => minCutToExit(sources, matrix), "INVALID_INPUT", cause);
});
