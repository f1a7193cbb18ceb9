/* global Game, Memory, MOVE, FIND_MY_SPAWNS, FIND_MY_CREEPS */
// Real creeps run bases through `getBase`.
const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const { fillRoute, packPlan, planRoom } = require("../../dist/screeps-bastion.js");
const fixtures = require("../fixtures/rooms.json");
const { tileInTheWay } = require("../js/support/in-the-way");
const { addCreepFor, addFinishedBase, fillNearest } = require("./finished-bases");
const { bundles, startServer } = require("./harness");

const ROOMS = fixtures.filter(({ sources }) => sources.length === 2).slice(0, 3);
const PLANS = Object.fromEntries(ROOMS.map((room) => [room.name, planRoom(room)]));
const LARGE = { carry: 32, move: 16 };
const MOST_TICKS = 250;

/** The bot's loop. It notes what `fill` answered, and what it cost beside its intents. */
function loop() {
  const { getBase, tendRooms } = require("screeps-bastion");
  tendRooms({ sitesPerRoom: 0 });
  Memory.answers = [];
  for (const creep of Object.values(Game.creeps)) {
    if (creep.name.startsWith("filler")) Memory.answers.push(getBase(creep.room.name).fill(creep));
  }
}

class Colony {
  static async start(t, { rooms = ROOMS.slice(0, 1), level = 8 } = {}) {
    const server = await startServer({ rooms });
    t.after(() => server.stop());
    const modules = { main: `module.exports.loop = ${loop}`, ...bundles("screeps-bastion") };
    const bot = await server.addBot({ room: rooms[0].name, level, modules, cpu: 300 });
    const records = rooms.map(({ name }) => [name, { plan: packPlan(PLANS[name]) }]);
    await bot.setMemory({ bastion: { version: 1, rooms: Object.fromEntries(records) } });
    for (const { name } of rooms) await addFinishedBase(server, bot, name, PLANS[name], level);
    return Object.assign(new Colony(), {
      server,
      bot,
      rooms,
      level,
      name: rooms[0].name,
      plan: PLANS[rooms[0].name],
    });
  }

  addCreep(...args) {
    return addCreepFor(this.server, this.bot, ...args);
  }

  /** Empties the `types`, and gives the ticks that new fillers take to fill them in each room. */
  async ticksToFill({
    types = ["spawn", "extension"],
    body = LARGE,
    count = 1,
    step = () => this.server.tick(),
  } = {}) {
    const { server, bot, rooms, level } = this;
    await server.updateObjects({ type: { $in: types } }, { store: { energy: 0 } });
    for (const room of rooms) {
      const route = fillRoute(room, PLANS[room.name], { rcl: level });
      const tiles = [...new Map(route.map(({ x, y }) => [`${x} ${y}`, { x, y }])).values()];
      for (let index = 0; index < count; index++)
        await this.addCreep(
          `filler ${room.name}${"+".repeat(index)}`,
          room.name,
          tiles[index],
          body,
        );
    }
    const ticks = {};
    for (let tick = 1; Object.keys(ticks).length < rooms.length; tick++) {
      await step(tick);
      assert.deepEqual(bot.errors, []);
      const stores = await server.findObjects({ type: { $in: types } });
      const empty = stores.filter(
        ({ store, storeCapacityResource }) => store.energy < storeCapacityResource.energy,
      );
      assert.ok(tick < MOST_TICKS, `${empty.length} are still empty`);
      for (const { name } of rooms)
        if (!empty.some(({ room }) => room === name)) ticks[name] ??= tick;
    }
    await server.tick();
    this.lastAnswers = (await bot.getMemory()).answers;
    await server.removeObjects({ name: { $regex: "^filler" } });
    return Object.values(ticks).reduce((sum, each) => sum + each);
  }

  /** Calls `read(base, room)` in the sandbox, after `tendRooms`. */
  read(read) {
    const job = `(name) => {
      const { getBase, tendRooms } = require("screeps-bastion");
      tendRooms({ sitesPerRoom: 3, cpu: 200 });
      return (${read})(getBase(name), Game.rooms[name]);
    }`;
    return this.bot.run(job, this.name);
  }
}

