const fs = require("node:fs");
const path = require("node:path");
const { distanceMap, planRoom, unpackPlan } = require("screeps-bastion");
const { mockRoom } = require("../support/live-room");
const { PLANNABLE } = require("../support/plan-rooms");
const { allTiles, range } = require("../support/tiles");
const { HOME, mockGame } = require("./mock-game");
const { examplesOf, runPage } = require("./run-page");

const ROOT = path.join(__dirname, "../../..");
const read = (page) => fs.readFileSync(path.join(ROOT, page), "utf8");
const DOCS = fs
  .readdirSync(path.join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const PAGES = ["README.md", ...DOCS];

test.each(PAGES.filter((page) => examplesOf(read(page)).length > 0))(
  "the examples of %s run and give what they claim",
  (page) => {
    const game = mockGame();
    const spawn = game.Game.spawns.Spawn1;
    // Outside the README, an example may take these for granted.
    const given = { spawn, room: spawn.room, terrain: spawn.room.getTerrain() };
    runPage(read(page), DOCS.includes(page) ? { ...game, ...given } : game);
  },
);

/** The names that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replace(/ /g, "-"),
  );

test.each([...PAGES, "CHANGELOG.md"])("%s links only to files and headings that exist", (page) => {
  const exists = ([, file, anchor]) => {
    const target = file ? path.join(path.dirname(page), file) : page;
    return (
      fs.existsSync(path.join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor))
    );
  };
  const links = [...read(page).matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)];
  expect(links.filter((link) => !exists(link)).map(([text]) => text)).toEqual([]);
});

test.each(["", "/compat", "/formats"])(
  "the API's index links every export of screeps-bastion%s to a page that names it",
  (entry) => {
    const links = new Map(
      Array.from(read("docs/api.md").matchAll(/\[`(\w+)`\]\(([^)#]*)/g), ([, name, file]) => [
        name,
        file || "api.md",
      ]),
    );
    const isLinked = (name) => links.has(name) && read(`docs/${links.get(name)}`).includes(name);
    expect(
      Object.keys(require(`screeps-bastion${entry}`)).filter((name) => !isLinked(name)),
    ).toEqual([]);
  },
);

test("the README lists every page", () => {
  expect(DOCS.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

describe("the runner of examples", () => {
  const run = (...examples) =>
    runPage(examples.map((code) => `\`\`\`js\n${code}\n\`\`\``).join("\ntext\n"), mockGame());

  test("carries names over, and ticks a loop", () => {
    const loop = "module.exports.loop = () => console.log(a);";
    expect(run("const a = 1; // => 1", `[a];\n// => [\n// 1]\n${loop}`).logs).toEqual([1, 1]);
  });

  test.each([
    "1 + 1; // => 3",
    "const a = [1];\n// => [2]",
    "for (const a of [1]) {\n  a; // => 2\n}",
    "// => 1",
    "module.exports.loop = () => missing();",
  ])("fails on %p", (code) => {
    expect(() => run(code)).toThrow();
  });
});

test("the README's loop plans a room over several ticks, and then builds it", () => {
  const [fixture] = PLANNABLE;
  const room = mockRoom(fixture, { level: 2 });
  const placed = jest.spyOn(room, "createConstructionSite");
  const game = { Game: { rooms: { room }, cpu: { getUsed: () => 0 } }, Memory: {} };
  const page = `\`\`\`js\n${examplesOf(read("README.md")).find((code) => code.includes("tendRooms"))}\`\`\``;
  runPage(page, game);
  expect(placed).not.toHaveBeenCalled();
  for (let round = 0; round < 5; round++) runPage(page, game);
  const plan = planRoom(fixture);
  expect(unpackPlan(game.Memory.bastion.rooms[room.name].plan)).toEqual(plan);
  const [{ x, y }] = plan.buildings.spawn;
  expect(placed.mock.calls[0]).toEqual([x, y, "spawn"]);
});

describe("the recipe for ramparts around a spawn", () => {
  const page = `\`\`\`js\n${examplesOf(read("docs/recipes.md")).find((code) => code.includes("planRamparts"))}\`\`\``;
  const exits = mockGame().Game.rooms.W1N1.find(mockGame().FIND_EXIT);
  const openTiles = allTiles({ width: 50, height: 50 }).filter((_, i) => HOME.terrain[i] % 2 === 0);

  function play(room, spawn) {
    const game = mockGame(room, spawn);
    const { logs } = runPage(page, game);
    return { logs, sites: game.Game.rooms.W1N1.sites };
  }

  test.each([3, 4, 10])("seals a spawn at range %i of an exit", (gap) => {
    const spawn = openTiles.find(
      (tile) =>
        range(tile, { x: 25, y: 25 }) < 22 &&
        Math.min(...exits.map((exit) => range(exit, tile))) === gap,
    );
    const { sites } = play(HOME, spawn);
    const walk = (ramparts) => {
      const terrain = Uint8Array.from(HOME.terrain, Number);
      for (const { x, y } of ramparts) terrain[y * 50 + x] = 1;
      return distanceMap(exits, terrain).get(spawn.x, spawn.y);
    };
    expect(walk([])).toBeLessThan(Infinity);
    expect(walk(sites)).toBe(Infinity);
  });

  test("seals what it can around a spawn that is too near an exit", () => {
    const { logs, sites } = play({ ...HOME, terrain: "0".repeat(2500) }, { x: 2, y: 2 });
    expect(logs).toEqual([]);
    expect(sites.length).toBeGreaterThan(0);
  });

  test("says once, not every tick, that there is nothing to seal", () => {
    const terrain = ("000" + "1".repeat(47)).repeat(50);
    const { logs, sites } = play({ ...HOME, terrain }, { x: 2, y: 25 });
    expect([logs.length, sites.length]).toEqual([1, 0]);
  });
});
