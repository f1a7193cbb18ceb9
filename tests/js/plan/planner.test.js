const fs = require("node:fs");
const fc = require("fast-check");
const { checkPlan, createPlanner, planRoom, resumePlanner } = require("screeps-bastion");
const legacy = require("screeps-bastion/legacy");
const { thrownBy } = require("../support/expectations");
const { rooms } = require("../support/fixtures");
const { PLANNABLE } = require("../support/plan-rooms");
const { loadInSandbox } = require("../support/sandbox");

const [room, otherRoom] = PLANNABLE;
const effort = 30;

/** Each reading takes a millisecond, so a step of `n` does about `n` units. */
function countingClock() {
  let time = 0;
  return () => time++;
}

function finish(planner) {
  while (!planner.done) planner.step(Infinity);
  return planner.best;
}

test("ends with planRoom's plan however the work is sliced, saved and resumed", () => {
  const slices = fc.array(fc.tuple(fc.nat(9), fc.boolean()), { maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom(...PLANNABLE), slices, (one, steps) => {
      const options = { effort, clock: countingClock() };
      let planner = createPlanner(one, options);
      for (const [cpuMs, resets] of steps) {
        const { progress } = planner.step(cpuMs);
        if (!resets) continue;
        expect(planner.save().length).toBeLessThanOrEqual(8192);
        planner = resumePlanner(one, planner.save(), options);
        expect(planner.progress).toBe(progress);
      }
      expect(finish(planner)).toEqual(planRoom(one, options));
    }),
    { seed: 5, numRuns: 12 },
  );
});

test("has a valid plan after a few units, and only ever valid ones", () => {
  const planner = createPlanner(room, { effort });
  expect([planner.best, planner.progress, planner.done]).toEqual([null, 0, false]);
  for (let unit = 0; unit < 6; unit++) planner.step(0);
  while (!planner.done) {
    expect(checkPlan(room, planner.best)).toEqual([]);
    expect(planner.progress).toBeLessThan(1);
    planner.step(0);
  }
  expect([planner.progress, planner.error]).toEqual([1, null]);
});

test("stops by its clock, and does nothing on a spent budget", () => {
  const planner = createPlanner(room, { effort: 100, clock: countingClock() });
  expect(planner.step(-1).progress).toBe(0);
  expect(planner.step(0).progress).toBe(0.01);
  expect(planner.step(10).progress).toBe(0.1);
});

test("leaves a layout for the next step if it would end late, though a cut would not", () => {
  // The second unit is the one early layout, and the 61st the next.
  let [readings, time] = [0, 0];
  const clock = () => (time += ++readings === 6 ? 6 : 1);
  const planner = createPlanner(room, { effort: 100, clock }).step(0).step(0);
  expect(planner.step(62).progress).toBe(0.6);
});

test("counts a unit as a millisecond where the clock stands still, as in the Simulation", () => {
  expect(createPlanner(room, { effort: 100, clock: () => 0 }).step(10).progress).toBe(0.1);
});

test("uses the game's clock, from each tick's own Game", () => {
  const { run } = loadInSandbox("screeps-bastion.js");
  const tick = "var used = 0, Game = { cpu: { getUsed: () => used++ } };";
  run(`var planner = bastion.createPlanner(${JSON.stringify(room)}, { effort: 100 });`);
  expect(run(`${tick} planner.step(6).progress`)).toBe(0.05);
  expect(run(`${tick} planner.step(6).progress`)).toBe(0.1);
});

test("plans several rooms in turn without sharing state", () => {
  const some = PLANNABLE.slice(0, 3);
  const planners = some.map((one) => createPlanner(one, { effort }));
  while (!planners.every(({ done }) => done)) for (const planner of planners) planner.step(0);
  expect(planners.map(({ best }) => best)).toEqual(some.map((one) => planRoom(one, { effort })));
});

