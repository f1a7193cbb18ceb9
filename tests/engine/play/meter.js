/* global CLAIM, CREEP_CLAIM_LIFE_TIME, CREEP_LIFE_TIME, EVENT_TRANSFER, LINK_LOSS_RATIO, StructureLink, StructureTower */
/* global Creep, EVENT_BUILD, EVENT_HARVEST, EVENT_REPAIR, EVENT_UPGRADE_CONTROLLER, BODYPART_COST, Game, Memory, OK, StructureSpawn */
// Runs in the sandbox, around a bot's loop, and adds up in `Memory.totals` what the bot does.

/** The tile from which each creep was told to step in the last tick. */
const steps = new Map();
let spawnAnswer;

function add(name, amount = 1) {
  Memory.totals[name] = (Memory.totals[name] || 0) + amount;
}

/** Calls `listener` after each call of a method of the game. */
function watch(prototype, method, listener) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    const answer = original.apply(this, args);
    listener(this, answer, ...args);
    return answer;
  };
}

watch(Creep.prototype, "move", (creep, answer) => {
  if (answer === OK) steps.set(creep.name, creep.pos);
});

watch(StructureSpawn.prototype, "spawnCreep", (_, answer, body) => {
  spawnAnswer = answer;
  if (answer === OK) for (const part of body) add("spawned", BODYPART_COST[part]);
});

watch(StructureTower.prototype, "attack", (_, answer) => answer === OK && add("shots"));

function countSteps() {
  for (const [name, from] of steps) {
    const creep = Game.creeps[name];
    if (creep) add(creep.pos.isEqualTo(from) ? "blocked" : "moves");
  }
  steps.clear();
}

const isRemote = (creep) => creep instanceof Creep && !!creep.memory.mine;

/** Spreads the price of a creep of the mines over its life. */
function countRemoteCreep(creep, ticks) {
  if (!isRemote(creep) || creep.spawning) return;
  const life = creep.getActiveBodyparts(CLAIM) > 0 ? CREEP_CLAIM_LIFE_TIME : CREEP_LIFE_TIME;
  for (const { type } of creep.body) add("remoteCreeps", (BODYPART_COST[type] * ticks) / life);
}

watch(Creep.prototype, "suicide", (creep) => countRemoteCreep(creep, creep.ticksToLive));

function countEnergy() {
  const names = {
    [EVENT_HARVEST]: "harvested",
    [EVENT_BUILD]: "built",
    [EVENT_UPGRADE_CONTROLLER]: "upgraded",
  };
  for (const room of Object.values(Game.rooms)) {
    for (const { event, objectId, data } of room.getEventLog()) {
      if (event in names) add(names[event], data.amount);
      if (event === EVENT_TRANSFER && isRemote(Game.getObjectById(objectId))) {
        const isLink = Game.getObjectById(data.targetId) instanceof StructureLink;
        add("hauled", data.amount * (isLink ? 1 - LINK_LOSS_RATIO : 1));
      }
      if (event === EVENT_REPAIR) add("repaired", data.energySpent);
    }
  }
}

/** One tick of `loop`. Gives the answer to its `spawnCreep`, if it called that. */
function meter(loop) {
  Memory.totals = Memory.totals || {};
  countSteps();
  countEnergy();
  for (const creep of Object.values(Game.creeps)) countRemoteCreep(creep, 1);
  spawnAnswer = undefined;
  const start = Game.cpu.getUsed();
  loop();
  add("cpu", Game.cpu.getUsed() - start);
  return spawnAnswer;
}

module.exports = { add, meter };
