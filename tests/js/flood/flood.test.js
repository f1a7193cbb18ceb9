const { flood, Grid, minCutWall } = require("screeps-bastion");
const { forAll } = require("../support/arbitraries");
const { expectFailure, thrownBy } = require("../support/expectations");
const { loadInSandbox, WATCH_WASM } = require("../support/sandbox");
const { areNeighbors, isWalk, key, plainDistances, scenes } = require("./scenes");

const ORIGIN = { x: 0, y: 0 };
const cellsOf = (builder) => Array.from(builder, ([cell]) => key(cell));
const avoiding = (isWall) => (cell) => !isWall(cell);

/** Each gives a flood and the steps that it allows. */
const FORMS = {
  select: (s, origins) => [flood(origins, s.options).select(s.canStep), s.canStep],
  "an isWall callback": (s, origins) => [
    flood(origins, { ...s.options, isWall: s.isWall }),
    avoiding(s.isWall),
  ],
  "a mask": (s, origins) => [flood(origins, { ...s.options, isWall: s.mask }), avoiding(s.isWall)],
  "a terrain string and a Grid": (s, origins) => {
    const grid = new Grid(s.options.width, s.options.height);
    const cut = s.tiles.filter((cell) => cell.x > 0 && !s.canStep(cell, s.to));
    for (const cell of cut) grid.breakCells(cell, "west");
    const isCut = (a, b) => a.y === b.y && a.x === b.x + 1 && cut.some((c) => key(c) === key(a));
    return [
      flood(origins, { ...s.options, isWall: s.mask.join("") }).select(grid),
      (cell, parent) => !s.isWall(cell) && !isCut(cell, parent) && !isCut(parent, cell),
    ];
  },
};

describe.each(Object.entries(FORMS))("a flood with %s", (_, make) => {
  test("yields the plain distances in order, and its shorthands agree", () => {
    forAll(scenes, 120, (scene) => {
      const origins = [scene.from, scene.tiles[0]];
      const [builder, canStep] = make(scene, origins);
      const expected = plainDistances(scene, origins, canStep);
      const visits = Array.from(builder, ([cell, value]) => [key(cell), value]);
      expect(visits.map(([, value]) => value)).toEqual([...expected.values()]);
      expect(new Map(visits)).toEqual(expected);

      const [field, parents] = [builder.distances(), builder.parents()];
      const steps = scene.tiles.map((cell) => expected.get(key(cell)) ?? Infinity);
      expect(scene.tiles.map(({ x, y }) => field.get(x, y))).toEqual(steps);
      const stepsByParent = scene.tiles.map((cell) => {
        const parent = parents.get(cell.x, cell.y);
        if (!parent) return parent === null ? 0 : Infinity;
        return isWalk([parent, cell], scene, canStep) && expected.get(key(parent)) + 1;
      });
      expect(stepsByParent).toEqual(steps);

      const path = builder.pathTo(scene.to);
      expect(path ? path.length - 1 : undefined).toBe(expected.get(key(scene.to)));
      if (!path) return false;
      expect(origins).toContainEqual(path[0]);
      expect(path.at(-1)).toEqual(scene.to);
      expect(isWalk(path, scene, canStep)).toBe(true);
      return path.length > 2;
    });
  });
});

describe("randomness", () => {
  test.each([0.3, 1])("%d reaches each cell once, after its parent", (randomness) => {
    forAll(scenes, 100, (scene) => {
      const builder = FORMS.select(scene, scene.from)[0].randomness(randomness, 7);
      const order = cellsOf(builder);
      const expected = plainDistances(scene, [scene.from], scene.canStep);
      expect([...order].sort()).toEqual([...expected.keys()].sort());
      const field = builder.distances();
      for (const [cell, trail] of builder.initialValue([]).nextValue((at, way) => [...way, at])) {
        expect(builder.pathTo(cell)).toEqual([...trail, cell]);
        expect(field.get(cell.x, cell.y)).toBe(trail.length);
        if (trail.length === 0) continue;
        expect(areNeighbors(cell, trail.at(-1), scene.options.neighbors)).toBe(true);
        expect(order.indexOf(key(trail.at(-1)))).toBeLessThan(order.indexOf(key(cell)));
      }
      return order.length > 5;
    });
  });

  test("follows the seed, and is breadth first at 0", () => {
    const plain = flood(ORIGIN, { size: 8 });
    const orders = [0, 1, 1, 2 ** 32, -1].map((seed) => cellsOf(plain.randomness(1, seed)).join());
    expect(orders[1]).toBe(orders[2]);
    expect(new Set(orders).size).toBe(4);
    expect(cellsOf(plain.randomness(0, 5))).toEqual(cellsOf(plain));
  });

  test.each([
    [1, 8],
    [0.5, 4],
  ])("%d lets %d of 8 waiting cells come next", (randomness, count) => {
    const middle = flood({ x: 1, y: 1 }, { size: 3 });
    const seconds = Array.from(
      { length: 99 },
      (_, seed) => cellsOf(middle.randomness(randomness, seed))[1],
    );
    expect(new Set(seconds)).toEqual(new Set(cellsOf(middle).slice(1, 1 + count)));
  });
});