test("continues in the legacy build what the main one saved", () => {
  const saved = createPlanner(room, { effort, clock: countingClock() }).step(16).save();
  const planner = legacy.resumePlanner(room, saved, { effort });
  expect(planner.progress).toBe(0.5);
  expect(finish(planner)).toEqual(planRoom(room, { effort }));
});

describe("restarts cleanly from", () => {
  const saved = createPlanner(room, { effort, clock: countingClock() }).step(20).save();
  test.each([
    ["another room", otherRoom, saved, { effort }],
    ["another seed", room, saved, { effort, seed: 1 }],
    ["other options", room, saved, { effort, nukeSpacing: true }],
    ["a cut string", room, saved.slice(0, -7), { effort }],
    ["a later format", room, saved.replace("bs1", "bs2"), { effort }],
    ["any text", room, "hello", { effort }],
    ["nothing", room, undefined, { effort }],
  ])("%s", (_, one, text, options) => {
    const planner = resumePlanner(one, text, options);
    expect(planner.progress).toBe(0);
    expect(finish(planner)).toEqual(planRoom(one, options));
  });
});

test("opens a state of format 1, whichever release saved it", () => {
  const saved = fs.readFileSync(require.resolve("../../fixtures/saved-planner-v1.txt"), "utf8");
  const planner = resumePlanner(rooms[0], saved.trim(), { effort });
  expect(finish(planner)).toEqual(planRoom(rooms[0], { effort }));
});

test("a CPU timeout loses one step at most", () => {
  const { run } = loadInSandbox("screeps-bastion.js");
  run(`var planner = bastion.createPlanner(${JSON.stringify(room)}, { effort: 200 });`);
  for (let timeouts = 0; timeouts < 12; timeouts++) {
    const progress = run("planner.step(0).progress");
    const error = thrownBy(() => run("planner.step(Infinity)", { timeout: 2 }));
    expect(error.code).toBe("ERR_SCRIPT_EXECUTION_TIMEOUT");
    expect(run("planner.progress")).toBe(progress);
  }
  const best = JSON.parse(run("JSON.stringify(planner.step(Infinity).best)"));
  expect(best).toEqual(planRoom(room, { effort: 200 }));
});

test("abandoned planners leave nothing in WebAssembly's memory", () => {
  const watch = `var memory; WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      memory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory);
      return instance;
    },
  });`;
  const { run } = loadInSandbox("screeps-bastion.js", watch);
  const abandon = (count) =>
    run(`for (let i = 0; i < ${count}; i++) bastion.createPlanner(${JSON.stringify(room)}).step(0).step(0);
         memory.buffer.byteLength`);
  const early = abandon(5);
  expect(abandon(150)).toBe(early);
});

describe("a room without a plan ends, with the reason and without an empty plan", () => {
  const cramped = rooms.find((one) => !PLANNABLE.includes(one));
  test.each([
    ["after a search", cramped, { effort: "quick" }],
    ["at once", room, { avoid: { left: 0, top: 0, right: 49, bottom: 49 } }],
  ])("%s", (_, one, options) => {
    const planner = createPlanner(one, options);
    expect(finish(planner)).toBeNull();
    expect(planner.error.message).toBe(thrownBy(() => planRoom(one, options)).message);
    const resumed = resumePlanner(one, planner.save(), options);
    expect([resumed.done, resumed.error.code]).toEqual([true, "NO_FIT"]);
  });
});

test.each([
  [() => createPlanner(room).step("5"), /cpuMs/],
  [() => createPlanner(room).step(NaN), /cpuMs/],
  [() => createPlanner(room, { clock: 5 }), /clock/],
  [() => createPlanner(room, { clock: () => undefined }).step(1), /clock/],
  [() => resumePlanner(room, 5), /saved/],
])("refuses bad input %#", (call, cause) => {
  expect(thrownBy(call)).toMatchObject({
    code: "INVALID_INPUT",
    message: expect.stringMatching(cause),
  });
});
