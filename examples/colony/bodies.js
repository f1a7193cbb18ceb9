const costOf = (body) => body.reduce((sum, part) => sum + BODYPART_COST[part], 0);

/** `first`, and then `part` as often as the energy allows, at least once and at most `most` times. */
function repeated(first, part, most, energy) {
  const count = Math.floor((energy - costOf(first)) / costOf(part));
  return first.concat(...Array(Math.max(Math.min(count, most), 1)).fill(part));
}

/** A carrier needs a MOVE for each CARRY until the roads are built. */
const carrier = (energy, { storage }, most) =>
  storage
    ? repeated([], [CARRY, CARRY, MOVE], most, energy)
    : repeated([], [CARRY, MOVE], most, energy);

/** Until the storage, a worker is supplied where it works, and seldom walks. */
const worker = (energy, { storage }) =>
  repeated([], storage ? [WORK, CARRY, MOVE] : [WORK, WORK, CARRY, MOVE], 6, energy);

/** The body of each role, for some energy in a room. */
const BODIES = {
  miner: (energy) =>
    energy >= 800
      ? repeated([CARRY], [WORK, WORK, MOVE], 3, energy)
      : repeated([MOVE], [WORK], 5, energy),
  hauler: (energy, room) => carrier(energy, room, 10),
  filler: (energy, room) => carrier(energy, room, 2 * room.controller.level),
  manager: (energy) => repeated([MOVE], [CARRY], 8, energy),
  builder: worker,
  repairer: worker,
  upgrader: (energy) => repeated([CARRY], [WORK, WORK, MOVE], 8, energy),
  scout: () => [MOVE],
};

module.exports = { BODIES };
