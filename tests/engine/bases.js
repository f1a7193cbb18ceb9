// Rooms with a spawn in them, and the example bot that builds them up.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const fixtures = require("../fixtures/rooms.json");
const { bundles } = require("./harness");

const EXAMPLES = path.join(__dirname, "../../examples");
const DONE = { state: "done", progress: 1, energyLeft: 0, blockers: [] };
const MAX_ROUNDS = 200;
const LEAST_OPEN_TILES = 500;
const MAX_TICKS = 3000;
/** Stands in for repairs: a new rampart has one hit, and would soon decay. */
const RAMPART_HITS = 100_000;

/** Where a newcomer might put the spawn: in the clearing nearest to the middle of the room. */
function clearing({ terrain }) {
  const around = [-2, -1, 0, 1, 2];
  const isClear = ({ x, y }) =>
    around.every((dy) => around.every((dx) => "02".includes(terrain[(y + dy) * 50 + x + dx])));
  const offCenter = ({ x, y }) => Math.hypot(x - 25, y - 25);
  return Array.from({ length: 900 }, (_, i) => ({ x: 10 + (i % 30), y: 10 + Math.floor(i / 30) }))
    .filter(isClear)
    .sort((a, b) => offCenter(a) - offCenter(b))[0];
}

/** The first `count` fixture rooms that have space for a base, each with a place for its spawn. */
function baseCases(count) {
  return fixtures
    .filter(({ terrain }) => terrain.replace(/[13]/g, "").length >= LEAST_OPEN_TILES)
    .map((room) => ({ room, spawn: clearing(room) }))
    .filter(({ spawn }) => spawn)
    .slice(0, count);
}

/** The modules of the example in plain JavaScript. */
function plainBot() {
  const main = fs.readFileSync(path.join(EXAMPLES, "plain-js/main.js"), "utf8");
  return { main, ...bundles("screeps-bastion") };
}

/** A bot whose loop is `tendRooms(settings)`, and which leaves its result in Memory. */
function tendingBot(settings = {}) {
  const main = `module.exports.loop = function () {
    Memory.statuses = require("screeps-bastion").tendRooms(${JSON.stringify(settings)});
  };`;
  return { main, ...bundles("screeps-bastion") };
}

/** What `tendRooms` has stored for each room. */
async function recordsOf(bot) {
  return (await bot.getMemory()).bastion?.rooms ?? {};
}

async function tickUntil(server, bot, isDone, limit = MAX_TICKS) {
  for (let tick = 0; tick < limit; tick++) {
    await server.tick();
    assert.deepEqual(bot.errors, []);
    if (await isDone()) return;
  }
  assert.fail(`Not within ${limit} ticks: ${isDone}`);
}

/**
 * Raises the rooms to `level`, and completes the bot's sites until it neither places nor destroys
 * anything. `inspect` is given the sites that stand after each tick of the bot's own loop.
 */
async function buildLevel(server, bot, roomNames, level, inspect = () => {}) {
  for (const name of roomNames) await server.setLevel(name, level);
  const countRuins = async () => (await server.findObjects({ type: "ruin" })).length;
  // A room may wait for its turns: one to open its plan, and one to be examined.
  const longestWait = 2 * roomNames.length;
  for (let round = 0, idle = 0; round < MAX_ROUNDS; round++) {
    const ruins = await countRuins();
    await server.tick();
    const sites = await server.findObjects({ type: "constructionSite", user: bot.id });
    assert.deepEqual(bot.errors, []);
    await inspect(sites);
    idle = sites.length === 0 && (await countRuins()) <= ruins ? idle + 1 : 0;
    if (idle > longestWait) return;
    if (idle > 0) continue;
    await bot.completeSites();
    await server.updateObjects({ type: "rampart", user: bot.id }, { hits: RAMPART_HITS });
  }
  assert.fail(`The bot still places sites after ${MAX_ROUNDS} rounds at level ${level}`);
}

const label = (room, type, { x, y }) => `${room} ${type} ${x},${y}`;

/** What the plan has at a level, and what of its types stands in the room for the bot or for nobody. */
async function plannedAndStanding(server, bot, room, plan, level) {
  const planned = Object.entries(plan.buildings).flatMap(([type, list]) =>
    list.filter(({ rcl }) => rcl <= level).map((place) => label(room, type, place)),
  );
  const standing = (await server.findObjects({ room }))
    .filter(({ type, user = bot.id }) => type in plan.buildings && user === bot.id)
    .map((object) => label(room, object.type, object));
  return [planned.sort(), standing.sort()];
}

module.exports = {
  DONE,
  EXAMPLES,
  baseCases,
  buildLevel,
  label,
  plainBot,
  plannedAndStanding,
  recordsOf,
  tendingBot,
  tickUntil,
};
