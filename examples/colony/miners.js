const { partsOf } = require("./bodies");
const { tilesBy } = require("./places");
const { travel } = require("./travel");

/** How many miners at the creep's source are stronger than it, or as strong and older. */
function rankOf(creep, source, { miner: miners }) {
  const leads = (other) =>
    partsOf([other], WORK) - partsOf([creep], WORK) || creep.ticksToLive - other.ticksToLive;
  return miners.filter(
    (other) =>
      other.memory.source === creep.memory.source &&
      other.pos.inRangeTo(source, 2) &&
      leads(other) > 0,
  ).length;
}

/** What a miner cannot hold or put into its link falls into the container, or to the ground. */
function mine(creep, base, crew) {
  const index = creep.memory.source;
  const source = creep.room.find(FIND_SOURCES)[index];
  const spot = base.spots.miners[index] || base.containers.sources[index];
  const rank = rankOf(creep, source, crew);
  if (spot && rank === 0) travel(creep, spot, 0);
  else travel(creep, source, rank < tilesBy(source.pos, base).length ? 1 : 2);
  if (source.energy > 0 && creep.pos.isNearTo(source)) creep.harvest(source);
  const link = base.links.hub && base.links.sources[index];
  if (link && creep.store.energy >= 30) creep.transfer(link, RESOURCE_ENERGY);
}

module.exports = { mine };
