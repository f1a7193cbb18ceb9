// Real attackers meet a finished base of examples/colony.
const assert = require("node:assert/strict");
const { it } = require("node:test");
const { planRoom } = require("../../dist/screeps-bastion.js");
const { range } = require("../js/support/tiles");
const { ROOMS } = require("./filled-bases");
const { startSiege } = require("./play/siege");

const [ROOM] = ROOMS;
const PLAN = planRoom(ROOM);
const isPlanned = (piece) => PLAN.buildings.rampart.some((each) => range(each, piece) === 0);

it(
  "a dismantler is met by a defender, its rampart gets cover, and a breach its site",
  { timeout: 300_000 },
  async (t) => {
    const game = await startSiege(ROOM, PLAN, "dismantler", 30_000_000);
    t.after(() => game.stop());
    const { server, bot } = game;
    // Without towers, the raiders live to see it all.
    await server.updateObjects(
      { type: "tower" },
      { store: { energy: 0 }, storeCapacityResource: { energy: 0 } },
    );
    const stored = (await bot.getMemory()).bastion.rooms[ROOM.name].plan;
    const { buildings } = await game.play(70);
    const [[raider], [defender]] = await Promise.all(
      ["raider 0", "defender"].map((name) => server.findObjects({ name })),
    );
    assert.equal(range(raider, defender), 1);
    assert.ok(buildings.rampart.some((each) => !isPlanned(each) && range(each, raider) <= 4));

    const [{ x, y }] = PLAN.buildings.rampart.toSorted(
      (a, b) => range(b, raider) - range(a, raider),
    );
    await server.removeObjects({ type: "rampart", x, y });
    await game.play(1);
    assert.equal((await server.findObjects({ type: "constructionSite", x, y })).length, 1);
    assert.equal((await bot.getMemory()).bastion.rooms[ROOM.name].plan, stored);
  },
);

it("the gap that a nuke leaves is closed by the time it lands", { timeout: 300_000 }, async (t) => {
  const game = await startSiege(ROOM, PLAN, undefined, 30_000_000);
  t.after(() => game.stop());
  const { server, bot } = game;
  const [{ x, y }] = game.base.perimeter;
  await server.addObject({
    type: "nuke",
    room: ROOM.name,
    x,
    y,
    landTime: 60,
    launchRoomName: "W1N1",
  });
  for (let round = 0; round < 12; round++) {
    await game.play(1);
    await bot.completeSites();
    await server.updateObjects({ type: "rampart", hits: 1 }, { hits: 100_000 });
  }
  assert.match(bot.logs.join(), /will lose \d+ ramparts and walls to a nuke/);
  const state = await game.play(45);
  assert.deepEqual(await server.findObjects({ type: { $in: ["nuke", "rampart"] }, x, y }), []);
  assert.equal(game.isBreached(state), false);
});
