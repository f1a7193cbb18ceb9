// Walking. A path ignores creeps, since one that stands in the way swaps places with the walker.
const { getBase } = require("screeps-bastion");

/** After this many ticks on one tile, a walker looks for a way around all creeps. */
const PATIENCE = 3;
const CREEP_COST = 20;
const BLOCKED = 255;
const DX = [0, 0, 1, 1, 1, 0, -1, -1, -1];
const DY = [0, -1, -1, 0, 1, 1, 1, 0, -1];

const trips = new Map();
/** The direction in which each creep steps in this tick, also where `base.fill` moves it. */
const steps = new Map();
/** The tile from which each creep stepped, or tried to, in the last tick. */
let lastStarts = new Map();

const { move } = Creep.prototype;
Creep.prototype.move = function (direction) {
  steps.set(this, direction);
  return move.call(this, direction);
};

/** A path in the room that keeps off the exits, and where it can off the `avoided` creeps. */
function findPath(from, pos, range, avoided = []) {
  const costs = getBase(from.roomName).costMatrix.clone();
  for (const other of avoided) costs.set(other.pos.x, other.pos.y, CREEP_COST);
  for (let along = 0; along < 50; along++) {
    for (const edge of [0, 49]) {
      costs.set(along, edge, BLOCKED);
      costs.set(edge, along, BLOCKED);
    }
  }
  const options = { plainCost: 2, swampCost: 10, maxRooms: 1, maxOps: 5000 };
  return PathFinder.search(from, { pos, range }, { ...options, roomCallback: () => costs });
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
    const avoided = creep.room.find(FIND_CREEPS).filter((other) => isStuck || isAtWork(other));
    trip = { goal, path: findPath(creep.pos, pos, range, avoided).path, waited: 0 };
    trips.set(creep.name, trip);
  }
  if (trip.path.length > 0) creep.move(creep.pos.getDirectionTo(trip.path[0]));
  return false;
}

const isAtWork = ({ my, body }) => my && body.some(({ type }) => type === WORK);

/** Ends the tick: a creep that stands or is stuck on a walker's next tile steps onto the walker's. */
function letPass() {
  const isStuck = ({ name, pos }) => lastStarts.has(name) && pos.isEqualTo(lastStarts.get(name));
  const swapping = new Set();
  for (const [walker, direction] of [...steps]) {
    const { pos, room, fatigue } = walker;
    const [other] = room.lookForAt(LOOK_CREEPS, pos.x + DX[direction], pos.y + DY[direction]);
    if (!other || !other.my || fatigue > 0 || swapping.has(walker) || swapping.has(other)) continue;
    if (steps.has(other) && !(isStuck(other) && isStuck(walker))) continue;
    other.move(other.pos.getDirectionTo(pos));
    swapping.add(walker).add(other);
  }
  lastStarts = new Map([...steps.keys()].map(({ name, pos }) => [name, pos]));
  steps.clear();
  for (const name of trips.keys()) if (!Game.creeps[name]) trips.delete(name);
}

const isPassing = ({ my, memory }) => my && memory.role === "filler";

/** Goes to the first free one of `tiles`, unless the creep is on one. False if all are taken. */
function takeSeat(creep, tiles) {
  const seat =
    tiles.find((tile) => creep.pos.isEqualTo(tile)) ||
    tiles.find((tile) => tile.lookFor(LOOK_CREEPS).every(isPassing));
  if (seat) travel(creep, seat, 0);
  return !!seat;
}

module.exports = { BLOCKED, findPath, letPass, takeSeat, travel };
