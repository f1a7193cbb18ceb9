const { minCutWall } = require("screeps-bastion");
const { CutRules } = require("../support/cut-rules");
const { drawnRoom } = require("../support/drawn-room");
const { expectDrawnCut, expectFailure, expectUnsealable } = require("../support/expectations");
const { MIDDLE, baseRegion, baseRequest, isWallIn, rooms } = require("../support/fixtures");
const { Terrain } = require("../support/game-mocks");
const { ring } = require("../support/tiles");

describe("a center near an exit", () => {
  const sides = {
    left: (gap) => ({ x: gap, y: 25 }),
    right: (gap) => ({ x: 49 - gap, y: 25 }),
    top: (gap) => ({ x: 25, y: gap }),
    bottom: (gap) => ({ x: 25, y: 49 - gap }),
  };

  describe.each(Object.entries(sides))("on the %s", (_, tileAt) => {
    test.each([0, 1, 2])("is unsealable at range %i, and only that tile is blamed", (gap) => {
      expectUnsealable(() => minCutWall([], [MIDDLE, tileAt(gap)]), [tileAt(gap)]);
    });

    test("gets a whole ring at range 3", () => {
      expect(minCutWall([], tileAt(3))).toEqual(ring(tileAt(3), 1));
    });
  });

  test("is sealable behind a natural wall", () => {
    expectDrawnCut(`
      #######
      .#Co.##
      .###.##
      .....##
      #######`);
  });
});

describe("the game's building rule", () => {
  test("keeps walls off the tiles beside an exit, though one would do there", () => {
    expectDrawnCut(`
      #######
      ##.o..#
      ...oC.#
      ##.o..#
      #######`);
  });

  test("allows a wall on row 1 where the border beside it is closed", () => {
    expectDrawnCut(`
      #######
      ....oC#
      ....###
      #######`);
  });

  test("counts a diagonal neighbour of an exit as beside it, also with 4 neighbors", () => {
    const room = drawnRoom(`
      #####
      ..###
      #.C.#
      #####`);
    expectUnsealable(() => minCutWall({ ...room.request, neighbors: 4 }), room.find("C"));
  });

  test.each(rooms)("accepts every wall in $name", (room) => {
    const isWall = isWallIn(room);
    const isBorder = ({ x, y }) => [x, y].some((line) => line === 0 || line === 49);
    const isRefused = (tile) =>
      isWall(tile) || isBorder(tile) || !ring(tile, 1).filter(isBorder).every(isWall);
    const walls = minCutWall(room.terrain, baseRegion(room), { closestTo: "exits" });
    expect(walls).not.toEqual([]);
    expect(walls.filter(isRefused)).toEqual([]);
  });
});

test("a center of one tile gets a ring of eight", () => {
  expect(minCutWall([], { left: 25, top: 25, right: 25, bottom: 25 })).toEqual(ring(MIDDLE, 1));
});

describe("callbacks written for [x, y] pairs", () => {
  test("are an error, not an empty cut, when they index their argument", () => {
    const isCenter = (pair) => pair[0] === 25 && pair[1] === 25;
    expectFailure(() => minCutWall([], isCenter), "INVALID_INPUT", /isCenter/);
  });

  test("are an error when they destructure it", () => {
    expect(() => minCutWall([], ([x, y]) => x === 25 && y === 25)).toThrow(/iterable/);
  });
});

describe("terrain values", () => {
  const forms = {
    string: (digits) => digits,
    buffer: (digits) => Uint8Array.from(digits, Number),
    "Room.Terrain": (digits) => new Terrain(digits),
  };

  test.each(Object.entries(forms))("3 is a wall and 2 is open in a %s", (_, toTerrain) => {
    const [first, second, ...rest] = ring(MIDDLE, 1);
    const digits = Array(2500).fill(0);
    digits[first.y * 50 + first.x] = 3;
    digits[second.y * 50 + second.x] = 2;
    expect(minCutWall(toTerrain(digits.join("")), MIDDLE)).toEqual([second, ...rest]);
  });
});

describe("ways around the perimeter", () => {
  test("a diagonal gap is closed", () => {
    expectDrawnCut(`
      #########
      ....#...#
      ....#.C.#
      ...#o...#
      #########`);
  });

  test("a planned tunnel is closed when isWall leaves it open and weights forbid it", () => {
    expectDrawnCut(
      `
      ##########
      ....#....#
      ....#..C.#
      ...##....#
      ...##o####
      .....T####
      ##########`,
      (room) => ({ weights: (tile) => (room.symbolAt(tile) === "T" ? Infinity : 1) }),
    );
  });
});

describe("walls that guard nothing", () => {
  test("are not built around a pocket that attackers cannot reach", () => {
    expectDrawnCut(
      `
      ##########
      ...oC....#
      ##########`,
      { weights: () => 0 },
    );
  });

  test.each(rooms.slice(0, 8))("do not occur in $name", (room) => {
    const request = baseRequest(room);
    const rules = new CutRules(request);
    const walls = rules.indicesOf(minCutWall(request));
    const isIdle = (wall) => rules.judge(walls.filter((other) => other !== wall)).seals;
    expect(rules.judge(walls).seals).toBe(true);
    expect(walls.filter(isIdle)).toEqual([]);
  });
});

test("weights keep a wall off the only tile from which a source is mined", () => {
  expectDrawnCut(
    `
    #########
    .....oMC#
    #########`,
    (room) => ({ weights: (tile) => (room.symbolAt(tile) === "M" ? 255 : 1) }),
  );
});
