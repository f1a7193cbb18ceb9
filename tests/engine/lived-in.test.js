/* global Game, MOVE, FIND_EXIT, FIND_MY_SPAWNS */
const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const { unpackPlan } = require("../../dist/screeps-bastion.js");
const {
  DONE,
  baseCases,
  buildLevel,
  label,
  plannedAndStanding,
  recordsOf,
  tendingBot,
  tickUntil,
} = require("./bases");
const { reachableFromExits, tour } = require("./bot-jobs");
const { startServer } = require("./harness");

const CPU = 20;
const MAX_WALK = 400;
const CORE = ["spawn", "extension", "tower", "storage", "terminal", "lab"];

const statusesOf = async (bot) => (await bot.getMemory()).statuses ?? {};

async function plansOf(server, bot, names) {
  await tickUntil(server, bot, async () => {
    const statuses = await statusesOf(bot);
    return names.every((name) => statuses[name] && statuses[name].state !== "planning");
  });
  const records = await recordsOf(bot);
  return names.map((name) => unpackPlan(records[name].plan));
}

/** A bot that has just got a room of tests/fixtures/lived-in. */
async function moveIn(t, file, settings, prepare = () => {}) {
  const room = require(`../fixtures/lived-in/${file}.json`);
  const server = await startServer({ rooms: [room] });
  t.after(() => server.stop());
  const bot = await server.addBot({
    room: room.name,
    level: room.rcl,
    modules: tendingBot(settings),
    cpu: CPU,
  });
  const stranger = await server.addStranger();
  await server.addStructures(room.name, room.structures, bot.id);
  await server.addStructures(room.name, room.foreign ?? {}, stranger);
  await prepare(server, stranger, room.name);
  const [plan] = await plansOf(server, bot, [room.name]);
  const grow = async (top = 8, inspect) => {
    for (let level = room.rcl; level <= top; level++)
      await buildLevel(server, bot, [room.name], level, inspect);
    return (await statusesOf(bot))[room.name];
  };
  return { server, bot, name: room.name, plan, grow };
}

/** One tick of a new creep's walk. True once it stands beside an exit. */
function walkOut(name) {
  const room = Game.rooms[name];
  const creep = Game.creeps.leaver;
  const exits = room.find(FIND_EXIT);
  if (!creep)
    room
      .find(FIND_MY_SPAWNS)
      .find(({ store }) => store.energy > 50)
      .spawnCreep([MOVE], "leaver");
  else if (creep.pos.findInRange(exits, 1).length > 0) return true;
  else if (!creep.spawning)
    creep.moveTo(creep.pos.findClosestByPath(exits), { maxRooms: 1, swampCost: 1 });
  return false;
}

async function assertWholeBase({ server, bot, name, plan }, status) {
  assert.deepEqual(status, DONE);
  const [planned, standing] = await plannedAndStanding(server, bot, name, plan, 8);
  const retired = label(name, "container", plan.spots.hub);
  assert.deepEqual(
    planned.filter((each) => !standing.includes(each) && each !== retired),
    [],
  );
  const core = await server.findObjects({ user: bot.id, type: { $in: CORE } });
  assert.equal(core.length, 81);
  const tiles = core.map(({ x, y }) => ({ x, y }));
  assert.deepEqual(
    await bot.run(reachableFromExits, name, tiles, ["rampart", "constructedWall"]),
    [],
  );

  await server.updateObjects({ type: "spawn" }, { store: { energy: 300 } });
  for (let tick = 0; (await bot.run(tour, [name])).length > 0; tick++)
    assert.ok(tick < MAX_WALK, "a mine or the controller is shut in");
  await server.removeObjects({ type: "creep" });
  for (let tick = 0; !(await bot.run(walkOut, name)); tick++)
    assert.ok(tick < MAX_WALK, "there is no way out");
}

