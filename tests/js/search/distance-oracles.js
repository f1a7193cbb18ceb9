// Searches by their definitions. A scene is {width, height, neighbors, walls, costs?, broken?}:
// `walls` and `costs` have an entry a tile, and `broken` lists thin walls as {cell, direction}.
const { allTiles, range } = require("../support/tiles");

const { abs, min } = Math;
/** The game's directions 1 to 8, at index 0 to 7. */
const STEPS = [0, 1, 1, 1, 0, -1, -1, -1].map((x, i, xs) => ({ x, y: xs[(i + 6) % 8] }));
const METRICS = { chebyshev: range, manhattan: (a, b) => abs(a.x - b.x) + abs(a.y - b.y) };

const indexOf = ({ width }, { x, y }) => y * width + x;
const isOn = ({ width, height }, { x, y }) => x >= 0 && y >= 0 && x < width && y < height;
const isSame = (a, b) => a.x === b.x && a.y === b.y;

function endsOf({ cell, direction }) {
  const step = STEPS[direction - 1];
  return [cell, { x: cell.x + step.x, y: cell.y + step.y }];
}

/** What it costs to go from one tile to another in one step; `Infinity` where one cannot. */
function stepCost(scene, from, to) {
  const metric = scene.neighbors === 4 ? METRICS.manhattan : range;
  if (!isOn(scene, to) || metric(from, to) !== 1 || scene.walls[indexOf(scene, to)])
    return Infinity;
  const joins = ([a, b]) =>
    (isSame(a, from) && isSame(b, to)) || (isSame(b, from) && isSame(a, to));
  if (scene.broken?.map(endsOf).some(joins)) return Infinity;
  const cost = scene.costs?.[indexOf(scene, to)] ?? 1;
  return cost === 255 ? Infinity : cost;
}

function pathCost(scene, path) {
  return path.slice(1).reduce((sum, to, i) => sum + stepCost(scene, path[i], to), 0);
}

/** Relaxes steps until none improves a distance. */
function leastCosts(scene, origins) {
  const distances = scene.walls.map(() => Infinity);
  for (const origin of origins) distances[indexOf(scene, origin)] = 0;
  const improved = [...origins];
  for (const from of improved) {
    for (const step of STEPS) {
      const to = { x: from.x + step.x, y: from.y + step.y };
      const distance = distances[indexOf(scene, from)] + stepCost(scene, from, to);
      if (!(distance < distances[indexOf(scene, to)])) continue;
      distances[indexOf(scene, to)] = distance;
      improved.push(to);
    }
  }
  return distances;
}

function wallDistances(scene, metric = "chebyshev") {
  const measure = METRICS[metric];
  const tiles = allTiles(scene);
  const walls = tiles.filter((_, i) => scene.walls[i]);
  const besideThinWalls = (scene.broken ?? [])
    .map(endsOf)
    .filter((ends) => measure(...ends) === 1)
    .flat();
  return tiles.map((tile) => {
    let least = min(tile.x + 1, tile.y + 1, scene.width - tile.x, scene.height - tile.y);
    for (const wall of walls) least = min(least, measure(tile, wall));
    for (const beside of besideThinWalls) least = min(least, measure(tile, beside) + 1);
    return least;
  });
}

/** A field's distances in reading order, to compare with the oracles. */
const distancesOf = (field) => allTiles(field).map(({ x, y }) => field.get(x, y));

module.exports = { distancesOf, endsOf, indexOf, isOn, leastCosts, pathCost, wallDistances };
