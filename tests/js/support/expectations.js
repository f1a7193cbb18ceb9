const { BastionError, minCutWall } = require("screeps-bastion");
const { cutByMaxFlow } = require("./cut-oracles");
const { CutRules } = require("./cut-rules");
const { drawnRoom } = require("./drawn-room");
const { sortTiles } = require("./tiles");

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("expected the call to throw");
}

/** Expects a `BastionError` with this code, and a message that matches `cause`. Returns it. */
function expectFailure(call, code, cause) {
  const error = thrownBy(call);
  expect(error).toBeInstanceOf(BastionError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(cause) });
  return error;
}

function expectUnsealable(call, positions) {
  const error = expectFailure(call, "UNSEALABLE", /\d+\D+\d+/);
  expect(error.positions).toEqual(positions);
}

/** Expects walls on the picture's `o` tiles. `options` may be a function of the drawn room. */
function expectDrawnCut(picture, options = {}) {
  const room = drawnRoom(picture);
  const extra = typeof options === "function" ? options(room) : options;
  expect(room.draw(minCutWall({ ...room.request, ...extra }))).toBe(room.picture);
}

/** Free walls leave several right answers: any with the best net cost and no idle wall. */
function expectAsGoodAs(rules, walls, best) {
  const { net, seals } = rules.judge(walls);
  expect({ net, seals }).toEqual({ net: rules.judge(best).net, seals: true });
  expect(walls.filter((wall) => !rules.buildable.has(wall))).toEqual([]);
  const idle = walls.filter((wall) => {
    const without = rules.judge(walls.filter((other) => other !== wall));
    return without.seals && without.net <= net;
  });
  expect(rules.positionsOf(idle)).toEqual([]);
}

/** Checks `minCutWall` against an oracle. Returns whether the request needed any wall. */
function expectBestCut(request, oracle = cutByMaxFlow) {
  const rules = new CutRules(request);
  const atFault = rules.unsealable();
  if (atFault.length > 0) {
    expectUnsealable(() => minCutWall(request), rules.positionsOf(atFault));
    return false;
  }
  const walls = minCutWall(request);
  const best = oracle(rules, request.closestTo);
  if (rules.weights.includes(0)) {
    expect(walls).toEqual(sortTiles(walls));
    expectAsGoodAs(rules, rules.indicesOf(walls), best);
  } else {
    expect(walls).toEqual(rules.positionsOf(best));
  }
  return walls.length > 0;
}

module.exports = { expectBestCut, expectDrawnCut, expectFailure, expectUnsealable, thrownBy };
