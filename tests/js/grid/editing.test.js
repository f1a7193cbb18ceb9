const fc = require("fast-check");
const { Grid } = require("screeps-bastion");
const legacy = require("screeps-bastion/legacy");
const { forAll } = require("../support/arbitraries");
const { expectFailure } = require("../support/expectations");
const { STEPS, between, brokenBy, brokenIn, drawings, line, reversed } = require("./oracle");

const CELL = { x: 2, y: 2 };

describe("breaking", () => {
  test.each(Object.keys(STEPS).map((name, index) => [name, index + 1]))(
    "breakCells cuts one link both ways, to the %s or %i",
    (name, constant) => {
      const [x, y] = STEPS[name];
      const back = Object.keys(STEPS)[(constant + 3) % 8];
      const expected = [`2,2 ${name}`, `${2 + x},${2 + y} ${back}`].sort();
      expect(brokenIn(new Grid(5).breakCells(CELL, name)).sort()).toEqual(expected);
      expect(brokenIn(new Grid(5).breakCells({ pos: CELL }, constant)).sort()).toEqual(expected);
    },
  );

  test("no link leads off the grid or wraps around it", () => {
    const grid = new Grid(3).breakCells({ x: 2, y: 1 }, "east");
    expect(brokenIn(grid)).toEqual([]);
    expect(grid.isLinked({ x: 0, y: 0 }, "north")).toBe(false);
  });

  test("breakPoint cuts the two diagonals through a point, of which the outline has none", () => {
    expect(brokenIn(new Grid(5).breakPoint(CELL))).toEqual([
      "1,1 southeast",
      "2,1 southwest",
      "1,2 northeast",
      "2,2 northwest",
    ]);
    const grid = new Grid(5).breakPoint({ x: 5, y: 2 }).breakPoint({ x: 0, y: 0 });
    expect(brokenIn(grid)).toEqual([]);
  });

  test.each([
    ["SIMD", Grid],
    ["legacy", legacy.Grid],
  ])("lines cut what they cross or touch, in either direction (%s)", (_, Flavour) => {
    forAll(drawings(1, 12), 100, ({ width, height, lines }) => {
      const expected = brokenBy({ width, height }, lines);
      expect(brokenIn(new Flavour(width, height).breakLines(lines))).toEqual(expected);
      expect(brokenIn(new Flavour(width, height).setLines(lines.map(reversed)))).toEqual(expected);
      return expected.length > 0;
    });
  });

  test("a line from far away is clipped", () => {
    const far = 2 ** 31 - 1;
    const grid = new Grid(6).breakLines([line(-far, -far, far, far), line(far, -far, far, far)]);
    expect(brokenIn(grid)).toEqual(brokenBy(grid, [line(0, 0, 6, 6)]));
  });

  test("lines are copied on the way in and out", () => {
    const given = line(1, 1, 4, 1);
    const grid = new Grid(5).breakLines([given]);
    given.p1.x = 0;
    grid.lines[0].p2.x = 0;
    expect(grid.lines).toEqual([line(1, 1, 4, 1)]);
  });
});

