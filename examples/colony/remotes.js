// The creeps of remote mines. The package builds a mine once they harvest it.
const { partsOf } = require("./bodies");
const { bestStock, give, lackOf, take } = require("./energy");
const { takeSeat, travel } = require("./travel");

/** A reserver is spawned once a reservation has fewer ticks left. */
const LOW_RESERVATION = 1000;
/** What a miner spends in one tick of building. */
const BUILDING_ENERGY = 30;

const keyOf = ({ room, x, y }) => `${room} ${x} ${y}`;
const mineOf = (creep, { mines }) => mines.find((mine) => keyOf(mine) === creep.memory.mine);

/** Builds or repairs whatever of a mine is within `range`. True if there was any. */
function keepUp(creep, base, range) {
  const isNear = (each) => each && creep.pos.inRangeTo(each, range);
  const job = base.queue.find(({ purpose, site }) => purpose === "mine" && isNear(site));
  if (job) return creep.build(job.site) === OK;
  const worn = base.repairs.find(
    ({ structure }) => !(structure instanceof OwnedStructure) && isNear(structure),
  );
  return !!worn && creep.repair(worn.structure) === OK;
}

function mineRemote(creep, base) {
  const mine = mineOf(creep, base);
  if (!mine || !travel(creep, mine.container)) return;
  takeSeat(creep, [mine.container]);
  if (!creep.pos.isEqualTo(mine.container)) return;
  if (creep.store.energy >= BUILDING_ENERGY && keepUp(creep, base, 0)) return;
  const [source] = creep.room.lookForAt(LOOK_SOURCES, mine.x, mine.y);
  if (source.energy > 0) creep.harvest(source);
}

/** Builds and repairs the roads as it passes. */
function haulRemote(creep, base) {
  const { memory, store, pos } = creep;
  const { storage } = Game.rooms[memory.home];
  const mine = mineOf(creep, base);
  // One that is too old for another round would die with its load.
  if (memory.isLoaded && store.energy === 0 && mine && creep.ticksToLive < 2 * mine.distance + 20)
    return creep.suicide();
  if (store.energy === 0) memory.isLoaded = false;
  else if (lackOf(creep) === 0 || !mine || creep.ticksToLive < mine.distance + 15)
    memory.isLoaded = true;
  if (memory.isLoaded) {
    keepUp(creep, base, 3);
    const link = mine && mine.link;
    if (storage) give(creep, link && link.cooldown < 10 + pos.getRangeTo(link) ? link : storage);
  } else if (mine && travel(creep, mine.container)) {
    const stocks = [
      ...mine.container.lookFor(LOOK_ENERGY),
      ...mine.container.lookFor(LOOK_STRUCTURES),
    ];
    const stock = bestStock(
      creep,
      stocks.filter((each) => each.amount || each.store),
    );
    if (stock) take(creep, stock);
  }
}

function reserve(creep, base) {
  const mine = mineOf(creep, base);
  const { controller } = (mine && Game.rooms[mine.room]) || {};
  if (controller && travel(creep, controller)) creep.reserveController(controller);
  else if (mine && !controller) travel(creep, mine.container);
}

/** The memory of the next creep that the mines lack, taken in their order. */
function nextRemoteCreep({ mines }, crew) {
  for (const mine of mines.filter(({ isInvaded }) => !isInvaded)) {
    // A successor must be spawned, and then walk there.
    const lasts = ({ spawning, ticksToLive, body }) =>
      spawning || ticksToLive > CREEP_SPAWN_TIME * body.length + mine.distance;
    const own = (role) =>
      crew[role].filter((each) => each.memory.mine === keyOf(mine) && lasts(each));
    const { controller: { reservation } = {} } = Game.rooms[mine.room] || {};
    const hasReserver = crew.reserver.some(({ memory }) => memory.mine.startsWith(`${mine.room} `));
    const carry = mine.carryParts + 1 - partsOf(own("remoteHauler"), CARRY);
    const [role] = [
      own("remoteMiner").length === 0 && "remoteMiner",
      mine.isWorking &&
        !hasReserver &&
        !(reservation && reservation.ticksToEnd > LOW_RESERVATION) &&
        "reserver",
      mine.isWorking && carry > 0 && "remoteHauler",
    ].filter(Boolean);
    if (role) return { role, mine: keyOf(mine), carry };
  }
  return undefined;
}

module.exports = { haulRemote, mineRemote, nextRemoteCreep, reserve };
