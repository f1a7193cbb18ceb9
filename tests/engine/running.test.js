/* global Game, Memory, FIND_MY_STRUCTURES, FIND_MY_SPAWNS, FIND_MY_CREEPS, FIND_EXIT, MOVE, RESOURCE_ENERGY */
// Real creeps run finished bases by what `fillRoute`, `runbook` and `nukeRamparts` say.
const assert = require("node:assert/strict");
const { after, before, describe, it } = require("node:test");
const { fillRoute, nukeRamparts, planRoom, runbook } = require("../../dist/screeps-bastion.js");
const fixtures = require("../fixtures/rooms.json");
const { addCreepFor, addFinishedBase, fillNearest } = require("./finished-bases");
const { bundles, startServer } = require("./harness");

const ROOMS = fixtures.filter(({ sources }) => sources.length === 2).slice(0, 3);
const PLANS = Object.fromEntries(ROOMS.map((room) => [room.name, planRoom(room)]));
const BOOKS = Object.fromEntries(ROOMS.map((room) => [room.name, runbook(room, PLANS[room.name])]));
const CAPACITY = 1600;
const MOST_TICKS = 300;

// Jobs, which run inside the sandbox.

/** One tick of each room's route, which the bot works out itself. */
function followRoutes(plans, tick) {
  for (const [name, plan] of Object.entries(plans)) {
    const room = Game.rooms[name];
    const route = ((Memory.routes ??= {})[name] ??= require("screeps-bastion").fillRoute(
      room,
      plan,
    ));
    const [step, next] = route.slice(tick);
    const creep = Game.creeps[`filler ${name}`];
    if (!step) continue;
    if (!creep.pos.isEqualTo(step.x, step.y))
      throw new Error(`${name}: off the route in tick ${tick}`);
    if (step.withdraw) creep.withdraw(room.storage, RESOURCE_ENERGY);
    if (step.fill) {
      const isThere = ({ pos, store }) => store && pos.isEqualTo(step.fill.x, step.fill.y);
      creep.transfer(room.find(FIND_MY_STRUCTURES).find(isThere), RESOURCE_ENERGY);
    }
    if (next && !creep.pos.isEqualTo(next.x, next.y))
      creep.move(creep.pos.getDirectionTo(next.x, next.y));
  }
}

/** Spawns a creep in each direction of each spawn, walks it out, and counts those that are left. */
function spawnAndLeave(books) {
  let left = 0;
  for (const [name, { spawnDirections }] of Object.entries(books)) {
    const room = Game.rooms[name];
    for (const spawn of room.find(FIND_MY_SPAWNS)) {
      const { directions } = spawnDirections.find(({ x, y }) => spawn.pos.isEqualTo(x, y));
      const waiting = ((Memory.waiting ??= {})[spawn.name] ??= directions);
      const options = { directions: waiting.slice(0, 1) };
      left += waiting.length;
      if (
        waiting.length > 0 &&
        spawn.spawnCreep([MOVE], `new ${spawn.name} ${waiting[0]}`, options) === 0
      )
        waiting.shift();
    }
    const exits = room.find(FIND_EXIT);
    for (const creep of room.find(FIND_MY_CREEPS).filter((each) => each.name.startsWith("new"))) {
      left++;
      if (creep.pos.findInRange(exits, 1).length > 0) creep.suicide();
      else if (!creep.spawning)
        creep.moveTo(creep.pos.findClosestByPath(exits, { swampCost: 1 }) ?? exits[0], {
          maxRooms: 1,
          swampCost: 1,
          reusePath: 0,
        });
    }
  }
  return left;
}

/** Miners feed their links, which send to the controller's, from which an upgrader takes. */
function sendEnergy(books) {
  for (const [name, { links }] of Object.entries(books)) {
    const linkAt = ({ x, y }) =>
      Game.rooms[name]
        .find(FIND_MY_STRUCTURES)
        .find(({ structureType, pos }) => structureType === "link" && pos.isEqualTo(x, y));
    links.sources.forEach((source, index) => {
      Game.creeps[`miner ${name} ${index}`].transfer(linkAt(source), RESOURCE_ENERGY);
      linkAt(source).transferEnergy(linkAt(links.controller));
    });
    Game.creeps[`upgrader ${name} 0`].withdraw(linkAt(links.controller), RESOURCE_ENERGY);
  }
}

function boost(books) {
  for (const [name, { boostSpots }] of Object.entries(books)) {
    const [{ lab }] = boostSpots;
    const isThere = ({ structureType, pos }) =>
      structureType === "lab" && pos.isEqualTo(lab.x, lab.y);
    Game.rooms[name]
      .find(FIND_MY_STRUCTURES)
      .find(isThere)
      .boostCreep(Game.creeps[`soldier ${name}`]);
  }
}

