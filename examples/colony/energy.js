// Where energy lies, and how a creep gets it.
const { travel } = require("./travel");

/** The storage keeps this much back for spawning. */
const RESERVE = 5000;

const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
const energyIn = (holder) => (holder.store ? holder.store.energy : holder.amount);
const lackOf = ({ store }) => store.getFreeCapacity(RESOURCE_ENERGY);
const hasSurplus = ({ storage }) => !!storage && storage.store.energy > RESERVE;

/** The piles and the containers within `range` of a place. */
function stocksNear(pos, range, { containers: { sources, controller, others } }) {
  const piles = Game.rooms[pos.roomName]
    .find(FIND_DROPPED_RESOURCES)
    .filter((pile) => pile.resourceType === RESOURCE_ENERGY);
  return [...piles, ...sources, controller, ...others].filter(
    (stock) => stock && pos.inRangeTo(stock, range) && energyIn(stock) > 0,
  );
}

/** Goes to a pile or a structure, and takes energy. True in the tick in which it does. */
function take(creep, stock) {
  if (!travel(creep, stock)) return false;
  return (stock.store ? creep.withdraw(stock, RESOURCE_ENERGY) : creep.pickup(stock)) === OK;
}

/** Goes to a structure or a creep, and gives it energy. */
function give(creep, target) {
  if (travel(creep, target) && lackOf(target) > 0) creep.transfer(target, RESOURCE_ENERGY);
}

/** The stock that gives the creep the most energy for its walk. */
function bestStock(creep, stocks, energyOf = energyIn) {
  const worth = (stock) =>
    Math.min(energyOf(stock), lackOf(creep)) / (creep.pos.getRangeTo(stock) + 10);
  return stocks.filter((stock) => worth(stock) > 0).sort((a, b) => worth(b) - worth(a))[0];
}

module.exports = { bestStock, energyIn, give, hasSurplus, lackOf, RESERVE, stocksNear, sum, take };
