// A whole colony. The package decides where and what next; this bot spawns and steers the creeps.
// Upload the files of this folder beside the package's dist/screeps-bastion.js.
const { getBase, tendRooms } = require("screeps-bastion");
const { build, repair, upgrade } = require("./workers");
const { fill, haul, manage } = require("./carriers");
const { mine } = require("./miners");
const { scout } = require("./scout");
const { spawnNext } = require("./spawning");
const { runLinks, runTowers } = require("./structures");
const { letPass } = require("./travel");

const ROLES = {
  miner: mine,
  hauler: haul,
  filler: fill,
  manager: manage,
  builder: build,
  repairer: repair,
  upgrader: upgrade,
  scout,
};

module.exports.loop = function () {
  for (const name of Object.keys(Memory.creeps || {})) {
    if (!Game.creeps[name]) delete Memory.creeps[name];
  }
  const everyone = Object.values(Game.creeps);
  for (const name of Object.keys(tendRooms({ draw: !!Memory.showPlans }))) {
    const base = getBase(name);
    if (!base) continue;
    const room = Game.rooms[name];
    const creeps = everyone.filter(({ memory }) => memory.home === name);
    runTowers(room, base);
    runLinks(base);
    spawnNext(room, base, creeps);
    for (const creep of creeps) if (!creep.spawning) ROLES[creep.memory.role](creep, base);
  }
  letPass();
};
