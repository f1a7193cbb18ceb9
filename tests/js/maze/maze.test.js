const {
  createExplorer,
  distanceMap,
  exploreMaze,
  findPath,
  minCutWall,
} = require("screeps-bastion");
const { key, plainDistances, scenes } = require("../flood/scenes");
const { forAll } = require("../support/arbitraries");
const { expectFailure, thrownBy } = require("../support/expectations");
const { BUNDLES, loadInSandbox, WATCH_WASM } = require("../support/sandbox");
const { allTiles } = require("../support/tiles");

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** `answerAt(x, y)` is the world. */
function createRobot({ x, y }, answerAt) {
  const robot = { x, y, moves: 0 };
  robot.move = (direction) => {
    const [dx, dy] = STEPS[direction];
    const answer = answerAt(robot.x + dx, robot.y + dy);
    robot.moves++;
    if (answer === "blocked") return answer;
    robot.x += dx;
    robot.y += dy;
    return answer;
  };
  return robot;
}

function drawnRobot(rows) {
  const y = rows.findIndex((row) => row.includes("S"));
  const answers = { ".": "moved", S: "moved", G: "found" };
  return createRobot({ x: rows[y].indexOf("S"), y }, (i, j) => answers[rows[j][i]] ?? "blocked");
}

const ROOM = [" ### ", "#S..#", "#.#G#", " # # "];
const HALL = [" ## ", "#.S#", " ## "];
const optionsOf = ({ width, height }) => ({ width, height, neighbors: 4 });

