const fc = require("fast-check");
const { allTiles } = require("../support/tiles");

const { abs, max } = Math;
const between = (min, most) => fc.noBias(fc.integer({ min, max: most }));
const key = ({ x, y }) => `${x},${y}`;

/** Small grids with walls, one-way steps and two positions, with 4 and with 8 neighbors. */
const scenes = fc
  .tuple(between(1, 9), between(1, 9), fc.constantFrom(4, 8), between(0, 40))
  .chain(([width, height, neighbors, density]) => {
    const length = width * height;
    const rolls = fc.array(between(0, 99), { minLength: length, maxLength: length });
    const tiles = allTiles({ width, height });
    const tile = between(0, length - 1).map((index) => tiles[index]);
    return fc.tuple(rolls, tile, tile).map(([roll, from, to]) => {
      const rollAt = ({ x, y }) => roll[y * width + x];
      const isWall = (cell) => rollAt(cell) < density;
      return {
        options: { width, height, neighbors },
        tiles,
        from,
        to,
        isWall,
        mask: Uint8Array.from(tiles, isWall),
        canStep: (cell, parent) => !isWall(cell) && (rollAt(cell) + 3 * rollAt(parent)) % 7 !== 0,
      };
    });
  });

function areNeighbors(a, b, neighbors) {
  const [dx, dy] = [abs(a.x - b.x), abs(a.y - b.y)];
  return (neighbors === 4 ? dx + dy : max(dx, dy)) === 1;
}

/** Steps by key, level by level over all pairs of tiles. */
function plainDistances({ tiles, options }, origins, canStep) {
  const steps = new Map(origins.map((origin) => [key(origin), 0]));
  for (let level = origins, depth = 1; level.length > 0; depth++) {
    const last = level;
    const isEntered = (cell) =>
      last.some((from) => areNeighbors(cell, from, options.neighbors) && canStep(cell, from));
    level = tiles.filter((cell) => !steps.has(key(cell)) && isEntered(cell));
    for (const cell of level) steps.set(key(cell), depth);
  }
  return steps;
}

function isWalk(path, { options }, canStep) {
  const isStep = (cell, from) => areNeighbors(cell, from, options.neighbors) && canStep(cell, from);
  return path.slice(1).every((cell, index) => isStep(cell, path[index]));
}

module.exports = { areNeighbors, isWalk, key, plainDistances, scenes };
