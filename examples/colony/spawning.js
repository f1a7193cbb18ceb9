// Decides which creep a room lacks the most, and spawns it.
const { BODIES, partsOf } = require("./bodies");
const { energyIn, hasSurplus, RESERVE, stocksNear, sum } = require("./energy");
const { hungryConsumers } = require("./haulers");
const { homeOf, tilesBy, upgradingPlace, wayBetween } = require("./places");
const { nextRemoteCreep } = require("./remotes");
const { nextSite, repairsIn } = require("./workers");

/** The WORK parts that drain a source. */
const SOURCE_WORK = 5;
/** The share of the income that is left for the workers, once the creeps are paid for. */
const SPARE_SHARE = 0.75;
/** The ticks of a hauler's round in which it does not walk. */
const LOADING_TICKS = 10;
const SCOUT_TICKS = 5000;

const minersOf = (index, { miner }) => miner.filter(({ memory }) => memory.source === index);
const yieldOf = (index, crew) =>
  HARVEST_POWER * Math.min(partsOf(minersOf(index, crew), WORK), SOURCE_WORK);

/** The index of the nearest source that another miner would add to, or -1. */
function sourceToMine(room, base, crew) {
  const sources = room.find(FIND_SOURCES);
  const work = BODIES.miner(room.energyCapacityAvailable).filter((part) => part === WORK).length;
  const distanceOf = ({ pos }) => wayBetween(homeOf(room).pos, pos).cost;
  const [nearest] = sources
    .filter(({ pos }, index) => {
      const miners = minersOf(index, crew);
      const hasPlace =
        miners.length < tilesBy(pos, base).length ||
        miners.every((miner) => partsOf([miner], WORK) + 1 < work);
      return hasPlace && partsOf(miners, WORK) < SOURCE_WORK;
    })
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  return sources.indexOf(nearest);
}

/** The ways over which energy is hauled, each with its `flow` a tick: more where energy has piled up. */
function haulsOf(room, base, crew) {
  const { store, pos } = upgradingPlace(room, base);
  const home = homeOf(room).pos;
  const goal = room.storage || nextSite(room, base) ? home : pos;
  const hauls = room.find(FIND_SOURCES).map((source, index) => {
    const isLinked = base.links.hub && base.links.sources[index];
    const backlog = Math.min(sum(stocksNear(source.pos, 1, base), energyIn), CONTAINER_CAPACITY);
    const flow = yieldOf(index, crew) * (1 + backlog / CONTAINER_CAPACITY / 3);
    return { ...wayBetween(source.pos, goal), flow: isLinked ? 0 : flow };
  });
  const isFed = store && !(store instanceof StructureContainer);
  if (room.storage && !isFed)
    hauls.push({ ...wayBetween(home, pos), flow: partsOf(crew.upgrader, WORK) });
  return hauls;
}

const isPaved = (hauls) => hauls.every(({ steps, cost }) => cost <= 1.3 * steps);

function carryFor(hauls) {
  const loadedTicks = ({ steps, cost }) => (isPaved(hauls) ? cost : Math.max(steps, cost / 2));
  const underWay = (haul) => haul.flow * (haul.steps + loadedTicks(haul) + LOADING_TICKS);
  return sum(hauls, underWay) / CARRY_CAPACITY;
}

/** The energy a tick that the workers can spend: most of the income, and more while energy piles up. */
function spareEnergy(room, base, crew) {
  const income = sum(
    room.find(FIND_SOURCES).map((_, index) => yieldOf(index, crew)),
    Number,
  );
  if (room.storage && !hasSurplus(room)) return 0;
  const piled = room.storage
    ? (room.storage.store.energy - RESERVE) / 5
    : sum(stocksNear(upgradingPlace(room, base).pos, 1, base), energyIn);
  return SPARE_SHARE * income + piled / 300;
}

/** Whether structures close the hub tile in, so that its creep must be spawned onto it. */
const isHubClosed = (base) => !!base.spots.hub && tilesBy(base.spots.hub, base).length === 0;

