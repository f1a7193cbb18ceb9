const fc = require("fast-check");
const { allTiles, tilesOf } = require("./tiles");

const SEED = 20_500;

const between = (min, max) => fc.noBias(fc.integer({ min, max }));

function perTile({ width, height }, value) {
  return fc.array(value, { minLength: width * height, maxLength: width * height });
}

/** A tile at least `margin` from the border, or as far from it as the grid allows. */
function tileIn({ width, height }, margin) {
  const along = (length) => {
    const gap = Math.min(margin, (length - 1) >> 1);
    return between(gap, length - 1 - gap);
  };
  return fc.record({ x: along(width), y: along(height) }, { noNullPrototype: true });
}

function tilesIn(size, margin, maxLength) {
  return fc.array(tileIn(size, margin), { minLength: 1, maxLength });
}

/** Scattered walls, with most of the border closed so that there is room to build. */
function wallsIn(size) {
  const inner = tilesOf({ left: 1, top: 1, right: size.width - 2, bottom: size.height - 2 });
  const isInner = new Set(inner.map(({ x, y }) => y * size.width + x));
  return fc
    .tuple(perTile(size, between(0, 99)), between(0, 40))
    .map(([rolls, density]) =>
      allTiles(size).filter((_, i) => rolls[i] < (isInner.has(i) ? density : 85)),
    );
}

/** Each option of a cut, as a function from the grid's size to the fields that it adds. */
const OPTIONS = {
  weights: (size) => ({ weights: perTile(size, between(1, 9)) }),
  "extreme weights": (size) => ({
    weights: perTile(size, fc.noBias(fc.constantFrom(1, 2, 100, 253, 254, 254, 255, Infinity))),
  }),
  "free walls": (size) => ({ weights: perTile(size, between(0, 2)) }),
  rewards: (size) => ({
    rewards: fc.array(fc.record({ tiles: tilesIn(size, 1, 2), worth: between(1, 8) }), {
      minLength: 1,
      maxLength: 3,
    }),
  }),
  padding: () => ({ padding: between(0, 2) }),
  closestTo: () => ({ closestTo: fc.constantFrom("exits", "center") }),
  exits: (size) => ({ exits: tilesIn(size, 0, 4) }),
  neighbors: () => ({ neighbors: fc.constantFrom(4, 8) }),
};

/** Requests on grids with sides from `min` to `max`, with the named `OPTIONS`. */
function cutRequests({ min, max }, optionNames = []) {
  return fc
    .record({ width: between(min, max), height: between(min, max) })
    .chain((size) =>
      fc.record({
        width: fc.constant(size.width),
        height: fc.constant(size.height),
        isWall: wallsIn(size),
        isCenter: tilesIn(size, optionNames.includes("padding") ? 5 : 3, 3),
        ...Object.assign({}, ...optionNames.map((name) => OPTIONS[name](size))),
      }),
    )
    .map((request) => {
      const [{ x, y }] = request.isCenter;
      return { ...request, isWall: request.isWall.filter((wall) => wall.x !== x || wall.y !== y) };
    });
}

/** With FUZZ_SECONDS set, a property runs for that long on a new seed, and not `numRuns` times. */
function assertProperty(property, numRuns) {
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  const long = { numRuns: 1e9, interruptAfterTimeLimit: 1000 * seconds };
  fc.assert(property, seconds > 0 ? long : { seed: SEED, numRuns, endOnFailure: true });
}

/**
 * Runs a seeded property. `check` returns whether its case was a telling one, and a run with few
 * of those fails, so that a drifting generator cannot make a property hold for want of cases.
 */
function forAll(arbitrary, numRuns, check) {
  let telling = 0;
  const property = fc.property(arbitrary, (value) => {
    if (check(value)) telling++;
  });
  assertProperty(property, numRuns);
  expect(telling).toBeGreaterThan(numRuns / 5);
}

module.exports = {
  OPTION_NAMES: Object.keys(OPTIONS),
  assertProperty,
  between,
  cutRequests,
  forAll,
  perTile,
  tileIn,
  tilesIn,
};
