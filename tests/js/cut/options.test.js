const { explainCut, minCutWall } = require("screeps-bastion");
const { drawnRoom } = require("../support/drawn-room");
const { expectDrawnCut, expectFailure, expectUnsealable } = require("../support/expectations");
const { MIDDLE } = require("../support/fixtures");
const { CostMatrix } = require("../support/game-mocks");
const { ring, square } = require("../support/tiles");

const SIDES = ["center", "exits"];

describe("weights", () => {
  const corridor = drawnRoom(`
    ##########
    ...b.#...#
    ...b.a.C.#
    ...b.#...#
    ##########`);
  const cutWith = (table, options) =>
    minCutWall({
      ...corridor.request,
      weights: (tile) => table[corridor.symbolAt(tile)] ?? 50,
      ...options,
    });

  test("choose the least total, not the fewest walls", () => {
    expect(cutWith({ a: 4, b: 1 })).toEqual(corridor.find("b"));
    expect(cutWith({ a: 2, b: 1 })).toEqual(corridor.find("a"));
  });

  test("leave a tie to closestTo", () => {
    expect(cutWith({ a: 3, b: 1 })).toEqual(corridor.find("a"));
    expect(cutWith({ a: 3, b: 1 }, { closestTo: "exits" })).toEqual(corridor.find("b"));
  });

  test("of 0 use the walls that already stand", () => {
    expect(cutWith({ a: 1, b: 0 })).toEqual(corridor.find("b"));
  });

  test("of 0 give only the free walls that are needed", () => {
    expect(cutWith({ a: 0, b: 0 })).toEqual(corridor.find("a"));
    expect(cutWith({ a: 0, b: 0 }, { closestTo: "exits" })).toEqual(corridor.find("b"));
  });

  test.each([255, Infinity])("of %d forbid a tile, whatever the way around costs", (never) => {
    expect(cutWith({ a: never, b: 254, ".": never })).toEqual(corridor.find("b"));
  });

  test("that forbid every cut make the center unsealable", () => {
    expectUnsealable(() => cutWith({ a: 255, b: 255, ".": 255 }), corridor.find("C"));
  });

  test("in an unset CostMatrix are 1, and in an array of zeros are free", () => {
    expect(explainCut([], MIDDLE, { weights: new CostMatrix() }).cost).toBe(8);
    expect(explainCut([], MIDDLE, { weights: new Uint8Array(2500) }).cost).toBe(0);
  });
});

describe.each(SIDES)("rewards, closest to the %s,", (closestTo) => {
  const room = drawnRoom(`
    ###########
    ...##.....#
    ....a.R...#
    ...########
    ....b...C.#
    ...##.....#
    ###########`);
  const weights = (tile) => ({ a: 4, b: 1 })[room.symbolAt(tile)] ?? 100;
  const cutWith = (...rewards) => minCutWall({ ...room.request, weights, closestTo, rewards });
  const prize = (worth) => ({ tiles: room.find("R"), worth });

  test("are taken when worth more than they cost", () => {
    expect(cutWith(prize(5))).toEqual(room.find("ab"));
  });

  test.each([0, 3, 4])("are left at worth %i, for a cost of 4", (worth) => {
    expect(cutWith(prize(worth))).toEqual(room.find("b"));
  });

  test("add up behind one wall", () => {
    expect(cutWith(prize(2), prize(3))).toEqual(room.find("ab"));
    expect(cutWith(prize(2), prize(2))).toEqual(room.find("b"));
  });

  test("count a tile under a wall as not reached", () => {
    expect(cutWith({ tiles: room.find("a"), worth: 5 })).toEqual(room.find("ab"));
  });

  test("ignore their tiles on natural walls", () => {
    expect(cutWith({ tiles: room.find("R#"), worth: 5 })).toEqual(room.find("ab"));
    expect(cutWith({ tiles: room.find("#"), worth: 5 })).toEqual(room.find("b"));
  });

  test("are all or nothing, so one tile on an exit forfeits them", () => {
    const tiles = [...room.find("R"), { x: 0, y: 1 }];
    expect(cutWith({ tiles, worth: 10_000 })).toEqual(room.find("b"));
  });

  test.each([2 ** 31, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER])("do not overflow at %d", (worth) => {
    const outOfReach = { tiles: { x: 0, y: 1 }, worth };
    const many = Array(9)
      .fill([prize(worth), outOfReach])
      .flat();
    expect(cutWith(...many)).toEqual(room.find("ab"));
  });

  test("may be none", () => {
    expect(cutWith()).toEqual(room.find("b"));
  });
});

