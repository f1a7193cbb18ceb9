// The lines that the playground hands out, from the real page into the game's console.

const assert = require("node:assert/strict");
const { it } = require("node:test");
const { startPlayground } = require("../playground/support");
const { SAMPLES, copied, openQuick, shownPlan } = require("../playground/support-plan");
const { buildLevel } = require("./bases");
const { bundles, startServer } = require("./harness");

const [ROOM] = SAMPLES;
const LOOP = 'module.exports.loop = () => require("screeps-bastion").tendRooms();';
const sorted = (tiles) => tiles.map(({ x, y }) => `${x},${y}`).sort();

it("a bot builds the plan of the playground's line, and cuts the ramparts of its call", async (t) => {
  const playground = await startPlayground();
  t.after(() => playground.stop());
  const page = await openQuick(playground.open);
  const { buildings } = await shownPlan(page);
  const line = await copied(page, "Copy the line for my bot");
  await page.getByRole("tab", { name: "Walls" }).click();
  const call = await copied(page, "Copy the call");
  await page.reload();
  const ramparts = JSON.parse(await copied(page, "Copy the ramparts"));
  await playground.closePages();

  const server = await startServer({ rooms: [ROOM] });
  t.after(() => server.stop());
  const modules = { main: LOOP, ...bundles("screeps-bastion") };
  const bot = await server.addBot({ room: ROOM.name, spawn: buildings.spawn[0], modules });
  await bot.type(line);
  await bot.type(`Memory.ramparts = ${call}`);
  await buildLevel(server, bot, [ROOM.name], 3);
  assert.deepEqual((await bot.getMemory()).ramparts, ramparts);
  assert.deepEqual(
    sorted(await server.findObjects({ type: "extension" })),
    sorted(buildings.extension.filter(({ rcl }) => rcl <= 3)),
  );
});
