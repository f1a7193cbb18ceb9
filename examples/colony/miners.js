const { travel } = require("./travel");

/** The strongest miner of a source takes its spot, and others stand anywhere beside it. */
function hasSpot(creep) {
  const strength = (miner) => miner.getActiveBodyparts(WORK);
  const isBetter = (other) =>
    other.memory.role === "miner" &&
    other.memory.source === creep.memory.source &&
    !other.spawning &&
    (strength(other) - strength(creep) || creep.ticksToLive - other.ticksToLive) > 0;
  return !creep.room.find(FIND_MY_CREEPS).some(isBetter);
}

/** What a miner cannot hold or put into its link falls into the container, or to the ground. */
function mine(creep, base) {
  const index = creep.memory.source;
  const source = creep.room.find(FIND_SOURCES)[index];
  const container = base.containers.sources[index];
  const spot = base.spots.miners[index] || (container && container.pos);
  if (spot && hasSpot(creep)) travel(creep, spot, 0);
  else travel(creep, source);
  if (source.energy > 0 && creep.pos.isNearTo(source)) creep.harvest(source);
  const link = base.links.hub && base.links.sources[index];
  if (link && creep.store.energy >= 30) creep.transfer(link, RESOURCE_ENERGY);
}

module.exports = { mine };
