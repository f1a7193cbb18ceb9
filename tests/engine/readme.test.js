const assert = require("node:assert/strict");
const fs = require("node:fs");
const { it } = require("node:test");
const { planRoom, unpackPlan } = require("../../dist/screeps-bastion.js");
const { baseCases, buildLevel } = require("./bases");
const { bundles, startServer } = require("./harness");

const MAX_TICKS = 300;

it("the README's loop, word for word, plans a room and builds its first levels", async () => {
  const [, main] = /```js\n([^]*?)```/.exec(
    fs.readFileSync(require.resolve("../../README.md"), "utf8"),
  );
  const [{ room, spawn }] = baseCases(1);
  const server = await startServer({ rooms: [room] });
  try {
    const bot = await server.addBot({
      room: room.name,
      spawn,
      modules: { main, ...bundles("screeps-bastion") },
    });
    let packed;
    for (let tick = 0; tick < MAX_TICKS && !packed; tick++) {
      await server.tick();
      packed = (await bot.getMemory()).rooms?.[room.name]?.plan;
    }
    assert.deepEqual(unpackPlan(packed), planRoom(room, { keep: { spawn: [spawn] } }));
    await buildLevel(server, bot, [room.name], 3);
    assert.equal((await server.findObjects({ type: "extension" })).length, 10);
    assert.equal((await server.findObjects({ type: "tower" })).length, 1);
  } finally {
    await server.stop();
  }
});
