// The creeps that only move energy.
const { bestStock, energyIn, isLoaded, placeOfWork, stocksNear, take } = require("./energy");
const { isMoving, park, travel } = require("./travel");

/** The storage keeps this much back from the upgraders, for spawning and building. */
const RESERVE = 5000;
const HOME_RANGE = 4;

function fillSpawns(creep, base) {
  const hasWork = base.fill(creep);
  if (hasWork) isMoving(creep);
  return hasWork;
}

function fill(creep, base) {
  if (!fillSpawns(creep, base)) park(creep, base);
}

/** Fetches from the miners what no other hauler is on its way to. */
function collect(creep, base) {
  const { room, memory } = creep;
  if (!Game.getObjectById(memory.stock)) {
    const others = room.find(FIND_MY_CREEPS).filter((other) => other !== creep);
    const promised = (stock) =>
      others
        .filter((other) => other.memory.stock === stock.id)
        .reduce((sum, other) => sum + other.store.getFreeCapacity(), 0);
    const mined = [].concat(...room.find(FIND_SOURCES).map(({ pos }) => stocksNear(pos, 1, base)));
    const best = bestStock(creep, mined, (stock) => energyIn(stock) - promised(stock));
    memory.stock = best && best.id;
  }
  const stock = Game.getObjectById(memory.stock);
  if (stock && (energyIn(stock) === 0 || take(creep, stock))) delete memory.stock;
  return !!stock;
}

/** Gives the load to a builder or a container near the work, or drops it there. */
function supply(creep, base) {
  const pos = placeOfWork(creep.room, base);
  const { controller, others } = base.containers;
  const container = [controller, ...others].find(
    (each) => each && each.store.getFreeCapacity() > 0 && pos.inRangeTo(each, 4),
  );
  if (!travel(creep, container || pos, container ? 1 : 2)) return;
  if (container) creep.transfer(container, RESOURCE_ENERGY);
  else creep.drop(RESOURCE_ENERGY);
}

/** The upgraders' container, if no link feeds them and it has room for a load. */
function hungryContainer(creep, { containers: { controller }, links }) {
  const isFed = links.controller && links.hub;
  const isHungry = controller && controller.store.getFreeCapacity() >= creep.store.getCapacity();
  return !isFed && isHungry && creep.room.storage.store.energy > RESERVE ? controller : undefined;
}

function haul(creep, base) {
  const { storage } = creep.room;
  if (!isLoaded(creep)) {
    delete creep.memory.isHome;
    if (collect(creep, base)) return;
    if (creep.store.energy > 0) creep.memory.isLoaded = true;
    else if (storage && hungryContainer(creep, base)) take(creep, storage);
    else park(creep, base);
    return;
  }
  const hasFiller = creep.room.find(FIND_MY_CREEPS).some(({ memory }) => memory.role === "filler");
  const [spawn] = creep.room.find(FIND_MY_SPAWNS);
  if (!hasFiller && spawn) {
    // A hauler that is far away would keep those nearby from its stops.
    if (creep.pos.inRangeTo(spawn, HOME_RANGE)) creep.memory.isHome = true;
    if (creep.memory.isHome && fillSpawns(creep, base)) return;
    if (creep.room.energyAvailable < creep.room.energyCapacityAvailable)
      return travel(creep, spawn);
  }
  if (!storage) return supply(creep, base);
  const target = hungryContainer(creep, base) || storage;
  if (travel(creep, target)) creep.transfer(target, RESOURCE_ENERGY);
}

/** Stands between the storage and its link. It loads the link for the upgraders, and else empties it. */
function manage(creep, { links: { hub, controller }, spots }) {
  const { storage } = creep.room;
  if (!hub || !storage) return;
  const isSending = controller && controller.store.energy < 400 && storage.store.energy > RESERVE;
  const [from, to] = isSending ? [storage, hub] : [hub, storage];
  const target = creep.store.energy > 0 ? to : from;
  if (!(spots.hub ? travel(creep, spots.hub, 0) : travel(creep, target))) return;
  if (target === to) creep.transfer(to, RESOURCE_ENERGY);
  else if (from.store.energy > 0) creep.withdraw(from, RESOURCE_ENERGY);
}

module.exports = { fill, haul, manage, RESERVE };
