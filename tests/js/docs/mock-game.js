const rooms = require("../../fixtures/rooms.json");
const { CostMatrix, RoomPosition, Terrain } = require("../support/game-mocks");
const { allTiles, range } = require("../support/tiles");

const CONSTANTS = {
  OK: 0,
  TERRAIN_MASK_WALL: 1,
  TERRAIN_MASK_SWAMP: 2,
  FIND_EXIT: 10,
  FIND_SOURCES: 105,
  STRUCTURE_EXTENSION: "extension",
  STRUCTURE_RAMPART: "rampart",
  STRUCTURE_ROAD: "road",
  ...Object.fromEntries(
    ["TOP", "TOP_RIGHT", "RIGHT", "BOTTOM_RIGHT", "BOTTOM", "BOTTOM_LEFT", "LEFT", "TOP_LEFT"].map(
      (name, index) => [name, index + 1],
    ),
  ),
};
const MIDDLE = { x: 25, y: 25 };
const TILES = allTiles({ width: 50, height: 50 });

/** A room that is open around its middle, where examples put their base. */
const HOME = rooms.find(({ terrain }) =>
  TILES.every((tile, i) => range(tile, MIDDLE) > 3 || terrain[i] % 2 === 0),
);

const positionOf = ({ x, y }) => new RoomPosition(x, y);

/**
 * The globals of a game in which the player has the room W1N1 with the spawn Spawn1. The room's
 * `sites` lists the construction sites that were asked for.
 */
function mockGame({ terrain, controller, sources } = HOME, spawnAt = MIDDLE) {
  const exits = TILES.filter(
    ({ x, y }, i) => (x % 49 === 0 || y % 49 === 0) && terrain[i] % 2 === 0,
  );
  const found = {
    [CONSTANTS.FIND_EXIT]: exits.map(positionOf),
    [CONSTANTS.FIND_SOURCES]: sources.map((source) => ({ pos: positionOf(source) })),
  };
  const room = {
    name: "W1N1",
    memory: {},
    sites: [],
    controller: { pos: positionOf(controller) },
    getTerrain: () => new Terrain(terrain),
    find: (type) => found[type],
    createConstructionSite(x, y, structureType) {
      room.sites.push({ x, y, structureType });
      return CONSTANTS.OK;
    },
  };
  return {
    ...CONSTANTS,
    RoomPosition,
    PathFinder: { CostMatrix },
    Memory: { rooms: { W1N1: room.memory } },
    Game: {
      time: 1,
      rooms: { W1N1: room },
      spawns: { Spawn1: { room, pos: positionOf(spawnAt) } },
      map: { getRoomTerrain: room.getTerrain },
    },
  };
}

module.exports = { HOME, mockGame };
