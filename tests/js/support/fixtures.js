const rooms = require("../../fixtures/rooms.json");
const { allTiles, range, square, tilesOf } = require("./tiles");

const ROOM = { width: 50, height: 50 };
const MIDDLE = { x: 25, y: 25 };
const ROOM_TILES = allTiles(ROOM);

function isWallIn(room) {
  return ({ x, y }) => Number(room.terrain[y * ROOM.width + x]) % 2 === 1;
}

/** The open 5×5 square nearest to the middle of the room, as a region. */
function baseRegion(room) {
  const isWall = isWallIn(room);
  const middle = tilesOf(square(MIDDLE, 17))
    .sort((a, b) => range(a, MIDDLE) - range(b, MIDDLE))
    .find((tile) => !tilesOf(square(tile, 2)).some(isWall));
  return square(middle, 2);
}

/** A request that the oracles read too: a base in the room, with tile sets as lists. */
function baseRequest(room) {
  return {
    ...ROOM,
    isWall: ROOM_TILES.filter(isWallIn(room)),
    isCenter: tilesOf(baseRegion(room)),
  };
}

module.exports = { MIDDLE, ROOM, ROOM_TILES, baseRegion, baseRequest, isWallIn, rooms };