describe("the builder", () => {
  test("is immutable, copies its arguments, and runs many times at once", () => {
    const [origin, options] = [
      { x: 0, y: 0 },
      { width: 4, height: 1 },
    ];
    const base = flood(origin, options);
    origin.x = 3;
    options.width = 1;
    const narrow = base.select(({ x }) => x !== 2).select(({ x }) => x !== 3);
    expect(cellsOf(narrow)).toEqual(["0,0", "1,0"]);
    const doubled = base.initialValue(3).nextValue((_, value) => 2 * value);
    const runs = [base, doubled, base].map((builder) => builder[Symbol.iterator]());
    const values = [0, 1, 2].map(() => runs.map((run) => run.next().value[1]).join());
    expect(values).toEqual(["0,3,0", "1,6,1", "2,12,2"]);
  });

  test.each([
    ["a region, clipped", { left: -5, top: 1, right: 1, bottom: 9 }],
    ["a list with repeats", [{ x: 0, y: 1 }, { pos: { x: 1, y: 1 } }, { x: 0, y: 1 }]],
    ["a callback", ({ x, y }) => y === 1 && x < 2],
    ["a mask", Uint8Array.of(0, 0, 0, 1, 1, 0)],
  ])("takes origins as %s", (_, origins) => {
    const builder = flood(origins, { width: 3, height: 2 });
    expect(cellsOf(builder.select(() => false))).toEqual(["0,1", "1,1"]);
    expect([...builder.distances().values]).toEqual([1, 1, 1, 0, 0, 1]);
  });

  test("reaches nothing from no origin", () => {
    expect(cellsOf(flood([]))).toEqual([]);
    expect(flood([]).distances().get(0, 0)).toBe(Infinity);
    expect(flood([]).pathTo(ORIGIN)).toBeNull();
  });

  test("takes its size from a Grid", () => {
    const grid = new Grid(70, 1);
    grid.breakCells({ x: 67, y: 0 }, "west");
    const far = { x: 69, y: 0 };
    for (const builder of [flood(far).select(grid), flood(far, { isWall: grid })]) {
      expect(cellsOf(builder)).toEqual(["69,0", "68,0", "67,0"]);
      expect(builder.pathTo(ORIGIN)).toBeNull();
    }
  });

  test("lets callbacks change their cells, call the package and throw", () => {
    const meddling = flood(ORIGIN, { size: 3 }).select((cell, parent) => {
      cell.x = parent.y = 99;
      return minCutWall([], { x: 25, y: 25 }).length === 8;
    });
    expect(cellsOf(meddling)).toEqual(cellsOf(flood(ORIGIN, { size: 3 })));
    const error = new Error("mine");
    const failing = flood(ORIGIN).select(() => {
      throw error;
    });
    expect(thrownBy(() => failing.distances())).toBe(error);
  });

  test.each([
    [() => flood({ x: -1, y: 0 }), /origins is \(-1, 0\).* 50 by 50/],
    [() => flood([ORIGIN, { x: 5, y: 0 }], { size: 5 }), /origins\[1\]/],
    [() => [...flood({ x: 50, y: 0 })], /50 by 50/],
    [() => flood("here"), /origins must be/],
    [() => flood(ORIGIN, { walls: [] }), /"walls"/],
    [() => flood(ORIGIN, { neighbors: 6 }), /neighbors/],
    [() => [...flood(ORIGIN, { isWall: null })], /isWall/],
    [() => [...flood(ORIGIN, { size: 9 }).select(new Grid(3, 3))], /3 by 3/],
    [() => flood(ORIGIN).select([]), /select/],
    [() => flood(ORIGIN).nextValue(1), /nextValue/],
    [() => flood(ORIGIN).randomness(NaN), /randomness/],
    [() => flood(ORIGIN).randomness(1, 0.5), /seed/],
    [() => flood(ORIGIN).pathTo({ x: 0, y: 50 }), /position/],
    [() => flood(ORIGIN).parents().get(50, 0), /\(50, 0\)/],
  ])("refuses %s", (call, cause) => {
    expectFailure(call, "INVALID_INPUT", cause);
  });
});

describe("cost", () => {
  test("stopping early asks only about the tiles touched, each once", () => {
    const isWall = jest.fn(({ x }) => x === 501);
    const builder = flood({ x: 500, y: 500 }, { size: 1024, isWall });
    const run = builder[Symbol.iterator]();
    run.next();
    expect(isWall).not.toHaveBeenCalled();
    while (run.next().value[1] < 3);
    const asked = isWall.mock.calls.map(([cell]) => key(cell));
    expect(new Set(asked).size).toBe(asked.length);
    expect(asked.length).toBeLessThanOrEqual(7 * 7);
    isWall.mockClear();
    expect(builder.pathTo({ x: 498, y: 500 })).toHaveLength(3);
    expect(isWall.mock.calls.length).toBeLessThanOrEqual(5 * 5);
  });

  test("stopping early allocates a few rows, and only a plain shorthand loads WebAssembly", () => {
    const countBytes = `var bytes = 0;
      Uint8Array = new Proxy(Uint8Array, { construct(Type, args) {
        const array = new Type(...args);
        bytes += array.length;
        return array;
      } });`;
    const { run } = loadInSandbox("screeps-bastion-walls.js", WATCH_WASM + countBytes);
    run("bytes = 0; var big = bastion.flood({ x: 500, y: 500 }, { size: 1024 })");
    run("for (const [, steps] of big) if (steps === 3) break;");
    expect(run("[bytes, made.Instance.length].join()")).toBe(`${7 * 1024},0`);
    expect(run("big.distances().get(1023, 0)")).toBe(523);
    expect(run("made.Instance.length")).toBe(1);
  });
});