describe("erasing", () => {
  test("eraseLines leaves the other lines whole", () => {
    forAll(drawings(3, 10), 100, ({ width, height, lines }) => {
      const [first, ...rest] = lines;
      const grid = new Grid(width, height).breakLines(lines);
      const before = brokenIn(grid);
      expect(brokenIn(grid.eraseLines([reversed(first)]))).toEqual(brokenBy(grid, rest));
      expect(grid.lines).toEqual(rest);
      expect(brokenIn(grid.breakLines([first]))).toEqual(before);
      return brokenBy(grid, rest).length < before.length;
    });
  });

  test("eraseLines takes one equal line, and never a part of another", () => {
    const [long, short] = [line(0, 2, 6, 2), line(1, 2, 3, 2)];
    const grid = new Grid(6).breakLines([long, short, short]);
    expect(grid.eraseLines([short]).lines).toEqual([long, short]);
    expect(grid.eraseLines([short, short]).lines).toEqual([long]);
    expect(brokenIn(grid)).toEqual(brokenBy(grid, [long]));
  });

  test("single breaks outlast the lines over them, until clear", () => {
    const singles = () => new Grid(6).breakCells(CELL, "north").breakPoint({ x: 4, y: 2 });
    const over = [line(0, 2, 6, 2)];
    const expected = brokenIn(singles());
    expect(brokenIn(singles().breakLines(over).eraseLines(over))).toEqual(expected);
    expect(brokenIn(singles().breakLines(over).setLines([]))).toEqual(expected);
    expect(brokenIn(singles().breakLines(over).eraseAlong(over))).toEqual(expected);
    expect(brokenIn(singles().breakLines(over).clear())).toEqual([]);
  });

  test.each([
    ["splits", line(0, 0, 8, 4), line(4, 2, 2, 1), [line(0, 0, 2, 1), line(4, 2, 8, 4)]],
    ["shortens", line(3, 8, 3, 0), line(3, 5, 3, 20), [line(3, 5, 3, 0)]],
    ["removes", line(2, 2, 4, 2), line(0, 2, 9, 2), []],
    ["removes a point", line(2, 2, 2, 2), line(0, 0, 5, 5), []],
    ["spares a crossing line", line(0, 4, 4, 0), line(0, 0, 4, 4), [line(0, 4, 4, 0)]],
    ["spares a parallel line", line(1, 0, 4, 3), line(0, 0, 4, 4), [line(1, 0, 4, 3)]],
    ["spares a line that it continues", line(0, 1, 3, 1), line(3, 1, 6, 1), [line(0, 1, 3, 1)]],
  ])("eraseAlong %s", (_, drawn, eraser, left) => {
    const grid = new Grid(9).breakLines([drawn]).eraseAlong([eraser]);
    expect(grid.lines).toEqual(left);
    expect(brokenIn(grid)).toEqual(brokenBy(grid, left));
  });

  test("eraseRegion cuts lines back, and takes the single breaks in and on the region", () => {
    const grid = new Grid(9).breakLines([line(0, 3, 9, 3), line(0, 0, 8, 4), line(0, 7, 9, 7)]);
    grid.breakCells({ x: 3, y: 2 }, "west").breakPoint({ x: 5, y: 4 }).breakPoint({ x: 6, y: 5 });
    grid.eraseRegion({ left: 3, top: 2, right: 4, bottom: 3 });
    const left = [
      [0, 3, 3, 3],
      [5, 3, 9, 3],
      [0, 0, 4, 2],
      [6, 3, 8, 4],
      [0, 7, 9, 7],
    ].map((ends) => line(...ends));
    expect(grid.lines).toEqual(left);
    expect(brokenIn(grid)).toEqual(brokenBy(grid, [...left, line(6, 5, 6, 5)]));
  });

  test("eraseRegion links all cells of the region, and breaks nothing new", () => {
    forAll(fc.tuple(drawings(4, 12), between(1, 3)), 100, ([drawing, side]) => {
      const { x: left, y: top } = drawing.middle;
      const grid = new Grid(drawing.width, drawing.height).breakLines(drawing.lines);
      const before = brokenIn(grid);
      const after = brokenIn(
        grid.eraseRegion({ left, top, right: left + side, bottom: top + side }),
      );
      const isInside = (link) => {
        const [x, y, name] = link.split(/[, ]/);
        const ends = [+x - left, +y - top, +x + STEPS[name][0] - left, +y + STEPS[name][1] - top];
        return ends.every((offset) => offset >= 0 && offset <= side);
      };
      expect(after.filter((link) => isInside(link) || !before.includes(link))).toEqual([]);
      return before.some(isInside);
    });
  });
});

describe("bad input", () => {
  const good = line(0, 3, 5, 3);

  test.each([
    [(grid) => grid.breakCells({ x: 5, y: 0 }, 1), /cell is \(5, 0\)/],
    [(grid) => grid.breakCells(CELL, "up"), /direction must be north/],
    [(grid) => grid.breakCells(CELL, 0), /direction/],
    [(grid) => grid.isLinked(CELL, 9), /direction/],
    [(grid) => grid.breakPoint({ x: 6, y: 0 }), /point\.x/],
    [(grid) => grid.breakLines(good), /lines must be a list/],
    [(grid) => grid.breakLines([line(1, 0, 1, 5), line(0, 0.5, 1, 1)]), /lines\[1\]\.p1\.y/],
    [(grid) => grid.breakLines([line(0, 0, 2 ** 31, 1)]), /lines\[0\]\.p2\.x/],
    [(grid) => grid.eraseLines([good, null]), /lines\[1\]/],
    [(grid) => grid.eraseAlong([good, {}]), /lines\[1\]\.p1/],
    [(grid) => grid.setLines(new Array(1)), /lines\[0\]/],
    [(grid) => grid.eraseRegion({ left: 4, top: 0, right: 0, bottom: 4 }), /inside out/],
  ])("changes nothing: %s", (call, cause) => {
    const grid = new Grid(5).breakLines([good]);
    const before = brokenIn(grid);
    expectFailure(() => call(grid), "INVALID_INPUT", cause);
    expect(brokenIn(grid)).toEqual(before);
    expect(grid.lines).toEqual([good]);
  });

  test("a bad size is refused", () => {
    expectFailure(() => new Grid(0, 5), "INVALID_INPUT", /width/);
    expectFailure(() => new Grid(5, 1025), "TOO_LARGE", /height/);
  });
});
