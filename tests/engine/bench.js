// CPU as the game charges it: `bench.js [walls] [planner] [tend] [--entry FILE] [--resets N]`.
const assert = require("node:assert/strict");
const { parseArgs } = require("node:util");
const { benchPlanner } = require("./bench/planner");
const { benchTend } = require("./bench/tend");
const { benchWalls } = require("./bench/walls");

const BENCHES = new Map([
  ["walls", benchWalls],
  ["planner", benchPlanner],
  ["tend", benchTend],
]);

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { entry: { type: "string" }, resets: { type: "string", default: "41" } },
  });
  const resets = Number(values.resets);
  assert(Number.isInteger(resets) && resets > 0, "--resets takes a positive integer");
  const known = [...BENCHES.keys()];
  const names = positionals.length > 0 ? positionals : known;
  for (const name of names) assert(BENCHES.has(name), `Choose from ${known.join(", ")}: ${name}`);
  for (const name of names) await BENCHES.get(name)({ entry: values.entry, resets });
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
