/* global Game, Memory, PathFinder, FIND_MY_CONSTRUCTION_SITES, FIND_SOURCES, FIND_STRUCTURES */
// What befalls a room over months, in the official engine.
const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const { packPlan, planRoom, unpackPlan } = require("../../dist/screeps-bastion.js");
const CRAMPED = require("../fixtures/boxed-spawn.json");
const LONG_WAY_ROUND = require("../fixtures/long-way-round.json");
const { DONE, baseCases, buildLevel, label, recordsOf, tendingBot, tickUntil } = require("./bases");
const { addCreepFor } = require("./finished-bases");
const { startServer } = require("./harness");

const OWNED = {
  $nin: ["controller", "source", "mineral", "road", "container", "constructedWall", "ruin"],
};
const [{ room: ROOM, spawn: SPAWN }] = baseCases(1);
const { name } = ROOM;
const PLAN = planRoom(ROOM, { keep: { spawn: [SPAWN] } });

class Colony {
  static async start(t, { level = 1, settings, structures = {}, room = ROOM, spawn = SPAWN } = {}) {
    const server = await startServer({ rooms: [room] });
    t.after(() => server.stop());
    const bot = await server.addBot({
      room: room.name,
      level,
      spawn,
      modules: tendingBot(settings),
    });
    await server.addStructures(room.name, structures, bot.id);
    return Object.assign(new Colony(), { server, bot, name: room.name });
  }

  async status() {
    return (await this.bot.getMemory()).statuses?.[this.name];
  }

  async plan() {
    await tickUntil(this.server, this.bot, async () => (await this.status()).state !== "planning");
    return unpackPlan((await recordsOf(this.bot))[this.name].plan);
  }

  async grow(from, to) {
    await this.plan();
    for (let level = from; level <= to; level++)
      await buildLevel(this.server, this.bot, [this.name], level);
    return this.status();
  }

  async setPlan(plan) {
    await this.bot.run(
      (room, packed) => require("screeps-bastion").setPlan(room, packed),
      this.name,
      packPlan(plan),
    );
  }

  async sites() {
    return (await this.server.findObjects({ type: "constructionSite" })).map(
      (site) => site.structureType,
    );
  }

  demolished() {
    return this.bot.logs.filter((line) => / demolishes the /.test(line));
  }

  /** What the server's backend does on a respawn. */
  async abandon() {
    await this.server.removeObjects({ type: OWNED });
    await this.server.updateObjects({ type: "controller" }, { user: null, level: 0, progress: 0 });
  }

  /** A room at level 3 with all but its roads built. */
  static async withRoadSites(t) {
    const byLevel = Object.entries(PLAN.buildings)
      .filter(([type]) => type !== "road" && type !== "spawn")
      .map(([type, list]) => [type, list.filter(({ rcl }) => rcl <= 3)]);
    const colony = await Colony.start(t, { level: 3, structures: Object.fromEntries(byLevel) });
    await colony.setPlan(withRoadsAt(3));
    await colony.server.tick(3);
    assert.deepEqual(await colony.sites(), Array(10).fill("road"));
    return colony;
  }
}

function withRoadsAt(rcl) {
  return {
    ...PLAN,
    buildings: { ...PLAN.buildings, road: PLAN.buildings.road.map((road) => ({ ...road, rcl })) },
  };
}

const idsOf = async (server, type) => (await server.findObjects({ type })).map(({ _id }) => _id);

