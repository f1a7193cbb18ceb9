const fs = require("node:fs");
const { planRoom } = require("screeps-bastion");
const { thrownBy } = require("../support/expectations");
const { MIDDLE } = require("../support/fixtures");
const { PLANNABLE, QUICK, ROOMY } = require("../support/plan-rooms");
const { BUNDLES, WATCH_WASM, loadInSandbox } = require("../support/sandbox");

const [ROOM] = ROOMY;
const WITH_PLANNER = BUNDLES.filter((bundle) => !bundle.includes("walls"));

/** Code for `prepare`: sums the text that is parsed, or read from a long string, in `decoded`. */
const WATCH_DECODING = `
  var decoded = 0;
  JSON.parse = ((parse) => (text) => ((decoded += text.length), parse(text)))(JSON.parse);
  String.prototype.charCodeAt = ((read) => function (at) {
    if (this.length > 10000) decoded++;
    return read.call(this, at);
  })(String.prototype.charCodeAt);`;

describe.each(WITH_PLANNER)("the planner in %s", (bundle) => {
  const wallsBundle = bundle.replace(".js", "-walls.js");

  test("plans, checks and draws with no global of Node or a browser", () => {
    const { bastion } = loadInSandbox(bundle, "delete this.globalThis;");
    const plan = bastion.planRoom(ROOM, QUICK);
    expect(plan).toEqual(planRoom(ROOM, QUICK));
    expect(bastion.checkPlan(ROOM, plan)).toEqual([]);
    expect(bastion.planToSvg(ROOM, plan)).toMatch(/^<svg/);
  });

  test("is neither decoded nor compiled by loading, cutting or drawing, and only once by planning", () => {
    const { bastion, context } = loadInSandbox(bundle, WATCH_WASM + WATCH_DECODING);
    const work = () => [context.decoded, context.made.Module.length];
    bastion.planToSvg(ROOM, planRoom(ROOM, QUICK));
    expect(work()).toEqual([0, 0]);
    bastion.minCutWall([], MIDDLE);
    const [forCuts, modules] = work();
    expect(modules).toBe(1);

    const plan = bastion.planRoom(ROOM, QUICK);
    const planned = work();
    // The planner's module is the larger one.
    expect(planned[0]).toBeGreaterThan(2 * forCuts);
    thrownBy(() => bastion.planRoom(ROOM, { anchor: ROOM.controller }));
    bastion.scorePlan(ROOM, plan);
    expect(work()).toEqual([planned[0], 2]);
  });

  test("is not in the walls entry", () => {
    const [whole, walls] = [bundle, wallsBundle].map((file) =>
      fs.readFileSync(require.resolve(`../../../dist/${file}`), "utf8"),
    );
    for (const word of ["openPlanner", "powerSpawn"]) {
      expect([whole.includes(word), walls.includes(word)]).toEqual([true, false]);
    }
  });

  test("needs at most 16 MB, and no more with each round of rooms", () => {
    const { bastion, context } = loadInSandbox(bundle, WATCH_WASM);
    const planSome = () => PLANNABLE.slice(0, 4).map((room) => bastion.planRoom(room, QUICK));
    planSome();
    const memory = Object.values(context.made.Instance[0].exports).find((value) => value.buffer);
    const bytes = memory.buffer.byteLength;
    for (let round = 0; round < 5; round++) planSome();
    expect(bytes).toBeLessThanOrEqual(16 * 2 ** 20);
    expect([memory.buffer.byteLength, context.made.Instance.length]).toEqual([bytes, 1]);
  });

  test("survives CPU timeouts", () => {
    const { bastion, run } = loadInSandbox(bundle, `var room = ${JSON.stringify(ROOM)};`);
    const expected = planRoom(ROOM, QUICK);
    for (let timeout = 20; timeout < 32; timeout++) {
      const error = thrownBy(() => run(`bastion.planRoom(room, { effort: 1e6 })`, { timeout }));
      expect(error.code).toBe("ERR_SCRIPT_EXECUTION_TIMEOUT");
      expect(bastion.planRoom(ROOM, QUICK)).toEqual(expected);
    }
  });
});
