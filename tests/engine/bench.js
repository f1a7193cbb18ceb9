// Benchmarks in the official engine: `bench.js [names] [options]`. docs/benchmarks.md explains them.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { parseArgs } = require("node:util");
const { benchBase } = require("./bench/base");
const { benchFirstCut } = require("./bench/first-cut");
const { benchFullLoad } = require("./bench/full-load");
const { benchGrowth } = require("./bench/growth");
const { benchHomes } = require("./bench/homes");
const { benchMines } = require("./bench/mines");
const { benchPlanner } = require("./bench/planner");
const { benchSieges } = require("./bench/sieges");
const { benchSteps } = require("./bench/steps");
const { benchTend } = require("./bench/tend");
const { benchWalls } = require("./bench/walls");

/** CPU as the game charges it. These run by default. */
const COSTS = {
  cut: benchFirstCut,
  walls: benchWalls,
  planner: benchPlanner,
  steps: benchSteps,
  tend: benchTend,
  base: benchBase,
};
/** Whole games, which take many minutes. */
const GAMES = { growth: benchGrowth, load: benchFullLoad, mines: benchMines, sieges: benchSieges };
const BENCHES = { ...COSTS, homes: benchHomes, ...GAMES };

function countOf(name, text) {
  assert(text === undefined || /^[1-9]\d*$/.test(text), `--${name} takes a positive integer`);
  return text && Number(text);
}

async function main() {
  const text = { type: "string" };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      entry: text,
      resets: { ...text, default: "41" },
      rooms: { ...text, default: require.resolve("../fixtures/rooms.json") },
      first: text,
      homes: text,
      plans: text,
      world: text,
      options: text,
      release: text,
      order: text,
    },
  });
  const settings = {
    ...values,
    resets: countOf("resets", values.resets),
    first: countOf("first", values.first),
    rooms: JSON.parse(fs.readFileSync(values.rooms)).filter(({ sources }) => sources.length === 2),
    options: JSON.parse(values.options ?? "{}"),
    homes: values.homes?.split(",").map((count) => countOf("homes", count)),
    order: values.order?.split(","),
  };
  const known = Object.keys(BENCHES);
  const names = positionals.length > 0 ? positionals : Object.keys(COSTS);
  for (const name of names)
    assert(known.includes(name), `Choose from ${known.join(", ")}: ${name}`);
  for (const name of names) await BENCHES[name](settings);
}

main().catch((error) => {
  console.error(error);
  // A game that is still running would keep the process alive.
  process.exit(1);
});
