/* global Game, TERRAIN_MASK_WALL */
// What a bot pays after a global reset: requiring an entry, and its first cut.
const assert = require("node:assert/strict");
const { cutCases } = require("../cut-cases");
const { bundles } = require("../harness");
const { NO_SHARING, quantileOf, uncached, withBot } = require("./support");

const TARGET_WASM_KB = 80;
const ROOMS = 8;
/** Each sample of a new process starts a whole server. */
const NEW_PROCESSES = 5;

function timeFirstCut(entry, roomName, center, useCallbacks) {
  const terrain = Game.map.getRoomTerrain(roomName);
  const isWall = ({ x, y }) => terrain.get(x, y) === TERRAIN_MASK_WALL;
  const start = Game.cpu.getUsed();
  const { minCutWall, isInRegion } = require(entry);
  const loaded = Game.cpu.getUsed();
  const args = useCallbacks ? [isWall, isInRegion(center)] : [terrain, center];
  const ramparts = minCutWall(...args);
  const cut = Game.cpu.getUsed();
  minCutWall(...args);
  const again = Game.cpu.getUsed();
  return { ramparts, require: loaded - start, first: cut - loaded, second: again - cut };
}

function countCompiledBytes(entry, roomName, center) {
  let bytes = 0;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [binary]) {
      bytes += binary.byteLength;
      return new Module(binary);
    },
  });
  require(entry).minCutWall(Game.map.getRoomTerrain(roomName), center);
  return bytes;
}

/** Times `count` resets, room after room. */
async function timeResets(bot, entry, cases, count, useCallbacks = true) {
  const samples = [];
  for (let reset = 0; reset < count; reset++) {
    const { room, center, expected } = cases[reset % cases.length];
    await bot.upload(uncached(entry));
    const { ramparts, ...times } = await bot.run(
      timeFirstCut,
      entry,
      room.name,
      center,
      useCallbacks,
    );
    assert.deepEqual(ramparts, expected);
    samples.push(times);
  }
  return samples;
}

function summarize(samples) {
  const quantile = (share, pick) => quantileOf(samples.map(pick), share);
  const total = (sample) => sample.require + sample.first;
  return {
    samples: samples.length,
    require: quantile(0.5, (sample) => sample.require),
    "first cut": quantile(0.5, (sample) => sample.first),
    total: quantile(0.5, total),
    fastest: quantile(0, total),
    "90%": quantile(0.9, total),
    "second cut": quantile(0.5, (sample) => sample.second),
  };
}

async function benchWalls({ entry = "screeps-bastion-walls", resets }) {
  const cases = cutCases(ROOMS);
  const [{ room, center }, { room: otherRoom }] = cases;

  const { alone, fromTerrain } = await withBot(cases, NO_SHARING, async (bot) => ({
    alone: await timeResets(bot, entry, cases, resets),
    fromTerrain: await timeResets(bot, entry, cases, resets, false),
  }));

  const { shared, wasmBytes } = await withBot(cases, [], async (bot, server) => {
    const neighbor = await server.addBot({ room: otherRoom.name, modules: bundles(entry) });
    return {
      wasmBytes: await neighbor.run(countCompiledBytes, entry, room.name, center),
      shared: await timeResets(bot, entry, cases, resets),
    };
  });

  const newProcess = [];
  for (const one of cases.slice(0, NEW_PROCESSES)) {
    newProcess.push(...(await withBot([one], [], (bot) => timeResets(bot, entry, [one], 1))));
  }

  const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
  const fileBytes = Buffer.byteLength(bundles(entry)[entry]);
  console.log(`${entry} on Node ${process.versions.node}: median ms of CPU after a global reset`);
  console.table({
    "nothing cached": summarize(alone),
    "the same, Terrain for callbacks": summarize(fromTerrain),
    "another bot has loaded it": summarize(shared),
    "first tick of a new server": summarize(newProcess),
  });
  console.log(`File ${kilobytes(fileBytes)}, WebAssembly ${kilobytes(wasmBytes)}`);
  console.log(`Target for the walls entry: ${TARGET_WASM_KB} KB of WebAssembly`);
}

module.exports = { benchWalls };
