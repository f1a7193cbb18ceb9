/* global Game, Memory */
// What a bot pays for loading the planner, for planning across ticks, and for a stored plan.
const assert = require("node:assert/strict");
const { baseCases, buildLevel, plainBot } = require("../bases");
const { NO_SHARING, quantileOf, uncached, withBot } = require("./support");

const ROOMS = 5;
const STEP_MS = 10;
const WARM_TICKS = 40;
const TARGETS = "load 20 ms; overshoot 2 ms at 95%; nextSites, warm, 0.3 ms";

function timeLoad(entry, roomName) {
  const start = Game.cpu.getUsed();
  const { createPlanner } = require(entry);
  const required = Game.cpu.getUsed();
  const planner = createPlanner(Game.rooms[roomName]);
  const created = Game.cpu.getUsed();
  planner.step(1);
  return {
    require: required - start,
    "load: require + createPlanner": created - start,
    "load + step(1)": Game.cpu.getUsed() - start,
  };
}

function timeStep(entry, roomName, stepMs) {
  const { createPlanner, packPlan, setPlan } = require(entry);
  const room = Game.rooms[roomName];
  const planner = (global.planner ??= createPlanner(room));
  const start = Game.cpu.getUsed();
  planner.step(stepMs);
  const stepped = Game.cpu.getUsed();
  if (planner.done) {
    room.memory.base = { plan: packPlan(planner.best) };
    setPlan(roomName, planner.best);
    return null;
  }
  room.memory.base = { saved: planner.save() };
  const end = Game.cpu.getUsed();
  return {
    [`overshoot of step(${stepMs})`]: stepped - start - stepMs,
    save: end - stepped,
    [`a tick of step(${stepMs}) + save`]: end - start,
  };
}

function timeStoredPlan(entry, roomName, state) {
  const room = Game.rooms[roomName];
  const packed = Memory.rooms[roomName].base.plan;
  const times = {};
  const time = (name, work) => {
    const start = Game.cpu.getUsed();
    const result = work();
    times[`${name}, ${state}`] = Game.cpu.getUsed() - start;
    return result;
  };
  const sites = time("all with a stored plan", () => {
    const { drawPlan, nextSites, unpackPlan } = time("require", () => require(entry));
    const plan = time("unpackPlan", () => unpackPlan(packed));
    const next = time("nextSites", () => nextSites(room, plan));
    time("drawPlan", () => drawPlan(plan, room.visual));
    return next;
  });
  return { times, sites };
}

async function benchPlanner({ entry = "screeps-bastion", resets }) {
  const cases = baseCases(ROOMS);
  const names = cases.map(({ room }) => room.name);
  const samples = {};
  const record = (times) => {
    for (const [name, value] of Object.entries(times)) (samples[name] ??= []).push(value);
  };

  await withBot(cases, NO_SHARING, async (bot, server) => {
    for (const { room, spawn } of cases) await server.giveRoom(bot, { room: room.name, spawn });

    for (let reset = 0; reset < resets; reset++) {
      await bot.upload(uncached(entry));
      record(await bot.run(timeLoad, entry, names[reset % ROOMS]));
    }

    for (const name of names) {
      await bot.upload(uncached(entry));
      let ticks = 1;
      for (let times; (times = await bot.run(timeStep, entry, name, STEP_MS)); ticks++)
        record(times);
      record({ "ticks for a plan (a count)": ticks });
    }

    await bot.upload(plainBot());
    await buildLevel(server, bot, names, 8);
    const timeStored = async (index, state) => {
      const { times, sites } = await bot.run(timeStoredPlan, entry, names[index % ROOMS], state);
      assert.deepEqual(sites, []);
      record(times);
    };
    for (let reset = 0; reset < resets; reset++) {
      await bot.upload(uncached(entry));
      await timeStored(reset, "after a reset");
    }
    for (let tick = 0; tick < WARM_TICKS; tick++) await timeStored(tick, "warm");
  });

  const row = (values) => ({
    samples: values.length,
    median: quantileOf(values, 0.5),
    "95%": quantileOf(values, 0.95),
    most: quantileOf(values, 1),
  });
  console.log(`${entry} on Node ${process.versions.node}: ms of CPU in ${ROOMS} rooms`);
  console.table(Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, row(all)])));
  console.log(`Nothing is cached at a reset. A stored plan is fully built. Targets: ${TARGETS}`);
}

module.exports = { benchPlanner };
