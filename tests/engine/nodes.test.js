// Older private servers run on a V8 that rejects much of what a compiler emits today.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { describe, it } = require("node:test");
const { baseCases } = require("./bases");

const bundle = (name) => require.resolve(`../../dist/${name}.js`);
const [{ room, spawn }] = baseCases(1);

const FIRST_WITH_SIMD = 17;
const CALLS = {
  cuts: (bastion, { terrain }, center) => bastion.minCutWall(terrain, center),
  plans: (bastion, plain) => bastion.packPlan(bastion.planRoom(plain, { effort: "quick" })),
};

/** What `call` returns under `node`, or the code and message of what it throws. */
function callUnder(node, name, call) {
  const script = `const bastion = require(${JSON.stringify(bundle(name))});
    let outcome;
    try { outcome = (${call})(bastion, ...${JSON.stringify([room, spawn])}); }
    catch ({ code, message }) { outcome = { code, message }; }
    console.log(JSON.stringify(outcome));`;
  return JSON.parse(execFileSync(node, ["--eval", script], { encoding: "utf8" }));
}

assert.ok(process.env.TEST_NODES, "Run this through `npm run test:engine`");
for (const node of process.env.TEST_NODES.split(path.delimiter)) {
  const version = execFileSync(node, ["--version"], { encoding: "utf8" }).trim();
  describe(`Node ${version}`, () => {
    for (const [does, call] of Object.entries(CALLS)) {
      if (Number.parseInt(version.slice(1), 10) >= FIRST_WITH_SIMD) {
        it(`the main build ${does} as it does here`, () => {
          const expected = call(require(bundle("screeps-bastion")), room, spawn);
          assert.deepEqual(callUnder(node, "screeps-bastion", call), expected);
        });
        continue;
      }

      it(`the legacy build ${does} as the main build does today`, () => {
        const expected = call(require(bundle("screeps-bastion")), room, spawn);
        assert.deepEqual(callUnder(node, "screeps-bastion-legacy", call), expected);
      });

      it(`the main build loads, and names the legacy build when it ${does}`, () => {
        const { code, message } = callUnder(node, "screeps-bastion", call);
        assert.equal(code, "UNSUPPORTED_RUNTIME");
        assert.match(message, /legacy/);
      });
    }
  });
}