describe("tendRooms in a room that is lived in", { timeout: 900_000 }, () => {
  for (const file of ["walled-controller", "walled-source", "walled-exits", "previous-owner"]) {
    it(`takes ${file} from level 1 to a whole base with a way out`, async (t) => {
      const home = await moveIn(t, file);
      await assertWholeBase(home, await home.grow());
      assert.deepEqual(
        home.bot.logs.filter((line) => !/ demolishes the /.test(line)),
        [],
      );
    });
  }

  for (const file of ["own-base", "spawn-beside-exit"]) {
    it(`does so from ${file} with demolish all, and always has a spawn`, async (t) => {
      const home = await moveIn(t, file, { demolish: "all" });
      const hasSpawn = async () =>
        assert.notDeepEqual(await home.server.findObjects({ type: "spawn" }), []);
      await assertWholeBase(home, await home.grow(8, hasSpawn));
    });

    it(`by default destroys nothing in ${file}, and is done`, async (t) => {
      const { server, grow } = await moveIn(t, file);
      const before = await server.findObjects({ hits: { $gt: 0 } });
      const status = await grow();
      const after = (await server.findObjects({ hits: { $gt: 0 } })).map(({ _id }) => _id);
      assert.deepEqual(
        before.filter(({ _id }) => !after.includes(_id)),
        [],
      );
      assert.deepEqual(status, DONE);
    });
  }

  it("waits for hostile creeps to leave, and for a stranger's stock to be taken", async (t) => {
    const { server, bot, name, grow } = await moveIn(
      t,
      "previous-owner",
      {},
      async (engine, user, room) => {
        await engine.updateObjects(
          { type: "storage" },
          { store: { H: 100 }, storeCapacity: 1_000_000 },
        );
        const body = [{ type: "move", hits: 100 }];
        await engine.addObject({
          type: "creep",
          name: "guest",
          user,
          room,
          x: 20,
          y: 38,
          body,
          hits: 100,
          hitsMax: 100,
          store: {},
        });
      },
    );
    assert.match((await grow(1)).blockers[0].reason, /hostile creeps/);
    await server.removeObjects({ type: "creep" });
    const { blockers } = await grow(4);
    assert.deepEqual(
      blockers.map(({ structureType }) => structureType),
      ["storage"],
    );
    assert.match(blockers[0].reason, /Empty it/);
    await server.updateObjects({ type: "storage" }, { store: {} });
    await buildLevel(server, bot, [name], 4);
    assert.equal((await statusesOf(bot))[name].state, "done");
  });
});

it("tendRooms places few ramparts for a bot that repairs none", { timeout: 300_000 }, async (t) => {
  const { server, bot, name, grow } = await moveIn(t, "walled-source");
  await grow(3);
  await server.setLevel(name, 4);
  const placed = new Set();
  for (let tick = 0; tick < 450; tick++) {
    await server.tick();
    const sites = await server.findObjects({ type: "constructionSite" });
    for (const site of sites) if (site.structureType === "rampart") placed.add(site._id);
    if (sites.length > 0) await bot.completeSites();
  }
  assert.ok(placed.size > 4 && placed.size <= 7, `${placed.size} sites`);
  assert.equal(bot.logs.length, 2, bot.logs.join("\n"));
  assert.match(bot.logs[0], /demolishes the constructedWall/);
  assert.match(bot.logs[1], /rampart.*repair/);
});

it(
  "tendRooms builds ten rooms at once under 20 CPU, through global resets",
  { timeout: 900_000 },
  async (t) => {
    const cases = baseCases(10);
    const names = cases.map(({ room }) => room.name);
    const server = await startServer({ rooms: cases.map(({ room }) => room) });
    t.after(() => server.stop());
    const bot = await server.addBot({
      room: names[0],
      spawn: cases[0].spawn,
      modules: tendingBot(),
      cpu: CPU,
    });
    for (const name of names.slice(1)) await server.giveRoom(bot, { room: name });
    await server.tick(25);
    await bot.resetGlobal();
    const plans = await plansOf(server, bot, names);

    for (let level = 1; level <= 8; level++) {
      if (level === 4) await bot.resetGlobal();
      await buildLevel(server, bot, names, level, (sites) => {
        assert.ok(sites.length <= 90);
        for (const name of names) assert.ok(sites.filter(({ room }) => room === name).length <= 10);
      });
    }
    for (const [index, name] of names.entries()) {
      const [planned, standing] = await plannedAndStanding(server, bot, name, plans[index], 8);
      assert.deepEqual(standing, planned);
    }
    assert.deepEqual(bot.logs, []);
  },
);
