/* global FIND_STRUCTURES, Game, Memory */
// Whether `tendRooms` keeps to its `cpu` in a colony of many homes, with and without remote mines.
const { packPlan, planRoom } = require("../../../dist/screeps-bastion.js");
const { worldAround } = require("../../js/support/colony");
const { tickUntil } = require("../bases");
const { addBuildings, addCreepFor } = require("../finished-bases");
const { NO_SHARING, quantileOf, uncached, withBot } = require("./support");

const ENTRY = "screeps-bastion";
const LEVEL = 8;
/** The default `cpu`, and what a tick may take at it. */
const [CPU, MOST_MS] = [10, 13];
const SETTLING_TICKS = 60;
/** How often all mines are planned anew, since once takes too few ticks for a percentile. */
const PLANNINGS = 6;
const TARGETS = `99% of ticks within ${MOST_MS} ms; after a reset, remotes at most 1.3 times without`;

/** The bot's main module. A tick that compiles WebAssembly is marked, since that may exceed `cpu`. */
function main(settings) {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [binary]) {
      Memory.tick.hasLoaded = true;
      return new Module(binary);
    },
  });
  module.exports.loop = function () {
    // Reading Memory is what the bot pays anyway.
    const tick = (Memory.tick = {});
    const start = Game.cpu.getUsed();
    const { tendRooms } = require("screeps-bastion");
    const required = Game.cpu.getUsed();
    const statuses = Object.values(tendRooms(settings));
    tick.ms = Game.cpu.getUsed() - required;
    tick.requireMs = required - start;
    tick.isDone = statuses.every(({ state }) => state === "done");
    tick.areMinesPlanned = statuses.every(({ remotes }) => remotes?.state === "planned");
  };
}

/** A main module that only waits, for what the machine and the runtime add to any tick of this length. */
function bareLoop(ms) {
  module.exports.loop = function () {
    const tick = (Memory.tick = {});
    const start = Game.cpu.getUsed();
    for (const room of Object.values(Game.rooms)) room.find(FIND_STRUCTURES);
    do {
      tick.ms = Game.cpu.getUsed() - start;
    } while (tick.ms < ms);
  };
}

/** Calls `use` with a bot whose `homes` stand finished, and which has a scout in each other room of `world`. */
function withColony(world, homes, use) {
  const cases = [...new Set([...homes, ...world])].map((room) => ({ room }));
  return withBot(cases, NO_SHARING, async (bot, server) => {
    const rooms = {};
    for (const room of world) {
      const { name, controller } = room;
      const plan = homes.includes(room) && planRoom(room, { effort: "quick" });
      if (plan) rooms[name] = { plan: packPlan(plan) };
      if (plan) await addBuildings(server, bot, name, plan.buildings, LEVEL);
      else await addCreepFor(server, bot, `scout ${name}`, name, controller, { move: 1 });
    }
    await bot.setMemory({ bastion: { version: 1, rooms } });
    const reset = (settings) =>
      bot.upload({ main: `(${main})(${JSON.stringify(settings)})`, ...uncached(ENTRY) });
    /** The ticks from a reset until `isOver`, and `more` after that. */
    async function play(settings, isOver, more = 0) {
      const ticks = [];
      const record = async () => isOver(ticks[ticks.push((await bot.getMemory()).tick) - 1]);
      await reset(settings);
      await tickUntil(server, bot, record, 2000);
      for (let tick = 0; tick < more; tick++) await server.tick().then(record);
      return ticks;
    }
    /** As many ticks of `bareLoop`, at the median length of these. */
    async function waitLike(played) {
      const ticks = [];
      await bot.upload({ main: `(${bareLoop})(${rowOf(played).median})` });
      while (ticks.length < played.length)
        ticks.push((await server.tick().then(() => bot.getMemory())).tick);
      return ticks;
    }
    async function forgetMines() {
      const memory = await bot.getMemory();
      for (const record of Object.values(memory.bastion.rooms))
        for (const field of ["remotes", "remotesFor", "hauls", "mining"]) delete record[field];
      delete memory.bastion.seen;
      await bot.setMemory(memory);
    }
    return use({ play, waitLike, forgetMines, server });
  });
}

