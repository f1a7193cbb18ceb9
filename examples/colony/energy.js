// Where energy lies, and how a creep gets it.
const { travel } = require("./travel");

const energyIn = (holder) => (holder.store ? holder.store.energy : holder.amount);

const pilesIn = (room) =>
  room.find(FIND_DROPPED_RESOURCES).filter((pile) => pile.resourceType === RESOURCE_ENERGY);

/** The piles and the containers within `range` of a place. */
function stocksNear(pos, range, { containers }) {
  const { sources, controller, others } = containers;
  return [...pilesIn(Game.rooms[pos.roomName]), ...sources, controller, ...others].filter(
    (stock) => stock && energyIn(stock) > 0 && pos.inRangeTo(stock, range),
  );
}

/** Goes to a pile or a structure, and takes energy. True in the tick in which it does. */
function take(creep, stock) {
  if (!travel(creep, stock)) return false;
  return (stock.store ? creep.withdraw(stock, RESOURCE_ENERGY) : creep.pickup(stock)) === OK;
}

/** The stock that gives the creep the most energy for its walk. */
function bestStock(creep, stocks, energyOf = energyIn) {
  const space = creep.store.getFreeCapacity();
  const worth = (stock) => Math.min(energyOf(stock), space) / (creep.pos.getRangeTo(stock) + 10);
  return stocks.filter((stock) => worth(stock) > 0).sort((a, b) => worth(b) - worth(a))[0];
}

/** Whether a creep that fills up and empties in turn is on its way out. */
function isLoaded({ memory, store }) {
  if (store.energy === 0) memory.isLoaded = false;
  else if (store.getFreeCapacity() === 0) memory.isLoaded = true;
  return memory.isLoaded;
}

/** Before the storage, energy goes to where it is spent: to the first site, or else to the upgraders. */
function placeOfWork({ controller }, base) {
  const job = base.queue.find(({ site }) => site);
  return job ? job.site.pos : base.spots.upgraders[0] || controller.pos;
}

module.exports = { bestStock, energyIn, isLoaded, placeOfWork, stocksNear, take };
