/* global Game, MOVE */
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, describe, it } = require("node:test");
const { planRoom, unpackPlan } = require("../../dist/screeps-bastion.js");
const { EXAMPLES, baseCases, buildLevel, label, plainBot } = require("./bases");
const { plannedAndStanding, recordsOf, tickUntil } = require("./bases");
const { overrunTheTick, reachableFromExits, reportSites, tour } = require("./bot-jobs");
const { startServer } = require("./harness");

const CPU = 20;
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const MAX_WALK = 400;
const BARRIERS = ["rampart", "constructedWall"];
/** What may stand outside the ramparts. */
const OUTWORKS = [...BARRIERS, "road", "container", "link", "extractor"];

async function assertBuilt(server, bot, room, plan, level) {
  const [planned, standing] = await plannedAndStanding(server, bot, room, plan, level);
  assert.deepEqual(standing, planned);
}

const expectedPlan = ({ room, spawn }) => planRoom(room, { keep: { spawn: [spawn] } });

// Each test goes on from where the one before it ended.
describe("the bot in plain JavaScript, with five rooms", { timeout: 900_000 }, () => {
  const cases = baseCases(5);
  const names = cases.map(({ room }) => room.name);
  const plans = {};
  let server, bot;
  before(async () => {
    assert.equal(cases.length, 5);
    server = await startServer({ rooms: cases.map(({ room }) => room) });
    bot = await server.addBot({ room: names[0], modules: plainBot(), cpu: CPU });
    for (const { room, spawn } of cases) await server.giveRoom(bot, { room: room.name, spawn });
  });
  after(() => server?.stop());

  it("plans as planRoom does, through a global reset and a CPU timeout", async () => {
    const isMidway = async () => Object.values(await recordsOf(bot)).some((base) => base.search);
    await tickUntil(server, bot, isMidway);
    await bot.resetGlobal();
    await tickUntil(server, bot, isMidway);

    const beforeTimeout = await recordsOf(bot);
    await bot.setCpu({ limit: CPU, bucket: 0 });
    await assert.rejects(bot.run(overrunTheTick), /timed out/);
    assert.deepEqual(await recordsOf(bot), beforeTimeout);
    bot.errors.length = bot.logs.length = 0;
    await bot.setCpu({ limit: CPU });
    await bot.run(reportSites);

    await tickUntil(server, bot, async () => {
      const bases = await recordsOf(bot);
      return names.every((name) => bases[name]?.plan || bases[name]?.noFit);
    });
    const bases = await recordsOf(bot);
    for (const one of cases) {
      const { name } = one.room;
      assert.equal(bases[name].noFit, undefined);
      plans[name] = unpackPlan(bases[name].plan);
      assert.deepEqual(plans[name].buildings, expectedPlan(one).buildings);
    }
  });

  for (const level of LEVELS) {
    it(`builds the plan of level ${level}, and the game accepts every site`, async () => {
      let requests = 0;
      // The engine's second check, as it carries out the tick, refuses a site in silence.
      await buildLevel(server, bot, names, level, (sites) => {
        const accepted = sites.map((site) => `0 ${label(site.room, site.structureType, site)}`);
        for (const request of bot.logs.splice(0)) {
          assert.ok(accepted.includes(request), request);
          requests++;
        }
      });
      assert.ok(requests > 0 || level === 1);
      for (const name of names) await assertBuilt(server, bot, name, plans[name], level);
    });
  }

  it("draws each room", async () => {
    const sizes = await bot.run((all) => {
      require("player-main").loop();
      return all.map((name) => Game.rooms[name].visual.getSize());
    }, names);
    for (const size of sizes) assert.ok(size > 1000 && size < 100_000, `${size} bytes`);
  });

  it("leaves PathFinder no way in for an attacker", async () => {
    for (const name of names) {
      const core = Object.entries(plans[name].buildings)
        .filter(([type]) => !OUTWORKS.includes(type))
        .flatMap(([, list]) => list);
      assert.deepEqual(await bot.run(reachableFromExits, name, core, BARRIERS), []);
      assert.deepEqual(await bot.run(reachableFromExits, name, core, []), core);
    }
  });

  it("lets a new creep walk to each source and the controller", async () => {
    let stops = await bot.run(tour, names);
    assert.equal(
      stops.length,
      cases.flatMap(({ room }) => [room.controller, ...room.sources]).length,
    );
    for (let tick = 0; tick < MAX_WALK && stops.length > 0; tick++)
      stops = await bot.run(tour, names);
    assert.deepEqual(stops, []);
  });

  it("rebuilds what was destroyed, after a reset and without WebAssembly", async () => {
    await server.removeObjects({ type: "creep" });
    await server.removeObjects({ type: "tower" });
    await bot.resetGlobal();
    await bot.run(() => delete global.WebAssembly);
    assert.equal(await bot.run(() => typeof WebAssembly), "undefined");
    await buildLevel(server, bot, names, 8);
    for (const name of names) await assertBuilt(server, bot, name, plans[name], 8);
  });
});

