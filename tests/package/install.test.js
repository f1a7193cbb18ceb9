const { spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const vm = require("node:vm");
const esbuild = require("esbuild");
const manifest = require("../../package.json");
const [ROOM] = require("../fixtures/rooms.json");
const { createProject, pack, publishToGit, run, write } = require("./project");

jest.setTimeout(300_000);

/** The entries that go into the game. */
const ENTRIES = Object.keys(manifest.exports)
  .filter((subpath) => manifest.exports[subpath].import && subpath !== "./formats")
  .map((subpath) => path.posix.join(manifest.name, subpath));

// On open ground, the least cut around one tile is the ring of its neighbours.
const CENTER = "isInRegion({ left: 9, top: 9, right: 9, bottom: 9 })";
const MAIN = { names: "minCutWall, isInRegion", cut: `minCutWall(() => false, ${CENTER})` };
const COMPAT = {
  names: "minCutWalls, isInRegion",
  cut: `minCutWalls({ isWall: () => false, isCenter: ${CENTER} }).map(([x, y]) => ({ x, y }))`,
};
const RING = [8, 9, 10]
  .flatMap((y) => [8, 9, 10].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 9 || y !== 9);

const usageOf = (entry) => (entry.endsWith("/compat") ? COMPAT : MAIN);
const cutOf = (entry) => usageOf(entry).cut;
const importFrom = (entry) => `import { ${usageOf(entry).names} } from "${entry}";`;
const requireFrom = (entry) => `const { ${usageOf(entry).names} } = require("${entry}");`;

let scratch, tarball;
beforeAll(() => {
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bastion-package-")));
  tarball = pack(scratch);
});
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

describe.each([
  ["tarball", () => tarball],
  ["repository", () => publishToGit(path.join(scratch, "origin"))],
])("installed from a %s", (name, locate) => {
  let project;
  beforeAll(() => {
    project = createProject(path.join(scratch, name), locate());
  });

  function cutWith(file, load, entry) {
    write(project, { [file]: `${load(entry)} console.log(JSON.stringify(${cutOf(entry)}));` });
    return JSON.parse(run(project, process.execPath, file));
  }

  test("it brings no other package", () => {
    const installed = fs.readdirSync(path.join(project, "node_modules"));
    expect(installed.filter((folder) => !folder.startsWith("."))).toEqual([manifest.name]);
  });

  test("it has no .wasm file for an upload tool to lose, and no byte for one to re-encode", () => {
    const dist = path.join(project, "node_modules", manifest.name, "dist");
    const files = fs.readdirSync(dist);
    expect(files.filter((file) => file.endsWith(".wasm"))).toEqual([]);
    const isPlainText = (file) =>
      !/[^\t\n -~]/.test(fs.readFileSync(path.join(dist, file), "utf8"));
    const scripts = files.filter((file) => /^screeps-bastion.*\.js$/.test(file));
    expect(scripts).toContain(path.basename(manifest.main));
    expect(scripts.filter((file) => !isPlainText(file))).toEqual([]);
  });

  test.each(ENTRIES)("%s cuts through require", (entry) => {
    expect(cutWith("bot.cjs", requireFrom, entry)).toEqual(RING);
  });

  test.each(ENTRIES)("%s cuts through import", (entry) => {
    expect(cutWith("bot.mjs", importFrom, entry)).toEqual(RING);
  });

  test.each(ENTRIES)("%s is found by a resolver that ignores `exports`", (entry) => {
    expect(cutWith("bot.cjs", requireFrom, `./node_modules/${entry}`)).toEqual(RING);
  });

  test.each([
    ["read.cjs", 'const { readRooms } = require("screeps-bastion/formats");'],
    ["read.mjs", 'import { readRooms } from "screeps-bastion/formats";'],
    ["stub.cjs", 'const { readRooms } = require("./node_modules/screeps-bastion/formats");'],
  ])("%s reads a room with the formats entry", (file, load) => {
    const read = `readRooms(JSON.stringify(${JSON.stringify(ROOM)}))[0]`;
    write(project, { [file]: `${load} console.log(JSON.stringify(${read}));` });
    const { name, sources } = ROOM;
    expect(JSON.parse(run(project, process.execPath, file))).toMatchObject({ name, sources });
  });

  test.each([
    ["cjs", requireFrom(manifest.name), /at minCutWall /],
    ["mjs", importFrom(manifest.name), /at minCutWall /],
    ["js", requireFrom(`./node_modules/${manifest.name}/${manifest.main}`), /fail\.js:1/],
  ])("an uncaught error in a .%s file prints a short trace", (extension, load, frame) => {
    write(project, { [`fail.${extension}`]: `${load} minCutWall(7, 7);` });
    const { stderr } = spawnSync(process.execPath, [`fail.${extension}`], {
      cwd: project,
      encoding: "utf8",
    });
    expect(stderr).toMatch(/BastionError]?: isWall must be/);
    expect(stderr).toMatch(frame);
    expect(stderr.length).toBeLessThan(3000);
  });

  test("bastion plans, checks and surveys", () => {
    const bastion = (...args) => run(project, "node_modules/.bin/bastion", ...args);
    write(project, { "room.json": JSON.stringify(ROOM) });
    expect(bastion("--version")).toBe(`${manifest.version}\n`);
    bastion("plan", "room.json", "--out", "plan.json");
    expect(bastion("check", "plan.json")).toContain(`${ROOM.name}: 0 faults`);
    expect(JSON.parse(bastion("survey", "room.json", "-f", "jsonl")).rating).toBeGreaterThan(0);
  });

  test("bastion serves the playground", async () => {
    const server = spawn("node_modules/.bin/bastion", ["play", "--port", "0"], { cwd: project });
    try {
      const [address] = await Promise.race([once(server.stdout, "data"), once(server, "close")]);
      expect(await (await fetch(String(address))).text()).toContain("<script");
    } finally {
      server.kill();
    }
  });
});