describe("fill", { timeout: 900_000 }, () => {
  it("is quicker than going to the nearest, and goes round an idle creep on the route", async (t) => {
    const colony = await Colony.start(t, { rooms: ROOMS });
    const nearest = { step: () => colony.bot.run(fillNearest) };
    const [usual, free] = [await colony.ticksToFill(nearest), await colony.ticksToFill()];
    assert.deepEqual(colony.lastAnswers, [false, false, false]);
    for (const room of ROOMS) {
      await colony.addCreep(`idle ${room.name}`, room.name, tileInTheWay(room, PLANS[room.name]), {
        move: 1,
      });
    }
    const crowded = await colony.ticksToFill();
    t.diagnostic(JSON.stringify({ usual, free, crowded }));
    assert.ok(free < 0.8 * usual && crowded < 1.5 * free);
  });

  it("shares the work among fillers, fills towers, and goes on through resets", async (t) => {
    const colony = await Colony.start(t);
    const types = ["spawn", "extension", "tower"];
    const alone = await colony.ticksToFill({ types });
    const together = await colony.ticksToFill({ types, count: 2 });
    const step = async (tick) => [
      tick % 40 === 0 && (await colony.bot.resetGlobal()),
      await colony.server.tick(),
    ];
    const withResets = await colony.ticksToFill({ types, step });
    t.diagnostic(JSON.stringify({ alone, together, withResets }));
    assert.ok(together < 0.7 * alone && withResets < 1.5 * alone);
  });

  it("works from containers before there is a storage", async (t) => {
    const colony = await Colony.start(t, { level: 3 });
    const [miner] = colony.plan.spots.miners;
    await colony.server.updateObjects({ type: "container", ...miner }, { store: { energy: 2000 } });
    await colony.ticksToFill({ body: { carry: 6, move: 6 } });
    assert.deepEqual(colony.lastAnswers, [false]);
  });
});

describe("getBase", { timeout: 300_000 }, () => {
  const offeredEnergy = (base, room) => {
    const { energyStructures } = base.spawnOptions(room.find(FIND_MY_SPAWNS)[0]);
    const energy = energyStructures.reduce((sum, { store }) => sum + store.energy, 0);
    return [energy, room.energyAvailable, energyStructures.every((each) => each.isActive())];
  };

  it("hides no energy, off the plan or after a downgrade, and its spawn options work", async (t) => {
    const colony = await Colony.start(t);
    const { server, bot, plan, name } = colony;
    const [{ x, y }] = plan.buildings.extension;
    await server.updateObjects({ type: "extension" }, { store: { energy: 100 } });
    await server.updateObjects({ type: "extension", x, y }, plan.buildings.road.at(-1));
    assert.deepEqual(await colony.read(offeredEnergy), [6900, 6900, true]);
    await server.setLevel(name, 7);
    await server.tick(2);
    assert.deepEqual(await colony.read(offeredEnergy), [5600, 5600, true]);
    await colony.read((base, room) => {
      const spawn = room.find(FIND_MY_SPAWNS).find((each) => each.isActive());
      spawn.spawnCreep([MOVE], "new", base.spawnOptions(spawn));
    });
    await server.tick(4);
    assert.equal(await bot.run(() => Game.creeps.new.spawning), false);
  });

  it("gives roles, spots and costs as the game's objects", async (t) => {
    const colony = await Colony.start(t);
    const found = await colony.read(
      ({ links, containers, spots, parking, boostSpots, costMatrix }, room) => {
        const [creep] = room.find(FIND_MY_CREEPS);
        const path = room.findPath(creep.pos, room.storage.pos, {
          range: 1,
          costCallback: () => costMatrix,
        });
        return {
          isHubLinked: spots.hub.isNearTo(links.hub),
          miners: spots.miners.map(
            (spot, index) =>
              spot.isEqualTo(containers.sources[index]) && spot.isNearTo(links.sources[index]),
          ),
          isLinkForUpgraders: spots.upgraders[0].isNearTo(links.controller),
          isParkingFree:
            parking.length > 0 && parking.every((tile) => tile.lookFor("structure").length === 0),
          isBoostedBesideLab: boostSpots[0].spot.isNearTo(boostSpots[0].lab),
          costs: [room.storage.pos, spots.hub].map(({ x, y }) => costMatrix.get(x, y)),
          hasPath: Array.isArray(path),
        };
      },
    );
    assert.deepEqual(found, {
      isHubLinked: true,
      miners: [true, true],
      isLinkForUpgraders: true,
      isParkingFree: true,
      isBoostedBesideLab: true,
      costs: [255, 20],
      hasPath: true,
    });
  });
});
