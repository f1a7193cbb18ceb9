const { randomUUID } = require("node:crypto");
const { bundles, startServer } = require("../harness");

/** V8 shares compiled WebAssembly among a process's isolates, which would hide the compilation. */
const NO_SHARING = ["--no-wasm-native-module-cache-enabled"];

/** A bundle to upload whose text differs each time, as V8 also caches scripts. */
const uncached = (entry) => ({ [entry]: `${bundles(entry)[entry]}\n// ${randomUUID()}` });

/** Calls `use(bot, server)` on a new server with the rooms of `cases`. The bot owns the first. */
async function withBot(cases, runnerFlags, use) {
  const server = await startServer({ rooms: cases.map(({ room }) => room), runnerFlags });
  try {
    return await use(await server.addBot({ room: cases[0].room.name }), server);
  } finally {
    await server.stop();
  }
}

function quantileOf(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return Number(sorted[Math.min(Math.floor(share * sorted.length), sorted.length - 1)].toFixed(2));
}

module.exports = { NO_SHARING, quantileOf, uncached, withBot };
