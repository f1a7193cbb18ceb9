/* global Game */
// The cut that a bot makes after a global reset, imported from the main entry and bundled, beside the
// benchmarks' plain JavaScript cut.
const assert = require("node:assert/strict");
const { randomUUID } = require("node:crypto");
const esbuild = require("esbuild");
const { cutCases } = require("../cut-cases");
const { NO_SHARING, quantileOf, withBot } = require("./support");

const ROOMS = 8;
const TARGET = "2.5 times as fast as the baseline";

const CUTS = {
  baseline: `
    import { prepareBaselineCut } from "../../bench/support/baseline-cut";
    export const cut = ({ room, tiles }) => prepareBaselineCut({ room, center: tiles })();`,
  minCutWall: `
    import { minCutWall } from "../../../dist/screeps-bastion.mjs";
    export const cut = ({ terrain, center }) => minCutWall(terrain, center);`,
};

function bundled(contents) {
  const stdin = { contents, resolveDir: __dirname };
  const options = { bundle: true, minify: true, platform: "node", target: "es2018", write: false };
  return esbuild.buildSync({ stdin, ...options }).outputFiles[0].text;
}

function timeCut(room, center) {
  const terrain = Game.map.getRoomTerrain(room.name);
  const tiles = [];
  for (let y = center.top; y <= center.bottom; y++)
    for (let x = center.left; x <= center.right; x++) tiles.push({ x, y });
  const start = Game.cpu.getUsed();
  const { cut } = require("cut");
  const required = Game.cpu.getUsed();
  const walls = cut({ room, terrain, center, tiles }).length;
  return { walls, require: required - start, total: Game.cpu.getUsed() - start };
}

async function benchFirstCut({ resets }) {
  const cases = cutCases(ROOMS);
  const rivals = Object.entries(CUTS).map(([name, text]) => [name, bundled(text), []]);
  await withBot(cases, NO_SHARING, async (bot) => {
    for (let reset = 0; reset < resets; reset++) {
      const { room, center, expected } = cases[reset % ROOMS];
      for (const [, code, samples] of rivals) {
        await bot.upload({ cut: `${code}\n// ${randomUUID()}` });
        samples.push(await bot.run(timeCut, room, center));
        assert.equal(samples.at(-1).walls, expected.length);
      }
    }
  });
  const rows = {};
  for (const [name, code, samples] of rivals) {
    const medianOf = (key) =>
      quantileOf(
        samples.map((sample) => sample[key]),
        0.5,
      );
    const KB = Math.round(code.length / 1000);
    rows[name] = { KB, require: medianOf("require"), total: medianOf("total") };
  }
  console.log(`A first cut on Node ${process.versions.node}: median ms of CPU`);
  console.table(rows);
  const ratio = (rows.baseline.total / rows.minCutWall.total).toFixed(2);
  console.log(`${ratio} times as fast. Target: ${TARGET}`);
}

module.exports = { benchFirstCut };
