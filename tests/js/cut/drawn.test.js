const { minCutWall } = require("screeps-bastion");
const { expectDrawnCut } = require("../support/expectations");
const { MIDDLE } = require("../support/fixtures");
const { ring, square, tilesOf } = require("../support/tiles");

describe("minCutWall on drawn rooms", () => {
  test("closes the narrowest place", () => {
    expectDrawnCut(`
      ###########
      ....#.....#
      ....o...C.#
      ....#.....#
      ###########`);
  });

  test("closes each way in", () => {
    expectDrawnCut(`
      #############
      ...#.....#...
      ...o..C..o...
      ...#.....o...
      #############`);
  });

  test("takes the least cut closest to the center", () => {
    expectDrawnCut(`
      #########
      ......oC#
      #########`);
  });

  test("guards the parts of a center apart where that is cheaper", () => {
    expectDrawnCut(`
      ###########
      #Co.....oC#
      ###.....###
      ###.....###
      ###.....###`);
  });

  test("guards the parts of a center together where that is cheaper", () => {
    expectDrawnCut(`
      ###########
      #C.......C#
      #.........#
      #####o#####
      ###.....###
      ###.....###`);
  });

  test("ignores center tiles on natural walls", () => {
    expectDrawnCut(`
      #@#######
      ...@..###
      ......oC#
      #########`);
  });

  test("needs no wall for a center that no exit reaches", () => {
    expectDrawnCut(`
      ########
      ....#.C#
      ....#..#
      ########`);
  });

  test("needs no wall in a room without exits", () => {
    expectDrawnCut(`
      #####
      #.C.#
      #####`);
  });

  test("rings a square on open ground, sorted by y, then x", () => {
    expect(minCutWall([], square(MIDDLE, 5))).toEqual(ring(MIDDLE, 6));
  });

  test("rings the largest center that a room can hold", () => {
    const walls = tilesOf({ left: 2, top: 2, right: 47, bottom: 47 }).filter(({ x, y }) =>
      [x, y].some((line) => line === 2 || line === 47),
    );
    expect(minCutWall([], { left: 3, top: 3, right: 46, bottom: 46 })).toEqual(walls);
  });
});
