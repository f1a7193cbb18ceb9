const { OPTION_NAMES, cutRequests, forAll } = require("../support/arbitraries");
const { cutByBruteForce } = require("../support/cut-oracles");
const { CutRules } = require("../support/cut-rules");
const { expectBestCut } = require("../support/expectations");
const { ROOM_TILES, baseRequest, rooms } = require("../support/fixtures");
const { ring } = require("../support/tiles");

const COMBINATIONS = [
  [],
  ...OPTION_NAMES.map((name) => [name]),
  ["rewards", "closestTo"],
  ["rewards", "closestTo", "free walls"],
  ["padding", "closestTo", "neighbors"],
  ["exits", "closestTo", "free walls"],
  ["weights", "rewards", "padding", "closestTo", "exits", "neighbors"],
  ["free walls", "rewards", "padding", "closestTo", "exits", "neighbors"],
].map((names) => [names.join(", ") || "no option", names]);

describe("minCutWall equals brute force", () => {
  const MOST_BUILDABLE = 9;
  const unpadded = COMBINATIONS.filter(([, names]) => !names.includes("padding"));

  test.each(unpadded)("with %s", (_, names) => {
    const requests = cutRequests({ min: 5, max: 7 }, names).filter((request) => {
      const rules = new CutRules(request);
      const needsWalls = !rules.judge([]).seals && rules.unsealable().length === 0;
      return needsWalls && rules.buildable.size <= MOST_BUILDABLE;
    });
    forAll(requests, 25, (request) => expectBestCut(request, cutByBruteForce));
  });
});

describe("minCutWall equals an independent maximum flow", () => {
  test.each(COMBINATIONS)("with %s", (_, names) => {
    forAll(cutRequests({ min: 7, max: 16 }, names), 60, expectBestCut);
  });

  test("on grids around the width of a machine word", () => {
    forAll(cutRequests({ min: 61, max: 66 }, ["closestTo", "neighbors"]), 10, expectBestCut);
  });

  test.each(rooms)("in $name", (room) => {
    expect(expectBestCut(baseRequest(room))).toBe(true);
  });

  test.each(rooms.slice(0, 4))("in $name with weights, padding and the controller", (room) => {
    const request = {
      ...baseRequest(room),
      weights: ROOM_TILES.map(({ x, y }) => 1 + ((x * y) % 3)),
      rewards: [{ tiles: ring(room.controller, 1), worth: 9 }],
      padding: 2,
      closestTo: "exits",
    };
    expect(expectBestCut(request)).toBe(true);
  });
});
