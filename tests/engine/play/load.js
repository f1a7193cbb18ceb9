/* global ERR_NOT_ENOUGH_ENERGY, FIND_MY_SPAWNS, Game, HEAL, Memory, MOVE, OK */
// Runs in the sandbox, as the main module: the example colony, and creeps from every spawn that it
// leaves idle. They leave by each side of the room in turn, as an army or remote miners would.
const { add, meter } = require("meter");
const { loop } = require("colony");
const { getBase } = require("screeps-bastion");
const { travel } = require("travel");

/** A healer of 50 parts. Three spawns take 150 energy a tick for these, as for no other usual body. */
const BODY = [...Array(25).fill(HEAL), ...Array(25).fill(MOVE)];

function leave(creep) {
  const { memory, room } = creep;
  memory.exit =
    memory.exit || room.storage.pos.findClosestByPath(memory.side, { ignoreCreeps: true });
  if (!memory.exit || travel(creep, room.getPositionAt(memory.exit.x, memory.exit.y)))
    creep.suicide();
}

function spawnLeaver(spawn) {
  const count = Memory.leavers || 0;
  const sides = [1, 3, 5, 7].filter((side) => spawn.room.find(side).length > 0);
  const options = getBase(spawn.room.name).spawnOptions(spawn);
  const memory = { side: sides[count % sides.length] };
  const answer = spawn.spawnCreep(BODY, `leaver ${count}`, { ...options, memory });
  if (answer === OK) Memory.leavers = count + 1;
  return answer;
}

module.exports.loop = () => {
  const [room] = Object.values(Game.rooms).filter(({ storage }) => storage);
  // The bot's loop ends by letting all creeps pass, so these move before it.
  const answerToBot = meter(() => {
    for (const creep of Object.values(Game.creeps)) {
      if (creep.memory.side && !creep.spawning) leave(creep);
    }
    loop();
  });
  const idle = room.find(FIND_MY_SPAWNS).filter(({ spawning }) => !spawning);
  if (!Memory.isLoaded || idle.length === 0) return;
  const answer = answerToBot === undefined ? spawnLeaver(idle[0]) : answerToBot;
  if (answer === ERR_NOT_ENOUGH_ENERGY) add("waited", idle.length);
};