describe(
  "the bot in plain JavaScript, in a room too small for a base",
  { timeout: 300_000 },
  () => {
    it("notes why, and does not try again", async (t) => {
      const isOpen = (x, y) => y >= 24 && y <= 26 && x <= 12;
      const tiles = Array.from({ length: 2500 }, (_, i) =>
        isOpen(i % 50, Math.floor(i / 50)) ? 0 : 1,
      );
      const places = { controller: { x: 13, y: 25 }, sources: [{ x: 8, y: 23 }] };
      const server = await startServer({
        rooms: [{ name: "W1N1", terrain: tiles.join(""), ...places }],
      });
      t.after(() => server.stop());
      const bot = await server.addBot({ room: "W1N1", modules: plainBot(), cpu: CPU });
      await tickUntil(server, bot, async () => (await recordsOf(bot)).W1N1?.noFit);

      await bot.resetGlobal();
      await bot.run(() => delete global.WebAssembly);
      await server.tick(3);
      assert.equal(bot.logs.length, 1);
      assert.match(bot.logs[0], /W1N1 has no plan: the room has fewer tiles/);
    });
  },
);

describe("the bot in TypeScript", { timeout: 600_000 }, () => {
  const folder = path.join(EXAMPLES, "typescript-rollup");
  const npm = (...args) => execFileSync("npm", args, { cwd: folder, encoding: "utf8" });
  const [one] = baseCases(1);
  const { name } = one.room;

  it("passes the strict type check, and bundles into one file", () => {
    fs.rmSync(path.join(folder, "dist"), { recursive: true, force: true });
    npm("ci", "--include=dev", "--ignore-scripts", "--prefer-offline");
    npm("exec", "--no", "--", "tsc", "--noEmit");
    npm("run", "build", "--", "--failAfterWarnings");
    assert.deepEqual(fs.readdirSync(path.join(folder, "dist")), ["main.js"]);
  });

  it("plans a room, builds it, and walks a creep to its mining spot", async (t) => {
    const server = await startServer({ rooms: [one.room] });
    t.after(() => server.stop());
    const main = fs.readFileSync(path.join(folder, "dist/main.js"), "utf8");
    const bot = await server.addBot({ room: name, spawn: one.spawn, modules: { main }, cpu: CPU });
    await tickUntil(server, bot, async () => (await recordsOf(bot))[name]?.plan);

    const plan = unpackPlan((await recordsOf(bot))[name].plan);
    for (const level of [3, 4]) await buildLevel(server, bot, [name], level);
    await assertBuilt(server, bot, name, plan, 4);

    await bot.run(() => Game.spawns.Spawn1.spawnCreep([MOVE], "miner"));
    const arrived = { type: "creep", ...plan.spots.miners[0] };
    await tickUntil(server, bot, async () => (await server.findObjects(arrived)).length, MAX_WALK);
  });
});
