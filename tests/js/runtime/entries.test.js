const { execFileSync } = require("node:child_process");
const simd = require("screeps-bastion");
const legacy = require("screeps-bastion/legacy");
const { OPTION_NAMES, cutRequests, forAll } = require("../support/arbitraries");
const { MIDDLE, baseRegion, rooms } = require("../support/fixtures");
const { ring } = require("../support/tiles");

describe.each(["screeps-bastion", "screeps-bastion/walls", "screeps-bastion/legacy"])(
  "%s",
  (entry) => {
    test("can be required", () => {
      const { BastionError, explainCut, isInRegion, minCutWall } = require(entry);
      const isCenter = isInRegion({ left: 25, top: 25, right: 25, bottom: 25 });
      expect(minCutWall([], isCenter)).toEqual(ring(MIDDLE, 1));
      expect(explainCut([], isCenter).cost).toBe(8);
      expect(() => minCutWall([], [])).toThrow(BastionError);
      expect(() => minCutWall([], [])).toThrow(simd.BastionError);
    });

    test("can be imported", () => {
      const script = `import { minCutWall } from "${entry}";
      console.log(JSON.stringify(minCutWall([], { x: 25, y: 25 })));`;
      const output = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
        cwd: __dirname,
        encoding: "utf8",
      });
      expect(JSON.parse(output)).toEqual(ring(MIDDLE, 1));
    });
  },
);

describe("the SIMD and legacy builds agree", () => {
  function outcomeOf(build, request) {
    try {
      return { walls: build.minCutWall(request), explained: build.explainCut(request) };
    } catch ({ code, message, positions }) {
      return { code, message, positions };
    }
  }

  /** Returns whether they agreed on walls, and not merely on an error. */
  function expectAgreement(request) {
    const outcome = outcomeOf(simd, request);
    expect(JSON.stringify(outcomeOf(legacy, request))).toBe(JSON.stringify(outcome));
    return outcome.walls?.length > 0;
  }

  test.each(rooms)("in $name", (room) => {
    const request = { isWall: room.terrain, isCenter: baseRegion(room) };
    expect(expectAgreement(request)).toBe(true);
    expect(expectAgreement({ ...request, closestTo: "exits" })).toBe(true);
  });

  test.each(OPTION_NAMES)("on random grids with %s", (name) => {
    forAll(cutRequests({ min: 7, max: 30 }, [name, "closestTo"]), 30, expectAgreement);
  });
});
