const { sum } = require("./energy");

const costOf = (body) => sum(body, (part) => BODYPART_COST[part]);

/** `first`, and then `part` as often as the energy allows, at least once and at most `most` times. */
function repeated(first, part, most, energy) {
  const count = Math.floor((energy - costOf(first)) / costOf(part));
  return first.concat(...Array(Math.max(Math.min(count, most), 1)).fill(part));
}

const miner = (energy) =>
  energy >= 800
    ? repeated([CARRY], [WORK, WORK, MOVE], 3, energy)
    : repeated([MOVE], [WORK], 5, energy);

/** The body of each role, for some energy and what its memory says. */
const BODIES = {
  miner,
  hauler: (energy, { isPaved }) =>
    repeated([], isPaved ? [CARRY, CARRY, MOVE] : [CARRY, MOVE], 10, energy),
  filler: (energy) => repeated([], [CARRY, CARRY, MOVE], 16, energy / 2),
  fastFiller: (energy) => repeated([MOVE], [CARRY], 4, energy),
  manager: (energy) => repeated([], [CARRY, CARRY, CARRY, CARRY, MOVE], 4, energy / 2),
  builder: (energy) => repeated([CARRY, MOVE], [WORK, CARRY, MOVE], 6, energy),
  repairer: (energy) => repeated([CARRY, MOVE], [WORK, CARRY, MOVE], 6, energy / 2),
  upgrader: (energy) => repeated([CARRY], [WORK, WORK, MOVE], 8, energy),
  defender: (energy) => repeated([], [ATTACK, ATTACK, MOVE], 16, energy),
  scout: () => [MOVE],
  remoteMiner: miner,
  remoteHauler: (energy, { carry }) =>
    repeated(
      [WORK, CARRY, MOVE],
      [CARRY, CARRY, MOVE],
      Math.min(Math.floor(carry / 2), 15),
      energy,
    ),
  reserver: (energy) => repeated([], [CLAIM, MOVE], 2, energy),
};

const partsOf = (creeps, type) =>
  sum(creeps, ({ body }) => body.filter((part) => part.type === type).length);

module.exports = { BODIES, partsOf };
