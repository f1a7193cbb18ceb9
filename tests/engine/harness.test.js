/* global Game, Memory, OK */
const assert = require("node:assert/strict");
const { after, before, describe, it } = require("node:test");
const { startServer } = require("./harness");

const field = (name) => ({ name, terrain: "0".repeat(2500), controller: { x: 5, y: 5 } });

describe("the harness", { timeout: 120_000 }, () => {
  let server, bot;
  before(async () => {
    server = await startServer({ rooms: [field("W1N1"), field("W2N1")] });
    bot = await server.addBot({ room: "W1N1", spawn: { x: 20, y: 20 } });
  });
  after(() => server?.stop());

  it("runs a function in the sandbox", async () => {
    const seen = await bot.run((a, b) => [a + b, typeof process, Game.spawns.Spawn1.pos.x], 1, 2);
    assert.deepEqual(seen, [3, "undefined", 20]);
  });

  it("passes on what the function throws", async () => {
    await assert.rejects(
      bot.run(() => Game.noSuchCall()),
      /noSuchCall is not a function/,
    );
  });

  it("runs another player's own loop", async () => {
    const main = "module.exports.loop = () => console.log(Object.keys(Game.rooms).join());";
    const other = await server.addBot({ room: "W2N1", modules: { main } });
    await server.tick(2);
    assert.deepEqual([other.logs, other.errors, bot.logs], [["W2N1", "W2N1"], [], []]);
  });

  it("keeps globals until a reset, and Memory beyond it", async () => {
    const read = () => [global.mark ?? null, Memory.mark];
    await bot.run(() => (global.mark = Memory.mark = 7));
    assert.deepEqual(await bot.run(read), [7, 7]);
    await bot.resetGlobal();
    assert.deepEqual(await bot.run(read), [null, 7]);
  });

  it("raises controllers and completes sites", async () => {
    const place = () =>
      ["tower", "road"].map(
        (type, i) => Game.rooms.W1N1.createConstructionSite(9 + i, 9, type) === OK,
      );
    await server.setLevel("W1N1", 3);
    assert.deepEqual(await bot.run(place), [true, true]);
    await bot.completeSites();
    const built = await server.findObjects({ room: "W1N1", y: 9 });
    assert.deepEqual(built.map(({ type }) => type).sort(), ["road", "tower"]);
    assert.deepEqual(await server.findObjects({ type: "creep" }), []);
  });

  it("limits CPU", async () => {
    const spin = () => {
      while (Game.cpu.getUsed() < 300);
    };
    await bot.setCpu({ limit: 20, bucket: 0 });
    await assert.rejects(bot.run(spin), /timed out/);
    await bot.setCpu({ limit: 100 });
    await bot.run(spin);
  });
});
