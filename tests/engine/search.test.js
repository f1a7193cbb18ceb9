/* global Game, PathFinder, RoomPosition */
const assert = require("node:assert/strict");
const { after, before, describe, it } = require("node:test");
const rooms = require("../fixtures/rooms.json").slice(0, 4);
const { bundles, startServer } = require("./harness");

const ENTRIES = ["screeps-bastion-walls", "screeps-bastion-legacy"];

// These functions run inside the sandbox.

/** Our cost and PathFinder's, for open tiles all over the room; null where there is no way. */
function compareCosts(entry, roomName, origin, { plain, swamp, withMatrix }) {
  const { distanceMap } = require(entry);
  const terrain = Game.map.getRoomTerrain(roomName);
  const matrix = new PathFinder.CostMatrix();
  for (let along = 1; withMatrix && along < 49; along++) {
    matrix.set(along, 20, 1);
    if (along % 8 !== 0) matrix.set(30, along, 255);
  }
  // On the border PathFinder follows the rules for changing rooms, so both sides keep off it.
  for (let along = 0; along < 50; along++) {
    for (const edge of [0, 49]) {
      matrix.set(along, edge, 255);
      matrix.set(edge, along, 255);
    }
  }
  const costs = { plain, swamp, matrix };
  const isWall = ({ x, y }) => terrain.get(x, y) === 1 || matrix.get(x, y) === 255;
  const field = swamp === 1 ? distanceMap(origin, isWall) : distanceMap(origin, terrain, { costs });
  const options = {
    plainCost: plain,
    swampCost: swamp,
    heuristicWeight: 1,
    maxRooms: 1,
    maxOps: 10000,
    roomCallback: () => matrix,
  };
  const start = new RoomPosition(origin.x, origin.y, roomName);
  const pairs = [];
  for (let y = 2; y < 48; y += 3) {
    for (let x = 2; x < 48; x += 3) {
      if (terrain.get(x, y) === 1 && matrix.get(x, y) === 0) continue;
      const found = PathFinder.search(start, new RoomPosition(x, y, roomName), options);
      pairs.push({ x, y, ours: field.get(x, y), theirs: found.incomplete ? null : found.cost });
    }
  }
  return pairs;
}

/** Lets PathFinder walk over a transform, so that a step costs the distance to the nearest wall. */
function walkOnTransform(entry, roomName, from, to) {
  const field = require(entry).distanceTransform(Game.map.getRoomTerrain(roomName));
  const matrix = field.toCostMatrix();
  const { path, cost, incomplete } = PathFinder.search(
    new RoomPosition(from.x, from.y, roomName),
    { pos: new RoomPosition(to.x, to.y, roomName), range: 1 },
    { maxRooms: 1, maxOps: 10000, roomCallback: () => matrix },
  );
  const copy = PathFinder.CostMatrix.deserialize(matrix.serialize());
  return {
    cost,
    incomplete,
    isTheGames: matrix instanceof PathFinder.CostMatrix,
    distances: path.map(({ x, y }) => field.get(x, y)),
    copied: path.map(({ x, y }) => copy.get(x, y)),
  };
}

describe("distances in the official engine", { timeout: 300_000 }, () => {
  let server, bot;

  before(async () => {
    server = await startServer({ rooms });
    bot = await server.addBot({ room: rooms[0].name, modules: bundles(...ENTRIES) });
  });
  after(() => server?.stop());

  for (const entry of ENTRIES) {
    for (const [kind, costs] of Object.entries({
      steps: { plain: 1, swamp: 1 },
      "plains and swamps": { plain: 1, swamp: 5 },
      "roads, tunnels and obstacles": { plain: 2, swamp: 10, withMatrix: true },
    })) {
      it(`${entry}: distanceMap agrees with PathFinder on ${kind}`, async () => {
        for (const { name, controller } of rooms) {
          const pairs = await bot.run(compareCosts, entry, name, controller, costs);
          assert(pairs.filter(({ theirs }) => theirs > 0).length > 50);
          assert.deepEqual(
            pairs.filter(({ ours, theirs }) => ours !== theirs),
            [],
          );
        }
      });
    }

    it(`${entry}: PathFinder takes its costs from toCostMatrix()`, async () => {
      for (const { name, controller, sources } of rooms) {
        const walk = await bot.run(walkOnTransform, entry, name, controller, sources[0]);
        assert(walk.isTheGames && !walk.incomplete && walk.distances.length > 0);
        assert.equal(
          walk.cost,
          walk.distances.reduce((sum, distance) => sum + distance),
        );
        assert.deepEqual(walk.copied, walk.distances);
      }
    });
  }
});