/** The memory of the next creep, or undefined if the room has all that it needs. */
function nextCreep(spawn, base, crew) {
  const { room } = spawn;
  const { storage, controller } = room;
  const source = sourceToMine(room, base, crew);
  const carry = partsOf(crew.hauler, CARRY);
  const hauls = haulsOf(room, base, crew);
  const carryNeeded = carryFor(hauls);
  const spare = spareEnergy(room, base, crew);
  const mostUpgraded = controller.level === 8 ? CONTROLLER_MAX_UPGRADE_PER_TICK : Infinity;
  // Towers see most attackers off before those get to a rampart.
  const isBesieged = !!base.siege && base.siege.threatened.length > 0;
  const isBuilding = !!nextSite(room, base);
  // Builders who have no site upgrade.
  const upgraders = isBuilding ? crew.upgrader : [...crew.upgrader, ...crew.builder];
  const hasSeat = upgraders.length < upgradingPlace(room, base).seats.length;
  const { hub } = base.spots;
  const reachesHub =
    !isHubClosed(base) || (spawn.pos.isNearTo(hub) && hub.lookFor(LOOK_CREEPS).length === 0);
  const wishes = [
    ["filler", storage && storage.store.energy > 0 && crew.filler.length === 0],
    ["repairer", isBesieged && crew.repairer.length < 2],
    ["defender", isBesieged && crew.defender.length < 2],
    ["hauler", carry < carryNeeded / 2],
    ["miner", source >= 0],
    ["manager", storage && base.links.hub && crew.manager.length === 0 && reachesHub],
    ["upgrader", crew.upgrader.length === 0],
    ["builder", isBuilding && crew.builder.length === 0],
    ["hauler", carry < carryNeeded || (carry === 0 && hungryConsumers(room).length > 0)],
    [
      "fastFiller",
      base.links.others.length > 0 && crew.fastFiller.length < base.spots.fillers.length,
    ],
    ["repairer", crew.repairer.length === 0 && repairsIn(room, base).length > 2],
    // A builder spends much of its time on the way.
    ["builder", isBuilding && partsOf(crew.builder, WORK) * BUILD_POWER < 1.5 * spare],
    [
      "upgrader",
      !isBuilding && hasSeat && partsOf(upgraders, WORK) < Math.min(spare, mostUpgraded),
    ],
    ["scout", controller.level >= 3 && Game.time >= (room.memory.scoutAt || 0)],
  ];
  const [role] = wishes.find(([, isWanted]) => isWanted) || [];
  return role && { role, source, isPaved: isPaved(hauls) };
}

/** The crew without those whose successor is due: it must wait for a spawn, be spawned, and walk. */
function lasting(room, crew) {
  const lead = room.controller.level >= 7 ? 200 : 30;
  const lasts = ({ spawning, ticksToLive, body }) =>
    spawning || ticksToLive > CREEP_SPAWN_TIME * body.length + lead;
  return _.mapValues(crew, (creeps) => creeps.filter(lasts));
}

function spawnNext(room, base, crew) {
  const idle = room.find(FIND_MY_SPAWNS).filter((each) => !each.spawning && each.isActive());
  const byHub = isHubClosed(base) && idle.find(({ pos }) => pos.isNearTo(base.spots.hub));
  const spawn = byHub || idle[0];
  if (!spawn) return;
  const next =
    nextCreep(spawn, base, lasting(room, crew)) || (room.storage && nextRemoteCreep(base, crew));
  if (!next) return;
  const memory = { ...next, home: room.name };
  // A room that has lost its miners or its carriers would wait long for full extensions.
  const isFed =
    room.storage && crew.filler.length > 0
      ? room.storage.store.energy > 0
      : crew.hauler.length > 0 && crew.miner.length > 0;
  const energy = isFed ? room.energyCapacityAvailable : room.energyAvailable;
  const body = BODIES[memory.role](energy, memory);
  const name = `${memory.role} ${room.name} ${Game.time}`;
  const options = { ...base.spawnOptions(spawn), memory };
  if (byHub && memory.role === "manager")
    options.directions = [spawn.pos.getDirectionTo(base.spots.hub)];
  const answer = spawn.spawnCreep(body, name, options);
  if (answer === OK && memory.role === "scout") room.memory.scoutAt = Game.time + SCOUT_TICKS;
}

module.exports = { spawnNext };
