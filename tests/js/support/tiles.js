// Reading a global is slow under Jest, and these run for every tile.
const { abs, floor, max } = Math;

/** Every tile of a grid, sorted by y, then x. */
function allTiles({ width, height }) {
  return Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: floor(i / width),
  }));
}

function range(a, b) {
  return max(abs(a.x - b.x), abs(a.y - b.y));
}

function sortTiles(tiles) {
  return [...tiles].sort((a, b) => a.y - b.y || a.x - b.x);
}

function toMask(tiles, { width, height }) {
  const mask = new Uint8Array(width * height);
  for (const { x, y } of tiles) mask[y * width + x] = 1;
  return mask;
}

function square({ x, y }, radius) {
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

function tilesOf({ left, top, right, bottom }) {
  return allTiles({ width: right - left + 1, height: bottom - top + 1 }).map(({ x, y }) => ({
    x: left + x,
    y: top + y,
  }));
}

/** The tiles at exactly `radius` from `middle`. */
function ring(middle, radius) {
  return tilesOf(square(middle, radius)).filter((tile) => range(tile, middle) === radius);
}

/** The step of each of the game's directions, from `TOP` on. */
const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

module.exports = { STEPS, allTiles, range, ring, sortTiles, square, tilesOf, toMask };
