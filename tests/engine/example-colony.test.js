// The bot of examples/colony, at the game's real costs.
const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const { planRoom } = require("../../dist/screeps-bastion.js");
const { baseCases } = require("./bases");
const { ColonyGame } = require("./play/game");
const { replayOf } = require("./play/replay");

const [{ room: ROOM }] = baseCases(1);
const PLAN = planRoom(ROOM);

describe("the example colony", { timeout: 900_000 }, () => {
  it("grows from its first spawn to level 2 and builds an extension, within its CPU", async (t) => {
    const game = await ColonyGame.start(ROOM, PLAN);
    t.after(() => game.stop());
    const states = [];
    while (!states.at(-1)?.buildings.extension) {
      assert.ok(game.tick < 1500, "no extension stands");
      states.push(await game.play(100));
    }
    assert.ok(states.at(-1).cpu < 20);
    assert.match(replayOf(ROOM, states), /<figcaption>Tick \d+, level 2</);
  });
});
