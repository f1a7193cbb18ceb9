/* global Game, Memory */
// What a bot pays for `tendRooms` in five rooms: while it plans, while it builds, and when all stands.
const { baseCases, buildLevel, recordsOf, tickUntil } = require("../bases");
const { NO_SHARING, quantileOf, uncached, withBot } = require("./support");

const ROOMS = 5;
const WARM_TICKS = 300;
const TARGETS = "planning 10 ms a tick; idle and warm, 0.05 ms a room; idle after a reset, 10 ms";

/** The bot's main module, as a function of the entry's name. */
function main(entry) {
  module.exports.loop = function () {
    // Reading Memory is what the bot pays anyway.
    Memory.ms = 0;
    const start = Game.cpu.getUsed();
    const { tendRooms } = require(entry);
    Memory.requireMs = Game.cpu.getUsed() - start;
    tendRooms();
    Memory.ms = Game.cpu.getUsed() - start;
  };
}

async function benchTend({ entry = "screeps-bastion", resets }) {
  const cases = baseCases(ROOMS);
  const names = cases.map(({ room }) => room.name);
  const samples = {};
  const modules = () => ({ main: `(${main})(${JSON.stringify(entry)})`, ...uncached(entry) });

  await withBot(cases, NO_SHARING, async (bot, server) => {
    const record = async (name, share = 1, key = "ms") => {
      (samples[name] ??= []).push((await bot.getMemory())[key] / share);
    };
    for (const { room, spawn } of cases) await server.giveRoom(bot, { room: room.name, spawn });
    await bot.upload(modules());
    await tickUntil(server, bot, async () => {
      await record("a tick of planning");
      return Object.values(await recordsOf(bot)).every(({ plan }) => plan);
    });
    for (let level = 2; level <= 8; level++) {
      await buildLevel(
        server,
        bot,
        names,
        level,
        (sites) => sites.length > 0 && record("a tick that places sites"),
      );
    }
    for (let tick = 0; tick < WARM_TICKS; tick++) {
      await server.tick();
      await record("idle and warm, for each room", ROOMS);
    }
    for (let reset = 0; reset < resets; reset++) {
      await bot.upload(modules());
      await server.tick();
      await record("idle after a reset, with require");
      await record("that require alone", 1, "requireMs");
    }
  });

  const row = (values) => ({
    samples: values.length,
    mean: Number((values.reduce((sum, value) => sum + value) / values.length).toFixed(3)),
    median: quantileOf(values, 0.5),
    "95%": quantileOf(values, 0.95),
    most: quantileOf(values, 1),
  });
  console.log(
    `tendRooms of ${entry} on Node ${process.versions.node}: ms of CPU in ${ROOMS} rooms`,
  );
  console.table(Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, row(all)])));
  console.log(`Nothing is cached at a reset. Targets: ${TARGETS}`);
}

module.exports = { benchTend };
