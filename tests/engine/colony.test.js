/* global Game, RoomPosition */
// A bot whose loop is `tendRooms({remotes: {open}})` builds its mines, and haulers walk their roads.
const assert = require("node:assert/strict");
const { it } = require("node:test");
const { packPlan, planRoom, unpackRemotes } = require("../../dist/screeps-bastion.js");
const { Colony, worldAround } = require("../js/support/colony");
const { recordsOf, tendingBot } = require("./bases");
const { startServer } = require("./harness");

const WORLD = worldAround("W1N1", 1);
const [HOME] = WORLD;
const MOST_ROUNDS = 80;

function creepAt(name, user, place, types, energy = 0) {
  const body = types.map((type) => ({ type, hits: 100 }));
  const hits = 100 * body.length;
  return {
    type: "creep",
    name,
    user,
    ...place,
    body,
    hits,
    hitsMax: hits,
    store: { energy },
    storeCapacity: energy,
    fatigue: 0,
    spawning: false,
  };
}

/** One step along a way that is listed from the storage outward. */
function haul(way, step) {
  const creep = Game.creeps.hauler;
  const { room, x, y } = way[way.length - 1 - step];
  // The way has the exit on which one arrives from the storage's side, which is where a hauler leaves.
  creep.move(creep.pos.getDirectionTo(new RoomPosition(x, y, room)));
  return creep.fatigue;
}

it("every remote site is accepted, and a loaded hauler takes the planned ticks from each container", async (t) => {
  const server = await startServer({ rooms: WORLD });
  t.after(() => server.stop());
  const bot = await server.addBot({
    room: HOME.name,
    level: 8,
    modules: tendingBot({ remotes: { open: 99 }, sitesPerRoom: 30 }),
  });
  const plan = planRoom(HOME, { world: WORLD });
  const standing = Object.entries(plan.buildings).map(([type, list]) => [
    type,
    list.map(({ x, y }) => ({ x, y })),
  ]);
  await server.addStructures(HOME.name, Object.fromEntries(standing), bot.id);
  await bot.setMemory({
    bastion: { version: 1, rooms: { [HOME.name]: { plan: packPlan(plan) } } },
  });
  for (const { name, controller } of WORLD.slice(1)) {
    await server.addObject(
      creepAt(`scout ${name}`, bot.id, { room: name, ...controller }, ["move"]),
    );
    await server.db("rooms", "update", { _id: name }, { $set: { active: true } });
  }

  const statusOf = async () => (await bot.getMemory()).statuses?.[HOME.name].remotes;
  for (let round = 0, status; status?.state !== "planned" || status.missing > 0; round++) {
    assert.ok(round < MOST_ROUNDS, JSON.stringify([status, bot.errors]));
    if (round === 1) await bot.resetGlobal();
    await bot.completeSites();
    await server.tick(3);
    status = await statusOf();
    assert.deepEqual(status?.blockers ?? [], []);
  }
  assert.deepEqual(bot.errors, []);

  const remotes = unpackRemotes((await recordsOf(bot))[HOME.name].remotes);
  assert.ok(remotes.sources.length >= 5);
  const ways = new Colony(WORLD, plan, remotes).waysToMines();
  for (const [index, { room, container, distance }] of remotes.sources.entries()) {
    assert.equal((await server.findObjects({ type: "container", room, ...container })).length, 1);
    await server.addObject(
      creepAt("hauler", bot.id, { room, ...container }, ["carry", "carry", "move"], 100),
    );
    for (let step = 0; step < distance; step++)
      assert.equal(await bot.run(haul, ways[index], step), 0);
    const [{ x, y, room: arrival, fatigue }] = await server.findObjects({ name: "hauler" });
    const [storage] = plan.buildings.storage;
    assert.deepEqual(
      [arrival, Math.max(Math.abs(x - storage.x), Math.abs(y - storage.y)), fatigue],
      [HOME.name, 1, 0],
    );
    await server.removeObjects({ name: "hauler" });
  }
});
