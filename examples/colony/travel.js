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

/** The costs in a room of the mines: 1 on their paths. Other rooms are not entered. */
function mineCostsIn(name, { mines }) {
  const tiles = _.flatten(mines.map(({ path }) => path)).filter((tile) => tile.roomName === name);
  if (tiles.length === 0) return false;
  const costs = new PathFinder.CostMatrix();
  for (const { x, y } of tiles) costs.set(x, y, 1);
  for (const { pos, structureType } of Game.rooms[name]
    ? Game.rooms[name].find(FIND_STRUCTURES)
    : [])
    if (OBSTACLE_OBJECT_TYPES.includes(structureType)) costs.set(pos.x, pos.y, BLOCKED);
  return costs;
}

/** In a siege, a creep that is under cover stays there. */
function homeCostsFrom({ x, y }, { siege, costMatrix }) {
  return siege && siege.costMatrix.get(x, y) < BLOCKED ? siege.costMatrix : costMatrix;
}

/** A path that keeps off the `avoided` creeps where it can, and off the exits within one room. */
function findPath(from, pos, range, home = from.roomName, avoided = []) {
  const base = getBase(home);
  const isLocal = from.roomName === pos.roomName;
  const roomCallback = (name) => {
    const costs = name === home ? homeCostsFrom(from, base).clone() : mineCostsIn(name, base);
    if (!costs) return name === from.roomName ? undefined : false;
    for (const other of name === from.roomName ? avoided : [])
      costs.set(
        other.pos.x,
        other.pos.y,
        Math.max(costs.get(other.pos.x, other.pos.y), CREEP_COST),
      );
    for (let along = 0; isLocal && along < 50; along++) {
      for (const edge of [0, 49]) {
        costs.set(along, edge, BLOCKED);
        costs.set(edge, along, BLOCKED);
      }
    }
    return costs;
  };
  const options = { plainCost: 2, swampCost: 10, maxRooms: isLocal ? 1 : 16, maxOps: 10000 };
  return PathFinder.search(from, { pos, range }, { ...options, heuristicWeight: 1, roomCallback });
}

/** Takes a step towards a position or an object. True if the creep is in range already. */
function travel(creep, target, range = 1) {
  const pos = target.pos || target;
  if (creep.pos.inRangeTo(pos, range)) return true;
  if (creep.fatigue > 0) return false;
  const goal = `${pos} ${range}`;
  let trip = trips.get(creep.name);
  // A step onto an exit ends on the tile after it.
  const passed = trip
    ? 1 + trip.path.slice(0, 2).findIndex((tile) => tile.isEqualTo(creep.pos))
    : 0;
  if (passed > 0) {
    trip.path.splice(0, passed);
    trip.waited = 0;
  }
  const isStuck = !!trip && trip.goal === goal && ++trip.waited > PATIENCE;
  const isOnPath = trip && trip.path.length > 0 && creep.pos.isNearTo(trip.path[0]);
  if (!isOnPath || trip.goal !== goal || isStuck) {
    const avoided = creep.room.find(FIND_CREEPS).filter((other) => isStuck || isStanding(other));
    const { path } = findPath(creep.pos, pos, range, creep.memory.home, avoided);
    trip = { goal, path, waited: 0 };
    trips.set(creep.name, trip);
  }
  const [next] = trip.path;
  if (next && next.roomName === creep.room.name) creep.move(creep.pos.getDirectionTo(next));
  return false;
}

const isStanding = ({ my, name }) => my && !lastStarts.has(name);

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

const isPassing = ({ my, memory }) => my && ["filler", "remoteHauler"].includes(memory.role);

/** Goes to the first free one of `tiles`, unless the creep is on one. False if all are taken. */
function takeSeat(creep, tiles) {
  const seat =
    tiles.find((tile) => creep.pos.isEqualTo(tile)) ||
    tiles.find((tile) => tile.lookFor(LOOK_CREEPS).every(isPassing));
  if (seat) travel(creep, seat, 0);
  return !!seat;
}

module.exports = { BLOCKED, findPath, letPass, takeSeat, travel };
