const { forAll, cutRequests } = require("../support/arbitraries");
const { cutByMaxFlow } = require("../support/cut-oracles");
const { CutRules } = require("../support/cut-rules");
const { expectFailure, expectUnsealable } = require("../support/expectations");
const { MIDDLE } = require("../support/fixtures");
const { ring } = require("../support/tiles");

const toPairs = (tiles) => tiles.map(({ x, y }) => [x, y]);
const isAmong = (tiles) => (pair) => tiles.some(({ x, y }) => x === pair[0] && y === pair[1]);
const never = () => false;

describe.each(["screeps-bastion/compat", "screeps-bastion/legacy/compat"])("%s", (entry) => {
  const { isInRegion, minCutWalls } = require(entry);

  test("takes and gives pairs, in a room by default", () => {
    const isCenter = isInRegion({ left: 24, top: 24, right: 26, bottom: 26 });
    expect(minCutWalls({ isWall: never, isCenter })).toEqual(toPairs(ring(MIDDLE, 2)));
  });

  test("gives the least cut, or throws where there is none", () => {
    forAll(cutRequests({ min: 9, max: 14 }), 60, ({ width, height, isWall, isCenter }) => {
      const roomSize = Math.max(width, height);
      const rules = new CutRules({ width: roomSize, height: roomSize, isWall, isCenter });
      const cut = () =>
        minCutWalls({ roomSize, isWall: isAmong(isWall), isCenter: isAmong(isCenter) });
      const atFault = rules.positionsOf(rules.unsealable());
      if (atFault.length > 0) expectUnsealable(cut, atFault);
      else expect(cut()).toEqual(toPairs(rules.positionsOf(cutByMaxFlow(rules))));
      return atFault.length === 0;
    });
  });

  test("no open center needs no walls", () => {
    expect(minCutWalls({ isWall: never, isCenter: never })).toEqual([]);
    expect(minCutWalls({ isWall: isAmong([MIDDLE]), isCenter: isAmong([MIDDLE]) })).toEqual([]);
  });

  test.each([0, 1, 2])("a center %i from an exit is unsealable", (x) => {
    const isCenter = isAmong([{ x, y: 9 }]);
    expectUnsealable(() => minCutWalls({ isWall: never, isCenter }), [{ x, y: 9 }]);
  });

  test.each([
    [undefined, /isWall/],
    [{ isWall: never }, /isCenter/],
    [{ isWall: never, isCenter: never, roomSize: 0 }, /roomSize/],
    [{ isWall: never, isCenter: never, size: 9 }, /unknown key "size"/],
  ])("refuses %j", (given, cause) => {
    expectFailure(() => minCutWalls(given), "INVALID_INPUT", cause);
  });
});
