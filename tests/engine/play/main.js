// Plays examples/colony in the official engine: `main.js [--room NAME] [--level N] [--out FILE]`.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { parseArgs } = require("node:util");
const { planRoom } = require("../../../dist/screeps-bastion.js");
const rooms = require("../../fixtures/rooms.json").filter(({ sources }) => sources.length === 2);
const { ColonyGame } = require("./game");
const { replayOf } = require("./replay");

const TICKS_PER_LINE = 250;

async function main() {
  const { values } = parseArgs({
    options: {
      room: { type: "string", default: rooms[0].name },
      level: { type: "string", default: "4" },
      out: { type: "string", default: "build/colony.html" },
    },
  });
  const room = rooms.find(({ name }) => name === values.room);
  assert(room, `--room takes one of ${rooms.map(({ name }) => name).join(", ")}`);
  assert(/^[2-8]$/.test(values.level), "--level takes a level from 2 to 8");
  fs.mkdirSync(path.dirname(values.out), { recursive: true });
  console.log(`Playing ${room.name} to level ${values.level}. The replay grows in ${values.out}`);

  const game = await ColonyGame.start(room, planRoom(room));
  try {
    for (const states = []; !(states.at(-1)?.level >= Number(values.level));) {
      const state = await game.play(TICKS_PER_LINE);
      const { tick, level, upgraded, creeps, buildings, cpu } = state;
      const built = Object.values(buildings).flat().length;
      console.log(
        `tick ${tick}: level ${level}, ${upgraded} upgraded, ${built} structures, ${creeps} creeps, ${cpu.toFixed(1)} CPU a tick`,
      );
      states.push(state);
      fs.writeFileSync(values.out, replayOf(room, states));
    }
  } finally {
    await game.stop();
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
