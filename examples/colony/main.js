// A whole colony. The package decides where and what next; this bot spawns and steers the creeps.
// Upload the files of this folder beside the package's dist/screeps-bastion.js.
const { getBase, tendRooms } = require("screeps-bastion");
const { defend } = require("./defense");
const { fill, fillFast, manage } = require("./fillers");
const { haul } = require("./haulers");
const { mine } = require("./miners");
const { haulRemote, mineRemote, reserve } = require("./remotes");
const { scout } = require("./scout");
const { spawnNext } = require("./spawning");
const { runLinks, runTowers } = require("./structures");
const { letPass, travel } = require("./travel");
const { build, repair, upgrade } = require("./workers");

const HOME_ROLES = {
  miner: mine,
  hauler: haul,
  filler: fill,
  fastFiller: fillFast,
  manager: manage,
  builder: build,
  repairer: repair,
  upgrader: upgrade,
  defender: defend,
};
const ROLES = {
  ...HOME_ROLES,
  scout,
  remoteMiner: mineRemote,
  remoteHauler: haulRemote,
  reserver: reserve,
};

function run(creep, base, crew) {
  const { role, home } = creep.memory;
  // A creep that made way may have stepped onto an exit.
  if (role in HOME_ROLES && creep.room.name !== home) travel(creep, Game.rooms[home].controller);
  else ROLES[role](creep, base, crew);
}

module.exports.loop = function () {
  for (const name of Object.keys(Memory.creeps || {})) {
    if (!Game.creeps[name]) delete Memory.creeps[name];
  }
  const everyone = Object.values(Game.creeps);
  for (const name of Object.keys(tendRooms({ remotes: true, draw: !!Memory.showPlans }))) {
    const base = getBase(name);
    if (!base) continue;
    const room = Game.rooms[name];
    const creeps = everyone.filter(({ memory }) => memory.home === name);
    const crew = _.mapValues(ROLES, (_job, role) =>
      creeps.filter(({ memory }) => memory.role === role),
    );
    runTowers(room, base);
    runLinks(base);
    spawnNext(room, base, crew);
    for (const creep of creeps) if (!creep.spawning) run(creep, base, crew);
  }
  letPass();
};
