/* global Game, FIND_MY_STRUCTURES, RESOURCE_ENERGY */
// Bases that stand from the start, with their creeps parked.
const { EXTENSION_ENERGY_CAPACITY } = require("@screeps/common/lib/constants");

const FIELDS = {
  tower: { store: { energy: 1000 }, storeCapacityResource: { energy: 1000 } },
  container: { storeCapacity: 2000, storeCapacityResource: null },
  storage: { store: { energy: 100_000 }, storeCapacity: 1_000_000, storeCapacityResource: null },
  link: { storeCapacityResource: { energy: 800 }, cooldown: 0 },
  nuker: { storeCapacityResource: { energy: 300_000, G: 5000 } },
  powerSpawn: { store: { energy: 5000 }, storeCapacityResource: { energy: 5000, power: 100 } },
  lab: {
    store: { energy: 2000, UH: 3000 },
    storeCapacity: 5000,
    storeCapacityResource: { energy: 2000, UH: 3000 },
  },
};

function addCreepFor(server, bot, name, room, { x, y }, parts, energy = 0) {
  const body = Object.entries(parts).flatMap(([type, count]) =>
    Array.from({ length: count }, () => ({ type, hits: 100 })),
  );
  const hits = 100 * body.length;
  const state = {
    body,
    hits,
    hitsMax: hits,
    store: { energy },
    storeCapacity: 50 * (parts.carry ?? 0),
    fatigue: 0,
    spawning: false,
  };
  return server.addObject({ type: "creep", name, user: bot.id, room, x, y, ...state });
}

/** Adds what the plan has at `level`. Its spawns are full, and its extensions empty. */
async function addBuildings(server, bot, name, buildings, level = 8) {
  const extension = { storeCapacityResource: { energy: EXTENSION_ENERGY_CAPACITY[level] } };
  const fitted = Object.entries(buildings).map(([type, list]) => [
    type,
    list
      .filter(({ rcl }) => rcl <= level)
      .map(({ x, y }) => ({ x, y, ...{ ...FIELDS, extension }[type] })),
  ]);
  await server.giveRoom(bot, { room: name, level });
  await server.addStructures(name, Object.fromEntries(fitted), bot.id);
}

async function addFinishedBase(server, bot, name, { buildings, spots }, level = 8) {
  await addBuildings(server, bot, name, buildings, level);
  const park = (role, ...rest) => addCreepFor(server, bot, role, name, ...rest);
  if (level >= 4) await park(`hub ${name}`, spots.hub, { carry: 1 });
  for (const [index, spot] of spots.miners.entries())
    await park(`miner ${name} ${index}`, spot, { carry: 2 }, 100);
  for (const [index, spot] of spots.upgraders.entries())
    await park(`upgrader ${name} ${index}`, spot, { carry: 8 });
}

/** A job for the sandbox: the usual filler, which also transfers and steps in one tick. */
function fillNearest() {
  for (const room of Object.values(Game.rooms)) {
    const creep = Game.creeps[`filler ${room.name}`];
    if (!creep) continue;
    const isEmpty = ({ structureType: type, store }) =>
      (type === "spawn" || type === "extension") && store.getFreeCapacity(RESOURCE_ENERGY) > 0;
    let empty = room.find(FIND_MY_STRUCTURES, { filter: isEmpty });
    let load = creep.store.energy;
    const near = empty.find((target) => creep.pos.isNearTo(target));
    if (load > 0 && near) {
      creep.transfer(near, RESOURCE_ENERGY);
      const lacks = near.store.getFreeCapacity(RESOURCE_ENERGY);
      if (load >= lacks) empty = empty.filter((target) => target !== near);
      load = Math.max(load - lacks, 0);
    } else if (creep.pos.isNearTo(room.storage)) {
      creep.withdraw(room.storage, RESOURCE_ENERGY);
      load = creep.store.getCapacity();
    }
    const costs = { plainCost: 2, swampCost: 10, reusePath: 0, maxRooms: 1 };
    const goal = load > 0 ? creep.pos.findClosestByPath(empty, costs) : room.storage;
    if (goal && !creep.pos.isNearTo(goal)) creep.moveTo(goal, { ...costs, range: 1 });
  }
}

module.exports = { addBuildings, addCreepFor, addFinishedBase, fillNearest };
