// Decides which creep a room lacks the most, and spawns it.
const { BODIES } = require("./bodies");
const { RESERVE } = require("./carriers");
const { energyIn, placeOfWork, stocksNear } = require("./energy");

/** The WORK parts that drain a source. */
const SOURCE_WORK = 5;
/** Energy that lies unused beyond this calls for another worker. */
const SURPLUS = 400;
/** The ticks that a new creep takes to walk to its place. */
const WALK_TICKS = 30;
const SCOUT_TICKS = 5000;

const partsOf = (creeps, type) =>
  creeps.reduce((sum, { body }) => sum + body.filter((part) => part.type === type).length, 0);

function openTilesBeside({ pos, room }) {
  const tiles = room.lookForAtArea(LOOK_TERRAIN, pos.y - 1, pos.x - 1, pos.y + 1, pos.x + 1, true);
  return tiles.filter(({ terrain }) => terrain !== "wall").length;
}

const distances = new Map();

function stepsBetween(from, to) {
  const key = `${from.id} ${to.id}`;
  if (!distances.has(key))
    distances.set(
      key,
      from.pos.findPathTo(to, { range: 1, ignoreCreeps: true, maxRooms: 1 }).length,
    );
  return distances.get(key);
}

const homeOf = (room) => room.storage || room.find(FIND_MY_SPAWNS)[0];

/** The CARRY parts that take what the miners dig to the base, and on to the controller. */
function carryNeeded(room, base, miners) {
  const onward = base.links.controller ? 0 : stepsBetween(homeOf(room), room.controller) / 2;
  return room.find(FIND_SOURCES).reduce((sum, source, index) => {
    const work = partsOf(
      miners.filter(({ memory }) => memory.source === index),
      WORK,
    );
    const isLinked = base.links.hub && base.links.sources[index];
    const steps = onward + (isLinked ? 0 : stepsBetween(homeOf(room), source));
    return sum + (2 * steps * HARVEST_POWER * Math.min(work, SOURCE_WORK)) / CARRY_CAPACITY;
  }, 0);
}

/** The index of the nearest source that another miner would add to, or -1. */
function sourceToMine(room, miners) {
  const sources = room.find(FIND_SOURCES);
  const [nearest] = sources
    .filter((source, index) => {
      const own = miners.filter(({ memory }) => memory.source === index);
      return partsOf(own, WORK) < SOURCE_WORK && own.length < openTilesBeside(source);
    })
    .sort((a, b) => stepsBetween(homeOf(room), a) - stepsBetween(homeOf(room), b));
  return sources.indexOf(nearest);
}

/** The memory of the next creep, or undefined if the room has all that it needs. */
function nextCreep(room, base, creeps) {
  const lasts = ({ spawning, ticksToLive, body }) =>
    spawning || ticksToLive > CREEP_SPAWN_TIME * body.length + WALK_TICKS;
  const all = (role) => creeps.filter((creep) => creep.memory.role === role && lasts(creep));
  const { storage, controller } = room;
  const miners = all("miner");
  const source = sourceToMine(room, miners);
  const hasSites = base.queue.some(({ site }) => site);
  const lyingNear = (pos, range) =>
    stocksNear(pos, range, base).reduce((sum, each) => sum + energyIn(each), 0);
  const lying = lyingNear(placeOfWork(room, base), 5);
  const hasSurplus = storage ? storage.store.energy > 2 * RESERVE : lying > SURPLUS;
  const workers = all("builder").length + all("upgrader").length;
  const mostUpgraderWork = controller.level === 8 ? CONTROLLER_MAX_UPGRADE_PER_TICK : 40;

  if (storage && storage.store.energy > 0 && all("filler").length === 0) return { role: "filler" };
  if (partsOf(all("hauler"), CARRY) < 0.7 * carryNeeded(room, base, miners))
    return { role: "hauler" };
  if (source >= 0) return { role: "miner", source };
  if (storage && base.links.hub && all("manager").length === 0) return { role: "manager" };
  if (all("upgrader").length === 0) return { role: "upgrader" };
  if (hasSites && all("builder").length === 0) return { role: "builder" };
  if (partsOf(all("hauler"), CARRY) < carryNeeded(room, base, miners)) return { role: "hauler" };
  if (all("repairer").length === 0 && base.repairs.length > 2) return { role: "repairer" };
  if (hasSurplus && workers < 12) {
    if (hasSites && partsOf(all("builder"), WORK) < 10) return { role: "builder" };
    if (partsOf(all("upgrader"), WORK) < mostUpgraderWork) return { role: "upgrader" };
  }
  if (controller.level >= 3 && Game.time >= (room.memory.scoutAt || 0)) return { role: "scout" };
  return undefined;
}

function spawnNext(room, base, creeps) {
  const spawn = room.find(FIND_MY_SPAWNS).find((each) => !each.spawning && each.isActive());
  const memory = spawn && room.energyAvailable >= 200 && nextCreep(room, base, creeps);
  if (!memory) return;
  // A room that has lost its miners or its carriers would wait long for full extensions.
  const count = (role) => creeps.filter((creep) => creep.memory.role === role).length;
  const isFed =
    room.storage && count("filler") > 0
      ? room.storage.store.energy > 0
      : count("hauler") > 1 && count("miner") > 0;
  const energy = isFed ? room.energyCapacityAvailable : room.energyAvailable;
  const options = Object.assign(base.spawnOptions(spawn), {
    memory: Object.assign(memory, { home: room.name }),
  });
  const name = `${memory.role} ${room.name} ${Game.time}`;
  const answer = spawn.spawnCreep(BODIES[memory.role](energy, room), name, options);
  if (answer === OK && memory.role === "scout") room.memory.scoutAt = Game.time + SCOUT_TICKS;
}

module.exports = { spawnNext };
