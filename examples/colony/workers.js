// The creeps that spend energy.
const { bestStock, isLoaded, placeOfWork, stocksNear, take } = require("./energy");
const { travel } = require("./travel");

/** A worker is slow, so it takes only what lies this near, and else waits for the haulers. */
const FETCH_RANGE = 6;

function fetch(creep, base) {
  const { storage } = creep.room;
  const stock = bestStock(creep, [
    ...stocksNear(creep.pos, FETCH_RANGE, base),
    ...(storage ? [storage] : []),
  ]);
  if (!stock) travel(creep, placeOfWork(creep.room, base), 3);
  else if (take(creep, stock)) creep.memory.isLoaded = true;
}

/** A creep that works beside its energy takes more in the same tick. */
function topUp(creep, base) {
  if (creep.store.energy > creep.store.getCapacity() / 2) return;
  const [stock] = [...stocksNear(creep.pos, 1, base), base.links.controller].filter(
    (each) => each && creep.pos.isNearTo(each) && (!each.store || each.store.energy > 0),
  );
  if (stock) take(creep, stock);
}

function buildNext(creep, { queue }) {
  const job = queue.find(({ site }) => site && site.pos.roomName === creep.room.name);
  if (job && travel(creep, job.site, 3)) creep.build(job.site);
  return !!job;
}

/** Keeps to one structure until it has its hits, since the list is sorted anew in each tick. */
function repairNext(creep, base) {
  const { memory } = creep;
  let structure = memory.repair && Game.getObjectById(memory.repair.id);
  if (!structure || structure.hits >= memory.repair.hits) {
    const [next] = base.repairs;
    memory.repair = next && { id: next.structure.id, hits: next.hits };
    structure = next && next.structure;
  }
  if (structure && travel(creep, structure, 3)) creep.repair(structure);
  return !!structure;
}

/** Takes the first of `tasks` that has work, and upgrades if none has. */
function work(creep, base, tasks) {
  if (!isLoaded(creep)) {
    delete creep.memory.repair;
    return fetch(creep, base);
  }
  topUp(creep, base);
  if (tasks.some((task) => task(creep, base))) return;
  if (travel(creep, creep.room.controller, 3)) creep.upgradeController(creep.room.controller);
}

const build = (creep, base) => work(creep, base, [buildNext]);
const repair = (creep, base) => work(creep, base, [repairNext, buildNext]);

/** Stands on a spot of its own beside the upgraders' link or container, and walks only while they have none. */
function upgrade(creep, base) {
  const { room } = creep;
  const depot = (base.links.hub && base.links.controller) || base.containers.controller;
  if (!depot) return work(creep, base, []);
  const upgraders = room.find(FIND_MY_CREEPS).filter(({ memory }) => memory.role === "upgrader");
  const spots = base.spots.upgraders.filter((spot) => spot.isNearTo(depot));
  const isTaken = (spot) => upgraders.some((other) => other !== creep && other.pos.isEqualTo(spot));
  const spot =
    spots.find((each) => creep.pos.isEqualTo(each)) || spots.find((each) => !isTaken(each));
  if (spot) travel(creep, spot, 0);
  else if (creep.store.energy === 0) travel(creep, depot);
  else travel(creep, room.controller, 3);
  topUp(creep, base);
  creep.upgradeController(room.controller);
}

module.exports = { build, repair, upgrade };
