// Walking. A path ignores creeps, since one that stands in the way swaps places with the walker.
const { getBase } = require("screeps-bastion");

/** After this many ticks on one tile, a walker looks for a way around all creeps. */
const PATIENCE = 3;

const trips = new Map();
/** The tile onto which each creep steps in this tick, or null where other code moves it. */
const steps = new Map();

function findPath(creep, pos, range, avoidsCreeps) {
  const roomCallback = (name) => {
    const { costMatrix } = getBase(name) || {};
    if (!costMatrix || !avoidsCreeps) return costMatrix;
    const costs = costMatrix.clone();
    for (const other of creep.room.find(FIND_CREEPS)) costs.set(other.pos.x, other.pos.y, 50);
    return costs;
  };
  const options = { plainCost: 2, swampCost: 10, maxRooms: 1, roomCallback };
  return PathFinder.search(creep.pos, { pos, range }, options).path;
}

/** Takes a step towards a position or an object. True if the creep is in range already. */
function travel(creep, target, range = 1) {
  const pos = target.pos || target;
  if (creep.pos.inRangeTo(pos, range)) return true;
  if (creep.fatigue > 0) return false;
  const goal = `${pos.x} ${pos.y} ${range}`;
  let trip = trips.get(creep.name);
  if (trip && trip.path.length > 0 && creep.pos.isEqualTo(trip.path[0])) {
    trip.path.shift();
    trip.waited = 0;
  }
  const isStuck = !!trip && trip.goal === goal && ++trip.waited > PATIENCE;
  const isOnPath = trip && trip.path.length > 0 && creep.pos.isNearTo(trip.path[0]);
  if (!isOnPath || trip.goal !== goal || isStuck) {
    trip = { goal, path: findPath(creep, pos, range, isStuck), waited: 0 };
    trips.set(creep.name, trip);
  }
  if (trip.path.length === 0) return false;
  creep.move(creep.pos.getDirectionTo(trip.path[0]));
  steps.set(creep, trip.path[0]);
  return false;
}

/** Tells `letPass` that the creep has its orders for this tick. */
const isMoving = (creep) => steps.set(creep, null);

/** Ends the tick: each creep that stands on a walker's next tile steps onto the walker's. */
function letPass() {
  for (const [walker, next] of steps) {
    const [other] = next ? next.lookFor(LOOK_CREEPS) : [];
    if (!other || !other.my || steps.has(other)) continue;
    other.move(other.pos.getDirectionTo(walker));
    steps.set(other, null);
  }
  steps.clear();
  for (const name of trips.keys()) if (!Game.creeps[name]) trips.delete(name);
}

/** Keeps an idle creep off the roads. */
function park(creep, { parking }) {
  if (parking.some((spot) => creep.pos.isEqualTo(spot))) return;
  const free = parking.find((spot) => spot.lookFor(LOOK_CREEPS).length === 0);
  if (free) travel(creep, free, 0);
}

module.exports = { isMoving, letPass, park, travel };
