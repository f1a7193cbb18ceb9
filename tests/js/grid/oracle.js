const fc = require("fast-check");
const { allTiles } = require("../support/tiles");

const STEPS = {
  north: [0, -1],
  northeast: [1, -1],
  east: [1, 0],
  southeast: [1, 1],
  south: [0, 1],
  southwest: [-1, 1],
  west: [-1, 0],
  northwest: [-1, -1],
};

const line = (x1, y1, x2, y2) => ({ p1: { x: x1, y: y1 }, p2: { x: x2, y: y2 } });
const reversed = ({ p1, p2 }) => ({ p1: p2, p2: p1 });

const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const liesOn = (a, b, c) =>
  cross(a, b, c) === 0 && (a.x - c.x) * (b.x - c.x) + (a.y - c.y) * (b.y - c.y) <= 0;

/** The textbook test of two closed segments. Halves of small integers are exact. */
function meets({ p1: a, p2: b }, from, to) {
  const [c, d] = [from, to].map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  if (cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0) return true;
  return liesOn(a, b, c) || liesOn(a, b, d) || liesOn(c, d, a) || liesOn(c, d, b);
}

/** Every link of a grid, from both of its ends. */
function allLinks({ width, height }) {
  return allTiles({ width, height })
    .flatMap((from) =>
      Object.entries(STEPS).map(([direction, [x, y]]) => ({
        from,
        direction,
        to: { x: from.x + x, y: from.y + y },
      })),
    )
    .filter(({ to }) => to.x >= 0 && to.y >= 0 && to.x < width && to.y < height);
}

const show = ({ from, direction }) => `${from.x},${from.y} ${direction}`;

function brokenIn(grid) {
  return allLinks(grid)
    .filter(({ from, direction }) => !grid.isLinked(from, direction))
    .map(show);
}

function brokenBy(size, lines) {
  return allLinks(size)
    .filter(({ from, to }) => lines.some((wall) => meets(wall, from, to)))
    .map(show);
}

/** For each tile's index, the indices that one step leads to. */
function stepsAround({ width, height, lines, neighbors }) {
  const steps = allTiles({ width, height }).map(() => []);
  for (const { from, to } of allLinks({ width, height })) {
    if (neighbors === 4 && from.x !== to.x && from.y !== to.y) continue;
    if (lines.some((wall) => meets(wall, from, to))) continue;
    steps[from.y * width + from.x].push(to.y * width + to.x);
  }
  return steps;
}

const between = (min, max) => fc.noBias(fc.integer({ min, max }));

/** Grids with sides from `min` to `max`, a cell in the middle, and lines that may stick out. */
function drawings(min, max) {
  return fc.tuple(between(min, max), between(min, max)).chain(([width, height]) => {
    const [x, y] = [between(-2, width + 2), between(-2, height + 2)];
    const lines = fc.tuple(x, y, x, y).map((ends) => line(...ends));
    return fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      middle: fc.constant({ x: width >> 1, y: height >> 1 }),
      lines: fc.array(lines, { minLength: 1, maxLength: 5 }),
    });
  });
}

module.exports = { STEPS, between, brokenBy, brokenIn, drawings, line, reversed, stepsAround };
