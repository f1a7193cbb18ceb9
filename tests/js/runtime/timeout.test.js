const { thrownBy } = require("../support/expectations");
const { MIDDLE } = require("../support/fixtures");
const { BUNDLES, loadInSandbox } = require("../support/sandbox");
const { ring } = require("../support/tiles");

/** An instance that is reused after a timeout leaks its stack, and traps after about eight. */
const TIMEOUTS = 16;

/** Calls that spend nearly all of their time in the part named. */
const CALLS = {
  "the bit-parallel cut": "bastion.minCutWall([], { left: 9, top: 9, right: 40, bottom: 40 })",
  "the general cut": "bastion.minCutWall([], { x: 99, y: 99 }, { size: 300, padding: 30 })",
  "a callback": "bastion.minCutWall(() => { for (;;); }, { x: 25, y: 25 })",
};

describe.each(BUNDLES)("%s", (bundle) => {
  test.each(Object.entries(CALLS))("survives CPU timeouts inside %s", (_, call) => {
    const { bastion, run } = loadInSandbox(bundle);
    for (let i = 0; i < TIMEOUTS; i++) {
      // Like the game's timeout, this one runs no `catch` and no `finally`.
      const error = thrownBy(() => run(`for (;;) ${call};`, { timeout: 3 + i }));
      expect(error.code).toBe("ERR_SCRIPT_EXECUTION_TIMEOUT");
      expect(bastion.minCutWall([], MIDDLE)).toEqual(ring(MIDDLE, 1));
      expect(bastion.minCutWall([], MIDDLE, { weights: () => 2 })).toEqual(ring(MIDDLE, 1));
    }
  });
});

test.each(BUNDLES)("%s survives a CPU timeout at any moment of its first call", (bundle) => {
  for (let timeout = 1; timeout <= 12; timeout++) {
    const { bastion, run } = loadInSandbox(bundle);
    const error = thrownBy(() =>
      run("for (;;) bastion.minCutWall([], { x: 25, y: 25 });", { timeout }),
    );
    expect(error.code).toBe("ERR_SCRIPT_EXECUTION_TIMEOUT");
    expect(bastion.minCutWall([], MIDDLE)).toEqual(ring(MIDDLE, 1));
  }
});