function rowOf(ticks) {
  const times = ticks.filter(({ hasLoaded }) => !hasLoaded).map(({ ms }) => ms);
  const loads = ticks.filter(({ hasLoaded }) => hasLoaded).map(({ ms }) => Math.round(ms));
  return {
    ticks: ticks.length,
    median: quantileOf(times, 0.5),
    "99%": quantileOf(times, 0.99),
    most: quantileOf(times, 1),
    [`over ${MOST_MS}`]: times.filter((ms) => ms > MOST_MS).length,
    "ticks that load": loads.slice(0, 4).join(" "),
  };
}

const isDone = (tick) => tick.isDone;

/** Every other room of a sector's middle, keepers' rooms aside, so that each home has mines of its own. */
function minersIn(world, count) {
  const isHome = ({ name }) => /^W[1379]N[13579]$|^W5N[1379]$/.test(name);
  return world.filter(isHome).slice(0, count);
}

async function timeMining(count, resets) {
  const sector = worldAround("W5N5", 5);
  const homes = minersIn(sector, count);
  const isNear = ({ name }) =>
    homes.some((home) => worldAround(home.name, 1).some((room) => room.name === name));
  return withColony(sector.filter(isNear), homes, async ({ play, waitLike, forgetMines }) => {
    await play({}, isDone, 2);
    const planning = [];
    for (let round = 1; round <= PLANNINGS; round++) {
      await forgetMines();
      planning.push(...(await play({ remotes: true }, (tick) => tick.areMinesPlanned)));
    }
    await play({ remotes: true }, () => true, SETTLING_TICKS);
    const idle = { without: [], with: [] };
    for (let reset = 0; reset < resets; reset++) {
      idle.without.push(...(await play({}, () => true)));
      idle.with.push(...(await play({ remotes: true }, () => true)));
    }
    const withRequire = (ticks) =>
      quantileOf(
        ticks.map(({ ms, requireMs }) => ms + requireMs),
        0.5,
      );
    const ratio = (withRequire(idle.with) / withRequire(idle.without)).toFixed(2);
    console.log(`${count} homes, idle after a reset, with require: remotes cost ${ratio} times`);
    return {
      [`${count} homes: planning remotes`]: rowOf(planning),
      [`${count} homes: a loop that only waits as long`]: rowOf(await waitLike(planning)),
      [`${count} homes: idle after a reset`]: rowOf(idle.without),
      [`${count} homes: the same with remotes`]: rowOf(idle.with),
    };
  });
}

function timeMany(count) {
  const homes = worldAround("W5N5", 4).slice(0, count);
  return withColony(homes, homes, async ({ play, waitLike, server }) => {
    const opening = await play({}, isDone, 2);
    const idle = await play({}, isDone, 5);
    await server.removeObjects({ type: "observer" });
    const building = await play({}, () => true, 2 * count);
    return {
      [`${count} homes: first look at stored plans`]: rowOf(opening),
      [`${count} homes: idle, from a reset on`]: rowOf(idle),
      [`${count} homes: each lacks a building, from a reset on`]: rowOf(building),
      [`${count} homes: a loop that only waits as long`]: rowOf(await waitLike(building)),
    };
  });
}

async function benchHomes({ resets, homes = [1, 10, 50] }) {
  const rows = {};
  for (const count of homes)
    Object.assign(rows, await (count <= 20 ? timeMining(count, resets) : timeMany(count)));
  console.log(`tendRooms at cpu ${CPU} on Node ${process.versions.node}: ms of CPU, less require`);
  console.table(rows);
  console.log(`Nothing is cached at a reset. Targets: ${TARGETS}`);
}

module.exports = { benchHomes };