describe("finished bases, with their creeps parked", () => {
  let server, bot;

  const addCreep = (...args) => addCreepFor(server, bot, ...args);

  /** The tick after which each room is full, with a new filler on the first tile of its route. */
  async function ticksToFill(job) {
    for (const type of ["spawn", "extension"])
      await server.updateObjects({ type }, { store: { energy: 0 } });
    for (const room of ROOMS)
      await addCreep(`filler ${room.name}`, room.name, fillRoute(room, PLANS[room.name])[0], {
        carry: CAPACITY / 50,
        move: CAPACITY / 100,
      });
    const ticks = {};
    for (let tick = 0; Object.keys(ticks).length < ROOMS.length; tick++) {
      assert.ok(tick < MOST_TICKS);
      await bot.run(
        job,
        tick === 0 ? PLANS : Object.fromEntries(ROOMS.map(({ name }) => [name, null])),
        tick,
      );
      const stores = await server.findObjects({ type: { $in: ["spawn", "extension"] } });
      const empty = stores.filter(
        ({ store, storeCapacityResource }) => store.energy < storeCapacityResource.energy,
      );
      for (const { name } of ROOMS)
        if (!empty.some(({ room }) => room === name)) ticks[name] ??= tick + 1;
    }
    for (const { name } of ROOMS) await server.removeObjects({ name: `filler ${name}` });
    return ticks;
  }

  before(async () => {
    server = await startServer({ rooms: ROOMS });
    bot = await server.addBot({
      room: ROOMS[0].name,
      level: 8,
      modules: bundles("screeps-bastion"),
      cpu: 300,
    });
    for (const { name } of ROOMS) await addFinishedBase(server, bot, name, PLANS[name]);
  });
  after(() => server.stop());

  it("a filler on the route takes exactly its length, and one that goes to the nearest takes longer", async (t) => {
    const lengths = Object.fromEntries(
      ROOMS.map((room) => [room.name, fillRoute(room, PLANS[room.name]).length]),
    );
    assert.deepEqual(await ticksToFill(followRoutes), lengths);
    const nearest = await ticksToFill(fillNearest);
    t.diagnostic(JSON.stringify({ lengths, nearest }));
    for (const { name } of ROOMS) assert.ok(nearest[name] > lengths[name]);
  });

  it("creeps that are spawned in any of the directions get out", async () => {
    let ticks = 0;
    while ((await bot.run(spawnAndLeave, BOOKS)) > 0) assert.ok(++ticks < MOST_TICKS);
    assert.ok(ticks > 10);
  });

  it("energy flows from the miners to an upgrader by the links' roles", async () => {
    for (let tick = 0; tick < 5; tick++) await bot.run(sendEnergy, BOOKS);
    for (const { name } of ROOMS) {
      const [{ store }] = await server.findObjects({ name: `upgrader ${name} 0` });
      assert.equal(store.energy, 2 * 97);
    }
  });

  it("a creep is boosted on the best boost spot", async () => {
    for (const { name } of ROOMS)
      await addCreep(`soldier ${name}`, name, BOOKS[name].boostSpots[0].spot, { attack: 1 });
    await bot.run(boost, BOOKS);
    for (const { name } of ROOMS) {
      const [{ body }] = await server.findObjects({ name: `soldier ${name}` });
      assert.equal(body[0].boost, "UH");
    }
  });

  it("what the advised ramparts cover survives two nukes, and the extensions beside it do not", async () => {
    const landTime = (await bot.run(() => Game.time)) + 3;
    const solid = {
      type: { $nin: ["road", "container", "rampart", "creep", "ruin", "tombstone"] },
    };
    const covered = [];
    for (const fixture of ROOMS) {
      const { name: room } = fixture;
      const { buildings } = PLANS[room];
      const landings = [buildings.storage[0], buildings.terminal[0]];
      for (const { x, y } of landings)
        await server.addObject({ type: "nuke", room, x, y, landTime, launchRoomName: room });
      for (const { x, y, hits } of nukeRamparts(fixture, PLANS[room], landings)) {
        await server.removeObjects({ room, x, y, type: "rampart" });
        await server.addStructures(room, { rampart: [{ x, y, hits, hitsMax: 3e8 }] }, bot.id);
        covered.push({ room, x, y });
      }
    }
    await server.tick(5);
    assert.ok(covered.length >= 3 * ROOMS.length);
    for (const place of covered) {
      assert.equal(
        (await server.findObjects({ ...place, ...solid }))[0]?.hits,
        5000,
        JSON.stringify(place),
      );
      assert.equal((await server.findObjects({ ...place, type: "rampart" })).length, 1);
    }
    for (const { name } of ROOMS)
      assert.ok((await server.findObjects({ room: name, type: "extension" })).length < 60);
  });
});
