/* global Game, Memory, FIND_SOURCES */
// Mines follow what real creeps harvest, and what others do to their rooms.
const assert = require("node:assert/strict");
const { it } = require("node:test");
const { packPlan, planRoom, unpackRemotes } = require("../../dist/screeps-bastion.js");
const { worldAround } = require("../js/support/colony");
const { recordsOf, tickUntil } = require("./bases");
const { addBuildings, addCreepFor } = require("./finished-bases");
const { bundles, startServer } = require("./harness");

const WORLD = worldAround("W1N1", 1);
const HOME = WORLD[0].name;
const PLAN = planRoom(WORLD[0]);
const INVADER = "2";

/** Creeps with a WORK part harvest what they stand beside. */
function loop() {
  const [status] = Object.values(require("screeps-bastion").tendRooms({ remotes: true }));
  Memory.status = status.remotes;
  for (const creep of Object.values(Game.creeps)) {
    const [source] = creep.pos.findInRange(FIND_SOURCES, 1);
    if (source) creep.harvest(source);
  }
}

/** A home at `level` that has all of `builtLevel`, with a scout in each room around it. */
async function start(t, { level = 4, builtLevel = level, prepare } = {}) {
  const server = await startServer({ rooms: WORLD });
  t.after(() => server.stop());
  const modules = { main: `module.exports.loop = ${loop}`, ...bundles("screeps-bastion") };
  const bot = await server.addBot({ room: HOME, modules });
  await addBuildings(server, bot, HOME, PLAN.buildings, builtLevel);
  await server.setLevel(HOME, level);
  await bot.setMemory({ bastion: { version: 1, rooms: { [HOME]: { plan: packPlan(PLAN) } } } });
  for (const { name, controller } of WORLD.slice(1))
    await addCreepFor(server, bot, `scout ${name}`, name, controller, { move: 1 });
  await prepare?.(server);
  const colony = {
    server,
    bot,
    status: async () => (await bot.getMemory()).status,
    sites: (query) => server.findObjects({ type: "constructionSite", ...query }),
    async settle() {
      await tickUntil(server, bot, async () => (await colony.status())?.state === "planned", 100);
      await server.tick(4);
      return unpackRemotes((await recordsOf(bot))[HOME].remotes);
    },
    work: ({ room, container }) =>
      addCreepFor(server, bot, `miner ${room} ${container.x}`, room, container, { work: 1 }),
    reserve: (room, user) =>
      server.updateObjects(
        { room, type: "controller" },
        { reservation: user && { user, endTime: 4000 } },
      ),
  };
  return colony;
}

it("only worked mines are built, each gets its container, and idle sites go on time through resets", async (t) => {
  const colony = await start(t);
  const { server, bot } = colony;
  const mines = (await colony.settle()).sources.slice(0, 3);
  assert.deepEqual(await colony.sites(), []);
  for (const mine of mines) {
    await colony.work(mine);
    await server.tick(4);
  }
  const containers = await colony.sites({ structureType: "container" });
  assert.deepEqual(
    containers.map(({ room, x, y }) => ({ room, x, y })),
    mines.map(({ room, container }) => ({ room, ...container })),
  );
  assert.equal((await colony.sites()).length, 10);
  assert.equal((await colony.status()).working, 3);

  await server.removeObjects({ type: "creep" });
  const away = async () => (await colony.sites({ room: { $ne: HOME } })).length;
  for (let round = 0; round < 3; round++) {
    assert.ok((await away()) >= 3);
    await server.skipTicks(510);
    await bot.resetGlobal();
    await server.tick(6);
  }
  assert.equal(await away(), 0);
});

it("a young home builds its own first, and tells what is planned from what works", async (t) => {
  const colony = await start(t, { level: 3, builtLevel: 1 });
  const { sources, net } = await colony.settle();
  const { plannedNet, net: working } = await colony.status();
  assert.deepEqual([plannedNet, working], [net, 0]);
  await colony.work(sources[0]);
  await colony.server.tick(5);
  assert.equal((await colony.status()).net, sources[0].net);
  assert.deepEqual(await colony.sites({ room: { $ne: HOME } }), []);
});

it("ways go round a former owner's buildings and ramparts, and the player's own off the plan", async (t) => {
  const colony = await start(t);
  const { server, bot } = colony;
  const { sources, rooms } = await colony.settle();
  const stranger = await server.addStranger();
  const [{ room }] = sources;
  const blocked = [
    [room, "extension", rooms[room].buildings.road[3], stranger],
    [room, "rampart", rooms[room].buildings.road[6], stranger],
    [HOME, "constructedWall", rooms[HOME].buildings.road.at(-4), bot.id],
  ];
  for (const [name, type, { x, y }, user] of blocked)
    await server.addStructures(name, { [type]: [{ x, y }] }, user);
  const after = await colony.settle();
  assert.equal(after.sources.length, sources.length);
  for (const [name, , { x, y }] of blocked)
    assert.ok(!after.rooms[name].buildings.road.some((road) => road.x === x && road.y === y));
});

it("a reservation is named: the invaders' is waited out, and a rival's room gets no road", async (t) => {
  const colony = await start(t);
  const [mine] = (await colony.settle()).sources;
  await colony.work(mine);
  await colony.server.tick(3);
  await colony.reserve(mine.room, INVADER);
  await colony.server.removeObjects({ type: "constructionSite" });
  await colony.settle();
  const { net, blockers } = await colony.status();
  assert.deepEqual([net, blockers.length], [0, 1]);
  assert.match(
    blockers[0].reason,
    new RegExp(`^Invaders have reserved ${mine.room} until tick 4000`),
  );
  await colony.reserve(mine.room, null);
  await colony.settle();
  assert.equal((await colony.sites({ structureType: "container" })).length, 1);

  await colony.reserve(mine.room, await colony.server.addStranger());
  assert.equal((await colony.settle()).rooms[mine.room], undefined);
  assert.match((await colony.status()).blockers[0].reason, /^Stranger has reserved/);
  assert.deepEqual(await colony.sites({ room: mine.room }), []);
});

it("no mine is planned beyond the walls of a novice area, until those are gone", async (t) => {
  const isExit = (_, tile) => tile < 50 || tile >= 2450 || (tile % 50) % 49 === 0;
  const walls = [...WORLD[0].terrain]
    .map((ground, tile) => ({ x: tile % 50, y: Math.floor(tile / 50), isOpen: ground % 2 === 0 }))
    .filter(isExit)
    .filter(({ isOpen }) => isOpen)
    .map(({ x, y }) => ({ x, y, hits: undefined, decayTime: { timestamp: Date.now() + 1e9 } }));
  const colony = await start(t, {
    prepare: (server) => server.addStructures(HOME, { constructedWall: walls }),
  });
  assert.deepEqual((await colony.settle()).sources, []);
  await colony.server.removeObjects({ type: "constructedWall" });
  assert.ok((await colony.settle()).sources.length >= 5);
});