describe("padding", () => {
  test.each([0, 1, 2, 5])("of %i puts the ring one tile beyond it", (padding) => {
    expect(minCutWall([], MIDDLE, { padding })).toEqual(ring(MIDDLE, padding + 1));
  });

  test("keeps attackers out of range across a natural wall", () => {
    expectDrawnCut(
      `
      ###########
      #####..C..#
      ###########
      .....o....#
      ###########`,
      { padding: 1 },
    );
  });

  test("guards a center that is on a natural wall", () => {
    expect(minCutWall(MIDDLE, MIDDLE, { padding: 1 })).toEqual(ring(MIDDLE, 2));
    expectFailure(() => minCutWall(MIDDLE, MIDDLE), "INVALID_INPUT", /isCenter/);
  });

  test("is a square with 4 neighbors too", () => {
    expect(minCutWall([], MIDDLE, { padding: 1, neighbors: 4 })).toEqual(ring(MIDDLE, 2));
  });

  test("that reaches the tiles beside an exit is unsealable", () => {
    const near = { x: 4, y: 25 };
    expectUnsealable(() => minCutWall([], [near, MIDDLE], { padding: 2 }), [near]);
  });

  test.each([100, 2 ** 31 - 1, 2 ** 32])("of %d, wider than the room, is unsealable", (padding) => {
    expectUnsealable(() => minCutWall([], MIDDLE, { padding }), [MIDDLE]);
  });
});

describe("closestTo", () => {
  test('"exits" encloses the most that a least cut can', () => {
    expectDrawnCut(
      `
      ##########
      ....######
      ....o...C#
      ##########`,
      { closestTo: "exits" },
    );
  });

  test('"exits" stays off the tiles beside an exit', () => {
    expectDrawnCut(
      `
      ########
      ..o...C#
      ########`,
      { closestTo: "exits" },
    );
  });
});

describe("exits", () => {
  const from = (room) => ({ exits: room.find("E"), closestTo: "exits" });

  test("leave out a dead end", () => {
    expectDrawnCut(
      `
      ###########
      E.o..C.....
      ###########`,
      from,
    );
  });

  test("do not make the tiles beside another exit buildable", () => {
    expectDrawnCut(
      `
      ###.#####
      E....o.C#
      #########`,
      from,
    );
  });

  test("inside the room take no wall, though their neighbours do", () => {
    expectDrawnCut(
      `
      ########
      #.Eo..C#
      ########`,
      from,
    );
  });

  test("on the center make it unsealable", () => {
    expectUnsealable(() => minCutWall([], MIDDLE, { exits: MIDDLE }), [MIDDLE]);
  });

  test("with no open tile need no wall", () => {
    const corner = { x: 0, y: 0 };
    expect(minCutWall([], MIDDLE, { exits: [] })).toEqual([]);
    expect(minCutWall(corner, MIDDLE, { exits: corner })).toEqual([]);
  });
});

describe("neighbors: 4", () => {
  test("needs no corners", () => {
    const cross = ring(MIDDLE, 1).filter(({ x, y }) => x === MIDDLE.x || y === MIDDLE.y);
    expect(minCutWall([], MIDDLE, { neighbors: 4 })).toEqual(cross);
  });

  test("finds no way through a diagonal gap", () => {
    expectDrawnCut(
      `
      ########
      ....#.C#
      ...#...#
      ########`,
      { neighbors: 4 },
    );
  });
});

describe("the grid's size", () => {
  test.each([7, 49, 51, 62, 63, 64, 65, 100, 160])("may be %i", (size) => {
    const corner = { x: size - 4, y: size - 4 };
    expect(minCutWall([], corner, { size })).toEqual(ring(corner, 1));
  });

  test.each([
    [1024, 7],
    [7, 1024],
    [64, 65],
    [65, 64],
  ])("may be %i by %i", (width, height) => {
    const corner = { x: width - 4, y: height - 4 };
    expect(minCutWall([], corner, { width, height })).toEqual(ring(corner, 1));
  });

  test("may be 1, where the one tile is an exit", () => {
    const only = { x: 0, y: 0 };
    expectUnsealable(() => minCutWall([], only, { size: 1 }), [only]);
  });

  test("may be 1,024", () => {
    const middle = { x: 600, y: 500 };
    expect(minCutWall([], square(middle, 2), { size: 1024 })).toEqual(ring(middle, 3));
  }, 60_000);

  test("of 1,024 holds a corridor half a million tiles long", () => {
    const isGap = ({ x, y }) => x === (y % 4 === 0 ? 1 : 1022);
    const isWall = (tile) =>
      [0, 1023].includes(tile.x) || tile.y > 1021 || (tile.y % 2 === 0 && !isGap(tile));
    const walls = minCutWall(isWall, { x: 500, y: 1021 }, { size: 1024 });
    expect(walls).toEqual([{ x: 499, y: 1021 }]);
  }, 60_000);
});