describe("tendRooms", { timeout: 900_000 }, () => {
  it("keeps the containers that the player built at level 1", async (t) => {
    const container = [
      ...PLAN.spots.miners,
      PLAN.spots.upgraders.at(-1),
      PLAN.buildings.extension[0],
    ];
    const colony = await Colony.start(t, { structures: { container } });
    const before = await idsOf(colony.server, "container");
    assert.deepEqual(await colony.grow(1, 6), DONE);
    assert.deepEqual((await idsOf(colony.server, "container")).slice(0, before.length), before);
  });

  it("keeps the walls of a base that the engine has downgraded to level 1", async (t) => {
    const constructedWall = PLAN.buildings.extension
      .slice(0, 6)
      .map((at) => ({ ...at, hits: 10e6 }));
    const colony = await Colony.start(t, { level: 2, structures: { constructedWall } });
    await colony.bot.upload({});
    await colony.server.updateObjects({ type: "controller" }, { downgradeTime: 2 });
    await colony.server.tick(3);
    assert.equal((await colony.server.findObjects({ type: "controller" }))[0].level, 1);
    await colony.bot.upload(tendingBot());
    assert.deepEqual(await colony.grow(1, 4), DONE);
    assert.equal((await idsOf(colony.server, "constructedWall")).length, 6);
  });

  it("is done at level 8 though Memory was wiped at level 3", async (t) => {
    const colony = await Colony.start(t);
    await colony.grow(1, 3);
    await colony.bot.setMemory({});
    await colony.bot.upload(tendingBot({ options: { seed: 5 } }));
    assert.deepEqual([await colony.grow(3, 8), colony.demolished()], [DONE, []]);
  });

  it("gives the places of idle road sites to the next level's storage and extensions", async (t) => {
    const colony = await Colony.withRoadSites(t);
    await colony.server.setLevel(name, 4);
    await colony.server.tick(3);
    assert.deepEqual(await colony.sites(), ["storage", ...Array(9).fill("extension")]);
  });

  it("withdraws the sites that a new plan does not want yet, but finishes one that a creep has begun", async (t) => {
    const colony = await Colony.withRoadSites(t);
    const { server, bot } = colony;
    const [{ _id: site, x, y, progressTotal }] = await server.findObjects({
      type: "constructionSite",
    });
    await addCreepFor(server, bot, "builder", name, { x, y }, { work: 1, carry: 1 }, 50);
    await bot.run((id) => Game.creeps.builder.build(Game.getObjectById(id)), site);
    await colony.setPlan(withRoadsAt(5));
    await server.tick(3);
    const { state, energyLeft } = await colony.status();
    assert.deepEqual(
      [await colony.sites(), state, energyLeft],
      [["road"], "building", progressTotal - 5],
    );
    assert.deepEqual(await colony.grow(3, 3), DONE);
  });

  it("reckons the energy of sites as the engine does", async (t) => {
    const colony = await Colony.start(t, { settings: { sitesPerRoom: 50 } });
    const tileOn = (mask) =>
      [...ROOM.terrain].findIndex(
        (digit, tile) => +digit === mask && tile > 100 && tile % 50 === 25 + (tile % 7),
      );
    const tiles = [0, 1, 2, 3].map(tileOn);
    assert.ok(tiles.every((tile) => tile > 0));
    await colony.setPlan({
      buildings: {
        road: tiles.map((tile) => ({ x: tile % 50, y: Math.floor(tile / 50), rcl: 1 })),
      },
    });
    await colony.server.tick(3);
    const { energyLeft } = await colony.status();
    const totals = await colony.bot.run(
      (room) => Game.rooms[room].find(FIND_MY_CONSTRUCTION_SITES).map((site) => site.progressTotal),
      name,
    );
    assert.deepEqual([totals.length, energyLeft], [4, totals.reduce((sum, each) => sum + each)]);
  });

  it("plans anew after a respawn with the spawn elsewhere", async (t) => {
    const colony = await Colony.start(t);
    await colony.grow(1, 3);
    await colony.abandon();
    const { x, y } = PLAN.buildings.extension[50];
    await colony.server.giveRoom(colony.bot, { room: name, spawn: { x, y } });
    assert.deepEqual((await colony.plan()).buildings.spawn[0], { x, y, rcl: 1 });
    assert.deepEqual([await colony.grow(1, 4), colony.demolished()], [DONE, []]);
  });

  it("clears a rival's walls and loaded nuker from a room that is claimed again", async (t) => {
    const colony = await Colony.start(t);
    const { server, bot } = colony;
    await colony.grow(1, 2);
    const plan = await colony.plan();
    await colony.abandon();
    const [first, second, third] = plan.buildings.extension;
    const nuker = {
      ...third,
      store: { G: 5000 },
      storeCapacityResource: { energy: 300_000, G: 5000 },
    };
    await server.addStructures(
      name,
      { constructedWall: [first, second], nuker: [nuker] },
      await server.addStranger(),
    );
    await server.giveRoom(bot, { room: name });
    assert.deepEqual([await colony.grow(1, 3), await colony.plan()], [DONE, plan]);
    const ruins = await server.findObjects({ type: "ruin" });
    assert.deepEqual(
      ruins.map((ruin) => label(name, ruin.structure.type, ruin)).sort(),
      [
        label(name, "constructedWall", first),
        label(name, "constructedWall", second),
        label(name, "nuker", third),
      ].sort(),
    );
    assert.equal(colony.demolished().length, 3);
  });

  it("does not build the hub's container again once the storage stands", async (t) => {
    const colony = await Colony.start(t);
    const others = PLAN.spots.miners.map((miner) => ({ ...miner, rcl: 2 }));
    await colony.setPlan({
      ...PLAN,
      buildings: { ...PLAN.buildings, container: [...others, { ...PLAN.spots.hub, rcl: 3 }] },
    });
    await colony.grow(1, 4);
    const standIn = { type: "container", ...(await colony.plan()).spots.hub };
    assert.equal((await colony.server.findObjects(standIn)).length, 1);
    await colony.server.removeObjects(standIn);
    await colony.server.tick(3);
    assert.deepEqual([await colony.status(), await colony.sites()], [DONE, []]);
  });

  it("has roads from the storage to the sources behind a long wall by level 4, and digs no tunnel", async (t) => {
    const room = LONG_WAY_ROUND;
    const [spawn] = planRoom(room).buildings.spawn;
    const colony = await Colony.start(t, { room, spawn });
    assert.deepEqual(await colony.grow(1, 4), DONE);
    const roads = await colony.server.findObjects({ type: "road" });
    assert.deepEqual(
      roads.filter(({ x, y }) => room.terrain[y * 50 + x] % 2 === 1),
      [],
    );
    const isPaved = (roomName) => {
      const { storage } = Game.rooms[roomName];
      const costs = new PathFinder.CostMatrix();
      for (const { structureType, pos } of storage.room.find(FIND_STRUCTURES))
        if (structureType === "road") costs.set(pos.x, pos.y, 1);
      const options = { plainCost: 254, swampCost: 254, maxRooms: 1, roomCallback: () => costs };
      const search = ({ pos }) => PathFinder.search(storage.pos, { pos, range: 2 }, options);
      return storage.room
        .find(FIND_SOURCES)
        .map(search)
        .map(({ cost, incomplete }) => !incomplete && cost < 254);
    };
    assert.deepEqual(await colony.bot.run(isPaved, room.name), [true, true]);
  });

  it("lets a creep out of every spawn of a cramped fast filler while its fillers are parked", async (t) => {
    const room = CRAMPED;
    const plan = planRoom(room, { stamps: "fastFiller" });
    const server = await startServer({ rooms: [room] });
    t.after(() => server.stop());
    const bot = await server.addBot({ room: room.name, level: 8 });
    await server.addStructures(room.name, plan.buildings, bot.id);
    const { hub, miners, fillers } = plan.spots;
    for (const spot of [hub, ...miners, ...fillers])
      await addCreepFor(server, bot, `${spot.x} ${spot.y}`, room.name, spot, { carry: 1 });
    for (const spawn of ["Spawn1", "Spawn2", "Spawn3"]) {
      await bot.run((each) => Game.spawns[each].spawnCreep(["move"], "new"), spawn);
      await server.tick(4);
      assert.equal(await bot.run(() => Game.creeps.new.spawning), false);
      await server.removeObjects({ name: "new" });
    }
  });

  it("says once that new options leave the plan as it is", async (t) => {
    const colony = await Colony.start(t);
    const plan = await colony.plan();
    for (let upload = 0; upload < 2; upload++) {
      await colony.bot.upload(tendingBot({ options: { limits: { nuker: 0 } } }));
      await colony.server.tick(10);
    }
    assert.deepEqual([await colony.plan(), colony.bot.logs.length], [plan, 1]);
    assert.match(colony.bot.logs[0], /changed: limits.*setPlan/);
  });

  it("asks priority again as the room changes", async (t) => {
    const colony = await Colony.withRoadSites(t);
    const loop = () =>
      require("screeps-bastion").tendRooms({
        priority: (job) => (Memory.isPoor ? null : job.priority),
      });
    await colony.bot.upload({ ...tendingBot(), main: `module.exports.loop = ${loop}` });
    for (const [isPoor, count] of [
      [true, 0],
      [false, 10],
    ]) {
      await colony.bot.setMemory({ ...(await colony.bot.getMemory()), isPoor });
      await colony.server.tick(100);
      assert.equal((await colony.sites()).length, count);
    }
  });
});
