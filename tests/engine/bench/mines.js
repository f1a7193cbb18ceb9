// What the remote mines of examples/colony bring home once they stand, beside what the ledger says.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const C = require("@screeps/common/lib/constants");
const { getRoomNameFromXY, roomNameToXY } = require("@screeps/common");
const { planRoom, unpackRemotes } = require("../../../dist/screeps-bastion.js");
const { worldAround } = require("../../js/support/colony");
const { ColonyGame } = require("../play/game");
const { meansOf, onAllCores } = require("./support");

/** The ticks in which the bot spawns its creeps and reserves the rooms, and those that are measured. */
const [SETTLING, MEASURED] = [1500, 3000];
const REACH = 2;

/** A home, and the rooms of the world in its reach. */
function roomsAround(home, world) {
  const [x, y] = roomNameToXY(home.name);
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  const names = steps.flatMap((dy) => steps.map((dx) => getRoomNameFromXY(x + dx, y + dy)));
  return [home, ...world.filter(({ name }) => name !== home.name && names.includes(name))];
}

/** The mines' roads and containers, in every state of wear that their upkeep allows. */
async function addMines({ server }, { rooms }, world) {
  for (const [name, { buildings }] of Object.entries(rooms)) {
    const { terrain } = world.find((room) => room.name === name);
    const worn = (hitsMax, index) => ({
      hitsMax,
      hits: Math.round(hitsMax * (0.8 + (index % 10) / 45)),
      nextDecayTime: 10 * (index % 100) + 100,
    });
    const road = buildings.road.map(({ x, y }, index) => {
      const ratio = terrain[y * 50 + x] === "2" ? C.CONSTRUCTION_COST_ROAD_SWAMP_RATIO : 1;
      return { x, y, ...worn(C.ROAD_HITS * ratio, index) };
    });
    const container = buildings.container.map(({ x, y }) => ({
      x,
      y,
      storeCapacity: C.CONTAINER_CAPACITY,
      storeCapacityResource: null,
      ...worn(C.CONTAINER_HITS, 0),
    }));
    await server.addStructures(name, { road, container });
  }
}

/** The energy that lies in the mines, is under way, or has gone into their hits. */
async function assetsOf({ server, room }) {
  let energy = 0;
  for (const each of await server.findObjects({})) {
    const isAway = each.room !== room.name;
    if (each.name?.startsWith("remote") || (isAway && each.type === "container"))
      energy += each.store.energy ?? 0;
    if (isAway && ["road", "container"].includes(each.type)) energy += each.hits * C.REPAIR_COST;
  }
  return energy;
}

async function mine([home, ...others]) {
  const plan = planRoom(home);
  const game = await ColonyGame.start(home, plan, { neighbors: others });
  try {
    await game.finishBase(plan);
    const seen = Object.fromEntries(
      others.map((room) => [room.name, { ...room, terrain: undefined }]),
    );
    await game.changeMemory((memory) => (memory.bastion.seen = seen));
    await game.play(50);
    const remotes = unpackRemotes((await game.bot.getMemory()).bastion.rooms[home.name].remotes);
    await addMines(game, remotes, [home, ...others]);
    await game.play(SETTLING);
    await game.changeMemory((memory) => (memory.totals = {}));
    const before = await assetsOf(game);
    const { totals } = await game.play(MEASURED);
    const hauled = (totals.hauled + (await assetsOf(game)) - before) / MEASURED;
    const net = hauled - totals.remoteCreeps / MEASURED;
    return {
      mines: remotes.sources.length,
      hauled,
      net,
      ledger: remotes.net,
      "percent of it": (100 * net) / remotes.net,
      CPU: totals.cpu / MEASURED,
    };
  } finally {
    await game.stop();
  }
}

/** `world` is a file of rooms, whose first ones with two sources are the homes. */
async function benchMines({ world: file, first = 4 }) {
  const world = file && JSON.parse(fs.readFileSync(file));
  const isHome = ({ controller, sources }) => controller && sources.length === 2;
  const colonies = world
    ? world
        .filter(isHome)
        .slice(0, first)
        .map((home) => roomsAround(home, world))
    : Array.from({ length: first }, (_, index) => worldAround(`W5N${5 + index}`, REACH, index));
  assert(colonies.length > 0, "--world has no room with a controller and two sources");
  const rows = await onAllCores(colonies, mine);
  console.log(`Energy a tick from remote mines, over ${MEASURED} ticks`);
  const named = rows.map((row, index) => [colonies[index][0].name, meansOf([row])]);
  console.table({ ...Object.fromEntries(named), mean: meansOf(rows) });
}

module.exports = { benchMines };
