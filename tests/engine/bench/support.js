const { randomUUID } = require("node:crypto");
const os = require("node:os");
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

/** The mean of each column, to one decimal. */
function meansOf(rows) {
  const meanOf = (name) => rows.reduce((sum, row) => sum + row[name], 0) / rows.length;
  return Object.fromEntries(
    Object.keys(rows[0]).map((name) => [name, Number(meanOf(name).toFixed(1))]),
  );
}

/** Maps `items` with as many calls of `job` under way as there are cores. */
async function onAllCores(items, job) {
  const results = [];
  const waiting = items.entries();
  const work = async () => {
    for (const [index, item] of waiting) results[index] = await job(item);
  };
  await Promise.all(Array.from({ length: os.availableParallelism() }, work));
  return results;
}

module.exports = { meansOf, NO_SHARING, onAllCores, quantileOf, uncached, withBot };
