/* global Game */
// Whether `step(10)` keeps to its time, also with the options that make a work unit longest.
const { baseCases } = require("../bases");
const { NO_SHARING, quantileOf, uncached, withBot } = require("./support");

const ENTRY = "screeps-bastion";
const ROOMS = 10;
const [STEP_MS, MOST_MS] = [10, 13];
const HEAVY = { fortify: true, stamps: ["fastFiller"], nukeSpacing: true, walls: true };
const OPTIONS = {
  default: {},
  heavy: { ...HEAVY, enclose: ["controller"], exitRoads: true },
  "heavy, with the sources enclosed": { ...HEAVY, enclose: ["controller", "sources"] },
};

function timeStep(entry, roomName, options, stepMs) {
  global.planner ??= require(entry).createPlanner(Game.rooms[roomName], options);
  const start = Game.cpu.getUsed();
  const { done } = global.planner.step(stepMs);
  const ms = Game.cpu.getUsed() - start;
  if (done) delete global.planner;
  return { ms, done };
}

async function benchSteps() {
  const cases = baseCases(ROOMS);
  const rows = {};
  await withBot(cases, NO_SHARING, async (bot, server) => {
    for (const { room, spawn } of cases) await server.giveRoom(bot, { room: room.name, spawn });
    for (const [name, options] of Object.entries(OPTIONS)) {
      const times = [];
      await bot.upload(uncached(ENTRY));
      for (const { room } of cases) {
        for (let step; !step?.done; times.push(step.ms))
          step = await bot.run(timeStep, ENTRY, room.name, options, STEP_MS);
      }
      // The first step that works compiles the planner. A room may be refused before any.
      const [first, ...later] = times.slice(times.findIndex((ms) => ms > STEP_MS / 10));
      rows[name] = {
        steps: times.length,
        "first after a reset": Number(first.toFixed(1)),
        median: quantileOf(later, 0.5),
        "99%": quantileOf(later, 0.99),
        most: quantileOf(later, 1),
        [`over ${MOST_MS}`]: later.filter((ms) => ms > MOST_MS).length,
      };
    }
  });
  console.log(`step(${STEP_MS}) on Node ${process.versions.node}: ms of CPU in ${ROOMS} rooms`);
  console.table(rows);
  console.log(`Target: 99% within ${MOST_MS} ms`);
}

module.exports = { benchSteps };
