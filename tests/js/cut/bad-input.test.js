const { BastionError, explainCut, isInRegion, minCutWall } = require("screeps-bastion");
const { expectFailure, thrownBy } = require("../support/expectations");
const { MIDDLE } = require("../support/fixtures");
const { CostMatrix, Terrain } = require("../support/game-mocks");
const { ring, square } = require("../support/tiles");

const BAD_TILE_SETS = [
  ["a number", 7],
  ["a boolean", true],
  ["an empty object", {}],
  ["a pair", [25, 25]],
  ["a list of pairs", [[25, 25]]],
  ["a list that holds null", [MIDDLE, null]],
  ["a position without y", { x: 25 }],
  ["a position left of the grid", { x: -1, y: 25 }],
  ["a position right of the grid", { x: 50, y: 25 }],
  ["a position below the grid", [MIDDLE, { x: 25, y: 50 }]],
  ["a position between tiles", { x: 25.5, y: 25 }],
  ["a position of NaN", { x: NaN, y: 25 }],
  ["a position of strings", { x: "25", y: "25" }],
  ["an object whose pos is null", { pos: null }],
  ["a region without bottom", { left: 20, top: 20, right: 30 }],
  ["a region of NaN", { ...square(MIDDLE, 1), left: NaN }],
  ["a region that is inside out", square(MIDDLE, -1)],
  ["a short mask", new Uint8Array(2499).fill(1)],
  ["a long mask", new Uint8Array(2501).fill(1)],
];

const BAD_VALUES = {
  isWall: [
    ...BAD_TILE_SETS,
    ["undefined", undefined],
    ["null", null],
    ["a room's name", "W1N1"],
    ["a terrain string with a letter", "x".padEnd(2500, "0")],
  ],
  isCenter: [
    ...BAD_TILE_SETS,
    ["undefined", undefined],
    ["null", null],
    ["an empty list", []],
    ["an empty mask", new Uint8Array(2500)],
    ["a callback that never holds", () => false],
    ["a region outside the grid", square({ x: 80, y: 80 }, 2)],
  ],
  exits: BAD_TILE_SETS,
  weights: [
    ["a number", 3],
    ["a short array", [1, 2, 3]],
    ...[-1, 1.5, 256, NaN, -Infinity, "2", undefined, null].flatMap((weight) => [
      [`a callback that returns ${weight}`, () => weight],
      [`an array of ${weight}`, Array(2500).fill(weight)],
    ]),
  ],
  rewards: [
    ["one reward without a list", { tiles: MIDDLE, worth: 1 }],
    ["a list that holds null", [null]],
    ["a reward with an unknown field", [{ tiles: MIDDLE, worth: 1, wroth: 2 }]],
    ["a reward without tiles", [{ worth: 1 }]],
    ...[undefined, -1, 1.5, NaN, "5"].map((worth) => [
      `worth ${worth}`,
      [{ tiles: MIDDLE, worth }],
    ]),
    ...BAD_TILE_SETS.map(([what, tiles]) => [`tiles that are ${what}`, [{ tiles, worth: 1 }]]),
  ],
  ...Object.fromEntries(
    Object.entries({
      padding: [-1, 1.5, NaN, "2"],
      closestTo: ["exit", "CENTER", 1],
      neighbors: [0, 6, "8"],
      size: [0, -50, 49.5, NaN, "50"],
      width: [0, 49.5],
      height: [0, 49.5],
      paddding: [2],
    }).map(([name, values]) => [name, values.map((value) => [String(value), value])]),
  ),
};

function expectRefusal(call, code, cause) {
  expectFailure(call, code, cause);
  expect(minCutWall([], MIDDLE)).toEqual(ring(MIDDLE, 1));
}

describe.each(Object.entries(BAD_VALUES))("INVALID_INPUT names %s", (name, cases) => {
  test.each(cases)("for %s, and the next call works", (_, value) => {
    const request = { isWall: [], isCenter: MIDDLE, [name]: value };
    const { isWall, isCenter, ...options } = request;
    expectRefusal(() => minCutWall(isWall, isCenter, options), "INVALID_INPUT", name);
    expectRefusal(() => explainCut(request), "INVALID_INPUT", name);
  });
});

describe("INVALID_INPUT", () => {
  test("answers a call without arguments", () => {
    expectRefusal(() => minCutWall(), "INVALID_INPUT", /isWall|isCenter/);
  });

  test.each([2, "exits", true])("answers options of %p", (options) => {
    expectRefusal(() => minCutWall([], MIDDLE, options), "INVALID_INPUT", /options/);
  });

  test("names the tile of a bad weight", () => {
    const weights = ({ x, y }) => (x === 17 && y === 31 ? -4 : 1);
    expectRefusal(() => minCutWall([], MIDDLE, { weights }), "INVALID_INPUT", /17\D+31/);
  });

  test("names a position off the grid", () => {
    expectRefusal(() => minCutWall([], { x: 61, y: 7 }), "INVALID_INPUT", /61\D+7/);
  });

  test.each([
    ["isWall", new Terrain("0".repeat(2500))],
    ["isWall", new CostMatrix()],
    ["weights", new CostMatrix()],
  ])("answers a room-sized %s on a larger grid", (name, value) => {
    const request = { isWall: [], isCenter: MIDDLE, size: 60, [name]: value };
    expectRefusal(() => minCutWall(request), "INVALID_INPUT", name);
  });

  test.each([[undefined], [{ left: 1, top: 1 }], [{ x1: 1, y1: 1, x2: 5, y2: 5 }]])(
    "answers isInRegion(%j)",
    (region) => {
      expectRefusal(() => isInRegion(region), "INVALID_INPUT", /region/i);
    },
  );
});

describe("TOO_LARGE", () => {
  test.each([
    ["size", { size: 1025 }],
    ["size", { size: 2 ** 32 + 50 }],
    ["width", { width: 1025, height: 50 }],
    ["height", { width: 50, height: 1025 }],
  ])("names %s and the limit for %j, before any callback runs", (name, options) => {
    const isWall = jest.fn();
    expectRefusal(() => minCutWall(isWall, MIDDLE, options), "TOO_LARGE", name);
    expectRefusal(() => minCutWall(isWall, MIDDLE, options), "TOO_LARGE", /1,?024/);
    expect(isWall).not.toHaveBeenCalled();
  });
});

test("UNSEALABLE names a tile at fault, and the next call works", () => {
  expectRefusal(() => minCutWall([], { x: 47, y: 13 }), "UNSEALABLE", /47\D+13/);
});

test("a BastionError is an Error with its own name", () => {
  const error = thrownBy(() => minCutWall([], []));
  expect(error).toBeInstanceOf(Error);
  expect(error.constructor).toBe(BastionError);
  expect(String(error)).toMatch(/^BastionError: /);
});
