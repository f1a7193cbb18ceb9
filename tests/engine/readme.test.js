const assert = require("node:assert/strict");
const fs = require("node:fs");
const { it } = require("node:test");
const { planRoom, unpackPlan } = require("../../dist/screeps-bastion.js");
const { baseCases, buildLevel, recordsOf, tickUntil } = require("./bases");
const { bundles, startServer } = require("./harness");

const read = (file) => fs.readFileSync(require.resolve(file), "utf8");
const [, README_LOOP] = /```js\n([^]*?)```/.exec(read("../../README.md"));
const RELEASED_LOOP = read("../fixtures/loop-v0.1.js.txt");
const [{ room, spawn }] = baseCases(1);
const PLAN = planRoom(room, { keep: { spawn: [spawn] } });
const modulesOf = (main) => ({ main, ...bundles("screeps-bastion") });

async function start(t, main) {
  const server = await startServer({ rooms: [room] });
  t.after(() => server.stop());
  return { server, bot: await server.addBot({ room: room.name, spawn, modules: modulesOf(main) }) };
}

async function assertGrowsTo(server, bot, level, counts) {
  await buildLevel(server, bot, [room.name], level);
  for (const [type, count] of Object.entries(counts)) {
    assert.equal((await server.findObjects({ type })).length, count);
  }
}

it("the README's loop, word for word, plans a room and builds its first levels", async (t) => {
  const { server, bot } = await start(t, README_LOOP);
  const packed = async () => (await recordsOf(bot))[room.name]?.plan;
  await tickUntil(server, bot, packed);
  assert.deepEqual(unpackPlan(await packed()), PLAN);
  await assertGrowsTo(server, bot, 3, { extension: 10, tower: 1 });
});

it("the loop of release 0.1 works on, and the README's takes its plan over", async (t) => {
  const { server, bot } = await start(t, RELEASED_LOOP);
  const packed = async () => (await bot.getMemory()).rooms?.[room.name]?.plan;
  await tickUntil(server, bot, packed);
  assert.deepEqual(unpackPlan(await packed()), PLAN);
  await assertGrowsTo(server, bot, 3, { extension: 10, tower: 1 });

  await bot.upload(modulesOf(README_LOOP));
  await bot.run(() => delete global.WebAssembly);
  await assertGrowsTo(server, bot, 4, { extension: 20, storage: 1 });
  assert.equal((await recordsOf(bot))[room.name].plan, await packed());
});
