// What a release promises beyond running: sound metadata, stable typings and a usable C++ library.
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const manifest = require("../../package.json");
const { createProject, pack, run, write } = require("./project");

jest.setTimeout(600_000);

const root = path.resolve(__dirname, "../..");
const tool = (name) => path.join(root, "node_modules/.bin", name);
let scratch, tarball;

beforeAll(() => {
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bastion-release-")));
  tarball = pack(scratch);
});
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

test("publint has no complaint", () => {
  expect(run(scratch, tool("publint"), "run", tarball, "--strict", "--level", "warning")).toMatch(
    /All good/,
  );
});

test("the types are right under every resolver", () => {
  expect(run(scratch, tool("attw"), tarball, "--no-definitely-typed")).toMatch(/No problems found/);
});

// A removed or narrowed name breaks users. After an addition, run this file with `jest -u`.
test.each(["", "-compat", "-formats"])("the public typings of screeps-bastion%s stay", (entry) => {
  const typings = fs.readFileSync(path.join(root, `dist/screeps-bastion${entry}.d.ts`), "utf8");
  expect(typings.replace(/^\s*\/\*\*[^]*?\*\/\n/gm, "")).toMatchSnapshot();
});

test.each(["cts", "mts"])(
  "a bot in a .%s file compiles with TypeScript 5, and runs",
  (extension) => {
    const project = createProject(path.join(scratch, extension), tarball);
    const [room] = require("../fixtures/rooms.json");
    write(project, {
      [`bot.${extension}`]: `
      import { checkPlan, packPlan, planRoom, type Stamp, unpackPlan } from "${manifest.name}";
      declare const console: { log(text: unknown): void };
      const room = ${JSON.stringify(room)};
      const stamp: Stamp = {
        buildings: { tower: [{ x: 0, y: 0 }, { x: 1, y: 1 }], road: [{ x: 1, y: 0 }] },
      };
      const options = { effort: "quick", stamps: [stamp] } as const;
      const plan = unpackPlan(packPlan(planRoom(room, options)));
      console.log([plan.buildings.tower.length, checkPlan(room, plan, options).length].join());`,
    });
    run(
      project,
      tool("tsc"),
      "--strict",
      "--module",
      "node16",
      "--lib",
      "es2018",
      `bot.${extension}`,
    );
    expect(run(project, process.execPath, `bot.${extension.replace("t", "j")}`)).toBe("6,0\n");
  },
);

test("a C++ program builds against the installed library through find_package", () => {
  const [library, prefix, example] = ["library", "prefix", "example"].map((name) =>
    path.join(scratch, name),
  );
  const cmake = (...args) => run(scratch, "cmake", ...args);
  // Unoptimised, which builds in half the time.
  cmake("-S", root, "-B", library, "-DCMAKE_BUILD_TYPE=None");
  cmake("--build", library, "--parallel", String(os.availableParallelism()));
  cmake("--install", library, "--prefix", prefix);
  cmake("-S", path.join(root, "examples/cpp"), "-B", example, `-DCMAKE_PREFIX_PATH=${prefix}`);
  cmake("--build", example);
  expect(run(scratch, path.join(example, "example"))).toBe("11 walls\n60 extensions\n");
});
