// Rooms with a spawn in them, and the example bot that builds them up.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const fixtures = require("../fixtures/rooms.json");
const { bundles } = require("./harness");

const EXAMPLES = path.join(__dirname, "../../examples");
const MAX_ROUNDS = 60;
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

/** The first `count` fixture rooms that can be claimed, each with a place for its spawn. */
function baseCases(count) {
  return fixtures
    .filter((room) => room.controller)
    .map((room) => ({ room, spawn: clearing(room) }))
    .filter(({ spawn }) => spawn)
    .slice(0, count);
}

/** The modules of the example in plain JavaScript. */
function plainBot() {
  const main = fs.readFileSync(path.join(EXAMPLES, "plain-js/main.js"), "utf8");
  return { main, ...bundles("screeps-bastion") };
}

/**
 * Raises the rooms to `level`, and completes the bot's sites until it places no more.
 * `inspect` is given the sites that stand after each tick of the bot's own loop.
 */
async function buildLevel(server, bot, roomNames, level, inspect = () => {}) {
  for (const name of roomNames) await server.setLevel(name, level);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    await server.tick();
    const sites = await server.findObjects({ type: "constructionSite", user: bot.id });
    assert.deepEqual(bot.errors, []);
    inspect(sites);
    if (sites.length === 0) return;
    await bot.completeSites();
    await server.updateObjects({ type: "rampart" }, { hits: RAMPART_HITS });
  }
  assert.fail(`The bot still places sites after ${MAX_ROUNDS} rounds at level ${level}`);
}

module.exports = { EXAMPLES, baseCases, buildLevel, plainBot };
