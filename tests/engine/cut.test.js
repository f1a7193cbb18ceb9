/* global Game, FIND_EXIT, OK, PathFinder, STRUCTURE_RAMPART, TERRAIN_MASK_WALL */
const assert = require("node:assert/strict");
const { after, before, describe, it } = require("node:test");
const { cutCases } = require("./cut-cases");
const { bundles, startServer } = require("./harness");

const ENTRIES = [
  "screeps-bastion",
  "screeps-bastion-walls",
  "screeps-bastion-legacy",
  "screeps-bastion-legacy-walls",
];
const TIMEOUTS = 12;
/** A timeout may also land in the JavaScript around the module; those do not count. */
const MAX_ATTEMPTS = 10 * TIMEOUTS;

// These functions run inside the sandbox.

function cutRoom(entry, roomName, center) {
  const { minCutWall, isInRegion } = require(entry);
  const terrain = Game.map.getRoomTerrain(roomName);
  return minCutWall(({ x, y }) => terrain.get(x, y) === TERRAIN_MASK_WALL, isInRegion(center));
}

function cutFromGameObjects(entry, roomName, center) {
  const terrain = Game.map.getRoomTerrain(roomName);
  const matrix = new PathFinder.CostMatrix();
  for (let y = 0; y < 50; y++) {
    for (let x = 0; x < 50; x++) if (terrain.get(x, y) === TERRAIN_MASK_WALL) matrix.set(x, y, 255);
  }
  const { minCutWall } = require(entry);
  return [terrain, terrain.getRawBuffer(), matrix].map((isWall) => minCutWall(isWall, center));
}

function placeRamparts(roomName, ramparts) {
  const room = Game.rooms[roomName];
  return ramparts.filter(({ x, y }) => room.createConstructionSite(x, y, STRUCTURE_RAMPART) !== OK);
}

function canWalkOut(roomName, from) {
  const room = Game.rooms[roomName];
  const costs = new PathFinder.CostMatrix();
  const ramparts = Object.values(Game.structures).filter(
    (s) => s.structureType === STRUCTURE_RAMPART,
  );
  for (const { pos } of ramparts) costs.set(pos.x, pos.y, 255);
  const options = { maxRooms: 1, maxOps: 10000, roomCallback: () => costs };
  const start = room.getPositionAt(from.x, from.y);
  return !PathFinder.search(start, room.find(FIND_EXIT), options).incomplete;
}

function cutForever(entry, roomName, center, weighted) {
  const { minCutWall } = require(entry);
  const terrain = Game.map.getRoomTerrain(roomName).getRawBuffer();
  const options = weighted ? { weights: terrain.map((_, tile) => 1 + (tile % 9)) } : {};
  for (;;) minCutWall(terrain, center, options);
}

/** The engine reports where it stopped the script; the innermost frame comes first. */
function stoppedInsideWasm({ message }) {
  assert.match(message, /Script execution timed out/);
  const innermostFrame = message.split("\n").find((line) => /^\s+at /.test(line));
  return innermostFrame?.includes("wasm://");
}

describe("minCutWall in the official engine", { timeout: 300_000 }, () => {
  const cases = cutCases(ENTRIES.length);
  const bots = {};
  let server;

  before(async () => {
    assert.equal(cases.length, ENTRIES.length);
    server = await startServer({ rooms: cases.map(({ room }) => room) });
    for (const [index, entry] of ENTRIES.entries()) {
      const room = cases[index].room.name;
      bots[entry] = await server.addBot({ room, level: 2, modules: bundles(entry) });
    }
  });
  after(() => server?.stop());

  for (const [index, entry] of ENTRIES.entries()) {
    describe(entry, () => {
      const { room, center, expected } = cases[index];
      const run = (job, ...args) => bots[entry].run(job, ...args);

      it("loads, and cuts every room as it does in Node", async () => {
        for (const other of cases) {
          assert.deepEqual(await run(cutRoom, entry, other.room.name, center), other.expected);
        }
      });

      it("reads the game's terrain, raw buffer and CostMatrix", async () => {
        const cuts = await run(cutFromGameObjects, entry, room.name, center);
        assert.deepEqual(cuts, [expected, expected, expected]);
      });

      it("gives ramparts that the game accepts, and that its pathfinder cannot pass", async () => {
        const middle = { x: 25, y: 25 };
        assert.equal(await run(canWalkOut, room.name, middle), true);
        const ramparts = await run(cutRoom, entry, room.name, center);
        assert.deepEqual(await run(placeRamparts, room.name, ramparts), []);
        await bots[entry].completeSites();
        const built = await server.findObjects({ room: room.name, type: "rampart" });
        assert.equal(built.length, ramparts.length);
        assert.equal(await run(canWalkOut, room.name, middle), false);
      });

      for (const [kind, weighted] of Object.entries({ unweighted: false, weighted: true })) {
        it(`is right after ${TIMEOUTS} CPU timeouts inside ${kind} cuts`, async () => {
          await bots[entry].resetGlobal();
          await run(() => (global.sameIsolate = true));
          // The game cannot require a module again whose loading has timed out.
          await run((name) => void require(name), entry);
          let insideWasm = 0;
          for (let attempt = 0; attempt < MAX_ATTEMPTS && insideWasm < TIMEOUTS; attempt++) {
            await bots[entry].setCpu({ limit: 20, bucket: 0 });
            const timeout = await run(cutForever, entry, room.name, center, weighted).catch(
              (e) => e,
            );
            if (stoppedInsideWasm(timeout)) insideWasm++;
          }
          assert.equal(insideWasm, TIMEOUTS, "too few timeouts landed inside WebAssembly");

          await bots[entry].setCpu({ limit: 100 });
          assert.equal(await run(() => global.sameIsolate), true);
          assert.deepEqual(await run(cutRoom, entry, room.name, center), expected);
        });
      }
    });
  }
});
