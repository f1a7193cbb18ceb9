/* global FIND_SOURCES, Game, Memory */
// `fill` beside the filler who goes to the nearest, under traffic, and what `getBase` and `fill` cost.
const { tileInTheWay } = require("../../js/support/in-the-way");
const { FilledBases, ROOMS } = require("../filled-bases");
const { fillNearest } = require("../finished-bases");
const { quantileOf } = require("./support");

const HAULERS = 4;
const TARGETS = "0.75 of the ticks; getBase 0.1 ms a room; fill 0.1 ms a call beside its intents";

/** The bot's loop. Haulers walk between the storage and what is far from it, by the game's own `moveTo`, and step aside when stuck. */
function main() {
  const { getBase, tendRooms } = require("screeps-bastion");
  tendRooms({ sitesPerRoom: 0 });
  const timed = (job) => {
    const start = Game.cpu.getUsed();
    job();
    return Game.cpu.getUsed() - start;
  };
  global.costs = global.costs || { getBase: [], fill: [] };
  for (const creep of Object.values(Game.creeps)) {
    const { name, room, memory } = creep;
    if (name.startsWith("hauler")) {
      const isStuck = memory.at === `${creep.pos}` && Game.time % 3 === 0;
      memory.at = `${creep.pos}`;
      const far = [...room.find(FIND_SOURCES), room.controller].filter(
        ({ pos }) => !pos.inRangeTo(room.storage, 5),
      );
      const goal = memory.isLeaving ? far[name.slice(-1) % far.length] : room.storage;
      if (creep.pos.inRangeTo(goal, memory.isLeaving ? 2 : 1)) memory.isLeaving = !memory.isLeaving;
      else if (isStuck) creep.move(1 + (Game.time % 8));
      else creep.moveTo(goal, { plainCost: 2, swampCost: 10, reusePath: 3, maxRooms: 1 });
    } else if (name.startsWith("filler") && !Memory.usual) {
      let intents = 0;
      for (const method of ["move", "transfer", "withdraw"]) {
        const intend = creep[method].bind(creep);
        creep[method] = (...args) => {
          let answer;
          intents += timed(() => (answer = intend(...args)));
          return answer;
        };
      }
      global.costs.getBase.push(timed(() => getBase(room.name).links));
      const whole = timed(() => getBase(room.name).fill(creep));
      global.costs.fill.push(whole - intents);
    }
  }
}

async function compareFillers(bases) {
  const { bot } = bases;
  const withUsual = async (usual) => {
    await bot.setMemory({ ...(await bot.getMemory()), usual });
    return bases.ticksByRoom();
  };
  const both = [await withUsual(false), await withUsual(true)];
  const filled = Object.keys(both[0]).filter((name) => name in both[1]);
  const [fill, nearest] = both.map((ticks) => filled.reduce((sum, name) => sum + ticks[name], 0));
  const rooms = both.map((ticks) => Object.keys(ticks).length).join(" and ");
  return { fill, nearest, ratio: Number((fill / nearest).toFixed(2)), "rooms filled": rooms };
}

async function benchBase({ first = 8 }) {
  const stops = [];
  const both = `function () { (${main})(); if (Memory.usual) (${fillNearest})(); }`;
  const bases = await FilledBases.start(
    { after: (stop) => stops.push(stop) },
    { rooms: ROOMS.slice(0, first), main: both },
  );
  try {
    const ticks = { alone: await compareFillers(bases) };
    for (const { name } of bases.rooms) {
      const { road } = bases.plans[name].buildings;
      for (let index = 0; index < HAULERS; index++)
        await bases.addCreep(`hauler ${name} ${index}`, name, road.at(-1 - 3 * index), { move: 1 });
    }
    await bases.bot.run(() => delete global.costs);
    ticks[`among ${HAULERS} haulers`] = await compareFillers(bases);
    const costs = await bases.bot.run(() => global.costs);
    for (const room of bases.rooms) {
      const tile = tileInTheWay(room, bases.plans[room.name]);
      await bases.server.removeObjects({ room: room.name, type: "creep", ...tile });
      await bases.addCreep(`idle ${room.name}`, room.name, tile, { move: 1 });
    }
    ticks["and one idle creep on the route"] = await compareFillers(bases);

    console.log(
      `Ticks to fill all spawns and extensions, summed over those of ${first} rooms that both fill`,
    );
    console.table(ticks);
    const row = (all) => ({
      mean: Number((all.reduce((sum, each) => sum + each) / all.length).toFixed(3)),
      median: quantileOf(all, 0.5),
      "95%": quantileOf(all, 0.95),
    });
    console.log("ms of CPU among the haulers");
    console.table({ "getBase and its links": row(costs.getBase), fill: row(costs.fill) });
    console.log(`Targets: ${TARGETS}`);
  } finally {
    await Promise.all(stops.map((stop) => stop()));
  }
}

module.exports = { benchBase };
