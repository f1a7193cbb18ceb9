// The creeps that spend energy.
const { holdWalls } = require("./defense");
const { bestStock, energyIn, lackOf, stocksNear, take } = require("./energy");
const { upgradingPlace } = require("./places");
const { takeSeat, travel } = require("./travel");

/** Before the storage, a worker fetches only what lies this near, and else waits for the haulers. */
const FETCH_RANGE = 4;

/** A creep that works beside its energy takes more in the same tick. */
function topUp(creep, base, store) {
  if (lackOf(creep) < creep.store.energy) return;
  const stock = [...stocksNear(creep.pos, 1, base), store].find(
    (each) => each && creep.pos.isNearTo(each) && energyIn(each) > 0,
  );
  if (stock) take(creep, stock);
}

/** Does `act` at `target`, and fetches the energy for it. */
function workAt(creep, base, target, act) {
  const { storage } = creep.room;
  creep.memory.isBusy = true;
  if (creep.store.energy > 0) {
    topUp(creep, base);
    if (travel(creep, target, 3)) act();
    return;
  }
  const stocks = [...stocksNear(target.pos, FETCH_RANGE, base), ...(storage ? [storage] : [])];
  const stock = bestStock(creep, stocks);
  if (stock) take(creep, stock);
  else travel(creep, target, 3);
}

function upgrade(creep, base) {
  const { controller } = creep.room;
  const { store, pos, seats } = upgradingPlace(creep.room, base);
  creep.memory.isBusy = false;
  if (!takeSeat(creep, seats)) travel(creep, pos, 3);
  topUp(creep, base, store);
  if (creep.store.energy > 0) creep.upgradeController(controller);
}

const nextSite = (room, { queue }) =>
  (queue.find((job) => job.site && job.room === room.name) || {}).site;

function build(creep, base) {
  const site = nextSite(creep.room, base);
  if (!site) return upgrade(creep, base);
  workAt(creep, base, site, () => {
    // A creep on the tile keeps an obstacle from being built.
    if (creep.build(site) !== ERR_INVALID_TARGET) return;
    for (const other of site.pos.lookFor(LOOK_CREEPS)) other.move(1 + (Game.time % 8));
  });
}

const repairsIn = (room, { repairs }) => repairs.filter(({ structure }) => structure.room === room);

/** Keeps to one structure until it has its hits, since the list is sorted anew in each tick. */
function repair(creep, base) {
  if (base.siege) return holdWalls(creep, base);
  const { memory } = creep;
  let structure = memory.repair && Game.getObjectById(memory.repair.id);
  if (!structure || structure.hits >= memory.repair.hits) {
    const [next] = repairsIn(creep.room, base);
    memory.repair = next && { id: next.structure.id, hits: next.hits };
    structure = next && next.structure;
  }
  if (structure) workAt(creep, base, structure, () => creep.repair(structure));
  else build(creep, base);
}

module.exports = { build, nextSite, repair, repairsIn, upgrade };