test("maps all that a plain search reaches, and ends at the start", () => {
  forAll(scenes, 200, (given) => {
    const scene = { ...given, options: optionsOf(given.options) };
    const { from, to } = scene;
    const steps = plainDistances(scene, [from], (cell) => !scene.isWall(cell));
    const robot = createRobot(from, (x, y) => {
      if (!steps.has(key({ x, y }))) return "blocked";
      return x === to.x && y === to.y ? "found" : "moved";
    });
    const maze = exploreMaze(robot.move);
    const inWorld = ({ x, y }) =>
      key({ x: x - maze.start.x + from.x, y: y - maze.start.y + from.y });
    const open = allTiles(maze).filter((cell) => !maze.isWall(cell));
    expect(new Set(open.map(inWorld))).toEqual(new Set(steps.keys()));
    expect(key(robot)).toBe(key(from));
    expect(robot.moves).toBe(2 * (steps.size - 1) + String(maze).match(/#/g).length);
    if (!steps.has(key(to)) || steps.size === 1) {
      expect(maze.goal).toBeNull();
      return false;
    }
    expect(inWorld(maze.goal)).toBe(key(to));
    const path = findPath(maze.start, maze.goal, maze.isWall, optionsOf(maze));
    expect(path).toHaveLength(steps.get(key(to)) + 1);
    return path.length > 2;
  });
});

test("prints the map and tells how long a flood takes to fill it", () => {
  const maze = exploreMaze(drawnRobot(ROOM).move);
  expect(String(maze)).toBe(ROOM.join("\n"));
  expect(maze).toMatchObject({ width: 5, height: 4, start: { x: 1, y: 1 }, goal: { x: 3, y: 2 } });
  expect(maze.isWall({ x: 6, y: 0 })).toBe(true);
  const fill = distanceMap(maze.goal, maze.isWall, optionsOf(maze));
  expect(fill.farthest()).toEqual({ x: 1, y: 2 });
  expect(fill.get(1, 2)).toBe(4);
});

test("solves a 999 by 999 maze that is one winding corridor", () => {
  const robot = createRobot({ x: 1, y: 1 }, (x, y) => {
    const isInside = x > 0 && y > 0 && x < 998 && y < 998;
    if (!isInside || (y % 2 === 0 && x !== (y % 4 === 2 ? 997 : 1))) return "blocked";
    return x === 997 && y === 997 ? "found" : "moved";
  });
  const maze = exploreMaze(robot.move);
  expect(maze).toMatchObject({ width: 999, height: 999, goal: { x: 997, y: 997 } });
  const path = findPath(maze.start, maze.goal, maze.isWall, optionsOf(maze));
  expect(path.length).toBe(499 * 997 + 498);
}, 60_000);

describe.each([1, -1])("a corridor in direction %d", (sign) => {
  const corridor = (length) =>
    createRobot({ x: 0, y: 0 }, (x, y) =>
      y === 0 && sign * x >= 0 && sign * x < length ? "moved" : "blocked",
    );

  test.each([
    [1022, 1024],
    [1023, 1023],
    [1024, 1024],
  ])("of %d cells gives a map %d wide, which the searches take", (length, width) => {
    const maze = exploreMaze(corridor(length).move);
    expect(maze.width).toBe(width);
    const field = distanceMap(maze.start, maze.isWall, optionsOf(maze));
    expect(field.get(field.farthest().x, 1)).toBe(length - 1);
  });

  test("of 1025 cells is too large", () => {
    expectFailure(() => exploreMaze(corridor(1025).move), "TOO_LARGE", /1024/);
  });
});

test("finds out quickly that a world has no edge", () => {
  const robot = createRobot({ x: 0, y: 0 }, () => "moved");
  expectFailure(() => exploreMaze(robot.move), "TOO_LARGE", /no edge/);
  expect(robot.moves).toBe(1024);
});

test.each([
  ["the way back is blocked", "moved", "blocked"],
  ["a plain cell becomes a goal", "moved", "found"],
  ["a goal becomes a plain cell", "found", "moved"],
])("refuses a robot for which %s", (_, first, second) => {
  const answers = [first, "moved", "blocked", "blocked", "blocked", second];
  const error = expectFailure(
    () => exploreMaze(() => answers.shift()),
    "INVALID_INPUT",
    /contradicts/,
  );
  expect(error.positions).toEqual([{ x: 0, y: -1 }]);
});

test("a robot may call the package, and its errors pass through", () => {
  const robot = drawnRobot(ROOM);
  const maze = exploreMaze((direction) => {
    expect(String(exploreMaze(drawnRobot(HALL).move))).toBe(HALL.join("\n"));
    expect(minCutWall([], { x: 25, y: 25 })).toHaveLength(8);
    return robot.move(direction);
  });
  expect(String(maze)).toBe(ROOM.join("\n"));
  const error = new Error("Aborted(mine)");
  const fail = () => {
    throw error;
  };
  expect(thrownBy(() => exploreMaze(fail))).toBe(error);
  expectFailure(() => exploreMaze(), "INVALID_INPUT", /move must be/);
});

describe("createExplorer", () => {
  test("several work side by side", () => {
    const scouts = [ROOM, HALL].map((rows) => [createExplorer(), drawnRobot(rows), rows]);
    while (scouts.some(([explorer]) => !explorer.done)) {
      for (const [explorer, robot] of scouts) {
        const direction = explorer.next();
        if (direction !== null) explorer.report(robot.move(direction));
      }
    }
    for (const [explorer, , rows] of scouts) expect(String(explorer.maze())).toBe(rows.join("\n"));
  });

  test("a call out of turn or a refused answer loses nothing", () => {
    const [explorer, robot] = [createExplorer(), drawnRobot(HALL)];
    expect(String(explorer.maze())).toBe("   \n S \n   ");
    while (!explorer.done) {
      expectFailure(() => explorer.report("moved"), "INVALID_INPUT", /next\(\)/);
      const direction = explorer.next();
      expectFailure(() => explorer.next(), "INVALID_INPUT", direction);
      expectFailure(() => explorer.report(true), "INVALID_INPUT", /"blocked"/);
      if (direction === "east" && robot.x === 1) {
        expectFailure(() => explorer.report("blocked"), "INVALID_INPUT", /contradicts/);
      }
      explorer.report(robot.move(explorer.pending));
    }
    expect(String(explorer.maze())).toBe(HALL.join("\n"));
  });
});

describe.each(BUNDLES)("%s", (bundle) => {
  const WORLD = `var x = 0, y = 0, steps = ${JSON.stringify(STEPS)};
    function move(direction) {
      const [dx, dy] = steps[direction];
      if (Math.abs(x + dx) > side || Math.abs(y + dy) > side) return "blocked";
      x += dx;
      y += dy;
      return "moved";
    }`;

  test("a finished run hands its instance on", () => {
    const { run } = loadInSandbox(bundle, `${WATCH_WASM} ${WORLD}`);
    run("var side = 2; for (let i = 0; i < 3; i++) bastion.exploreMaze(move);");
    run("bastion.explainCut([], { x: 25, y: 25 })");
    expect(run("made.Instance.length")).toBe(1);
  });

  test("after a CPU timeout an explorer maps rightly or throws", () => {
    const { run } = loadInSandbox(bundle, WORLD);
    const loop = "while ((way = explorer.next())) explorer.report(move(way));";
    for (let timeout = 1; timeout <= 6; timeout++) {
      run("var side = 150, way, explorer = bastion.createExplorer(); x = y = 0;");
      const error = thrownBy(() => run(`${loop} for (;;);`, { timeout }));
      expect(error.code).toBe("ERR_SCRIPT_EXECUTION_TIMEOUT");
      const outcome = run(`try {
        ${loop}
        [x, y, explorer.maze().width, String(explorer.maze()).split(".").length].join();
      } catch (error) { error.code }`);
      expect([`0,0,303,${301 * 301}`, "INVALID_INPUT"]).toContain(outcome);
    }
    expect(run("side = 1; x = y = 0; bastion.exploreMaze(move).width")).toBe(5);
  });
});
