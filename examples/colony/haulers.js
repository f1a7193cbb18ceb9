// Haulers take energy from the miners to where it is needed the most.
const { partsOf } = require("./bodies");
const {
  bestStock,
  energyIn,
  give,
  hasSurplus,
  lackOf,
  stocksNear,
  sum,
  take,
} = require("./energy");
const { upgradingPlace } = require("./places");
const { takeSeat, travel } = require("./travel");

/** Haulers are on their way to the builders with what those spend in this many ticks. */
const BUILDING_TICKS = 40;
/** A tower, a lab, the nuker or the power spawn is worth a walk once it lacks this much. */
const WORTH_A_WALK = 500;
const CONSUMERS = [STRUCTURE_LAB, STRUCTURE_POWER_SPAWN, STRUCTURE_NUKER];

const hungryOnes = (room, types) =>
  room
    .find(FIND_MY_STRUCTURES)
    .filter((each) => types.includes(each.structureType) && lackOf(each) >= WORTH_A_WALK);

const hungryConsumers = (room) => (hasSurplus(room) ? hungryOnes(room, CONSUMERS) : []);

const busyWorkers = ({ builder, repairer }) =>
  [...builder, ...repairer].filter(({ memory }) => memory.isBusy);

/** Where a load can go, the most urgent first: what that `lacks`, and how to `deliver` it. */
const ERRANDS = {
  spawns: {
    lacks: (room, base, { filler }) =>
      filler.length > 0
        ? 0
        : room.energyCapacityAvailable -
          room.energyAvailable +
          sum(hungryOnes(room, [STRUCTURE_TOWER]), lackOf),
    deliver: (creep, base) => base.fill(creep),
  },
  builders: {
    lacks: (room, base, crew) =>
      room.storage ? 0 : partsOf(busyWorkers(crew), WORK) * BUILD_POWER * BUILDING_TICKS,
    deliver(creep, base, crew) {
      const worth = (worker) => lackOf(worker) / (creep.pos.getRangeTo(worker) + 1);
      give(creep, busyWorkers(crew).sort((a, b) => worth(b) - worth(a))[0]);
    },
  },
  upgraders: {
    lacks(room, base) {
      const { store } = upgradingPlace(room, base);
      if (!room.storage) return Infinity;
      if (!store) return hasSurplus(room) ? WORTH_A_WALK : 0;
      const isHungry = store instanceof StructureContainer && lackOf(store) >= WORTH_A_WALK;
      return isHungry && hasSurplus(room) ? lackOf(store) : 0;
    },
    deliver(creep, base) {
      const { store, pos } = upgradingPlace(creep.room, base);
      if (store) give(creep, store);
      else if (travel(creep, pos, 0)) creep.drop(RESOURCE_ENERGY);
    },
  },
  consumers: {
    lacks: (room) => sum(hungryConsumers(room), lackOf),
    deliver: (creep) => give(creep, creep.pos.findClosestByRange(hungryConsumers(creep.room))),
  },
  storage: {
    lacks: () => Infinity,
    deliver: (creep) => give(creep, creep.room.storage),
  },
};

/** The first errand that lacks more than the other haulers bring. */
function errandFor(creep, base, crew) {
  const brought = (name) =>
    sum(
      crew.hauler.filter((other) => other !== creep && other.memory.errand === name),
      energyIn,
    );
  return Object.keys(ERRANDS).find(
    (name) => ERRANDS[name].lacks(creep.room, base, crew) > brought(name),
  );
}

/** Fetches from the miners what no other hauler is on its way to. False if there is too little. */
function collect(creep, base, crew) {
  const { room, memory } = creep;
  if (!Game.getObjectById(memory.stock)) {
    const promised = ({ id }) =>
      sum(
        crew.hauler.filter((other) => other !== creep && other.memory.stock === id),
        lackOf,
      );
    const least = room.storage ? lackOf(creep) / 2 : 0;
    const mined = []
      .concat(...room.find(FIND_SOURCES).map(({ pos }) => stocksNear(pos, 1, base)))
      .filter((stock) => energyIn(stock) >= least);
    const best = bestStock(creep, mined, (stock) => energyIn(stock) - promised(stock));
    memory.stock = best && best.id;
  }
  const stock = Game.getObjectById(memory.stock);
  if (stock && (energyIn(stock) === 0 || take(creep, stock))) delete memory.stock;
  return !!stock;
}

function haul(creep, base, crew) {
  const { memory, store, room } = creep;
  const isLoaded = memory.errand ? store.energy > 0 : store.energy >= 0.7 * store.getCapacity();
  delete memory.errand;
  if (!isLoaded && collect(creep, base, crew)) return;
  const errand = errandFor(creep, base, crew);
  if (store.energy > 0) ERRANDS[(memory.errand = errand)].deliver(creep, base, crew);
  else if (room.storage && errand !== "storage") take(creep, room.storage);
  else takeSeat(creep, base.parking);
}

module.exports = { haul, hungryConsumers };