describe("with the TypeScript starter's tools", () => {
  const TOOLS = [
    "typescript@4.0.8",
    "rollup@2.79.2",
    "@rollup/plugin-commonjs@20.0.0",
    "@rollup/plugin-node-resolve@13.3.0",
  ];
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2018",
    lib: ["es2018"],
    types: [],
    moduleResolution: "node",
  };
  let project;
  beforeAll(() => {
    project = createProject(path.join(scratch, "starter"), tarball, ...TOOLS);
  });

  function rollUp(bot) {
    write(project, { "bot.js": bot });
    const plugins = ["--plugin", "node-resolve", "--plugin", "commonjs"];
    const options = ["--format", "cjs", "--file", "main.js", "--failAfterWarnings"];
    run(project, "node_modules/.bin/rollup", "bot.js", ...plugins, ...options);
    return fs.readFileSync(path.join(project, "main.js"), "utf8");
  }

  function bundleWithEsbuild(bot) {
    const stdin = { contents: bot, resolveDir: project };
    return esbuild.buildSync({ stdin, bundle: true, format: "cjs", write: false }).outputFiles[0]
      .text;
  }

  /** Bundles a bot, and runs it where there are only the language's own globals. */
  function cutWithRollup(entry) {
    const code = rollUp(`${importFrom(entry)} export const loop = () => ${cutOf(entry)};`);
    const script = `${code};JSON.stringify(exports.loop())`;
    return JSON.parse(vm.runInNewContext(script, { exports: {}, console: undefined }));
  }

  test.each(ENTRIES)("Rollup 2 bundles %s", (entry) => {
    expect(cutWithRollup(entry)).toEqual(RING);
  });

  describe.each([
    ["Rollup 2", rollUp],
    ["esbuild", bundleWithEsbuild],
  ])("%s leaves out what a bot does not import", (_, bundle) => {
    test.each([
      ["unpackPlan, drawPlan", 40_000],
      ["minCutWall", 190_000],
    ])("%s takes at most %i bytes", (names, most) => {
      const whole = bundle(`export { ${names} } from "${manifest.name}";`);
      const { code } = esbuild.transformSync(whole, { minify: true, format: "cjs" });
      const module = { exports: {} };
      vm.runInNewContext(code, { module, exports: module.exports });
      expect(Object.keys(module.exports).sort()).toEqual(names.split(", ").sort());
      expect(code.length).toBeLessThanOrEqual(most);
    });
  });

  test("Rollup 2 finds the names in a copied CommonJS file", () => {
    const built = path.join(project, "node_modules", manifest.name, manifest.main);
    fs.copyFileSync(built, path.join(project, "copied.js"));
    expect(cutWithRollup("./copied.js")).toEqual(RING);
  });

  test("TypeScript 4 takes Arena's own types, and knows what a partial plan may lack", () => {
    write(project, {
      "arena/bot.ts": `
        import { distanceMap, drawField, isWholePlan, minCutWall, unpackPartialPlan, unpackPlan } from "screeps-bastion";
        interface Position { x: number; y: number }
        declare function getTerrainAt(pos: Position): 0 | 1 | 2;
        declare class CostMatrix { _bits: Uint8Array; set(x: number, y: number, cost: number): void; get(x: number, y: number): number }
        declare class Visual {
          layer: number;
          rect(pos: Position, w: number, h: number, style?: { fill?: string; opacity?: number }): Visual;
          text(text: string, pos: Position, style?: { font?: number | string }): Visual;
        }
        export const walls: Position[] = minCutWall(getTerrainAt, { x: 9, y: 9 }, { exits: { x: 90, y: 90 } });
        export const matrix: CostMatrix = distanceMap(walls, getTerrainAt).toCostMatrix(new CostMatrix());
        drawField(matrix, new Visual());
        const plan = unpackPartialPlan("");
        // @ts-expect-error
        export const unsure: number = plan.spots.hub.x;
        export const sure: number = isWholePlan(plan) ? plan.spots.hub.x : unpackPlan("").spots.hub.x;`,
      "arena/tsconfig.json": JSON.stringify({ compilerOptions }),
    });
    expect(run(project, "node_modules/.bin/tsc", "--project", "arena")).toBe("");
  });

  test("TypeScript 4 reads every entry's typings without the DOM library", () => {
    const bots = ENTRIES.map((entry, index) => [
      `typed/bot${index}.ts`,
      `${importFrom(entry)}
      export const walls: { x: number; y: number }[] = ${cutOf(entry)};
      // @ts-expect-error
      export const wrong: string = ${cutOf(entry)};`,
    ]);
    write(project, {
      ...Object.fromEntries(bots),
      "typed/tsconfig.json": JSON.stringify({ compilerOptions }),
    });
    expect(run(project, "node_modules/.bin/tsc", "--project", "typed")).toBe("");
  });
});
