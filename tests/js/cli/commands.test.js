const fs = require("node:fs");
const path = require("node:path");
const { auditPlan, minCutWall, planRoom, planToText } = require("screeps-bastion");
const { PLAN_FORMATS, readPlan, readRooms, writePlan } = require("screeps-bastion/formats");
const { version } = require("../../../package.json");
const { Base } = require("../support/base");
const { livedIn } = require("../support/lived-in");
const { baseRegion, rooms } = require("../support/fixtures");
const { PLANNABLE, ROOMY } = require("../support/plan-rooms");
const { BIN, bastion, expectRefusal, listing, outputOf, pathOf } = require("./process");
const { read, start, write } = require("./process");

const [ROOM, OTHER] = ROOMY;
const [READ_ROOM] = readRooms(JSON.stringify(ROOM));
const QUICK = { effort: "quick" };
const PLAN = planRoom(ROOM, QUICK);
const CALL = "plan room.json --effort quick";
const ESCAPE = "\x1b";

const planOf = async (call, options) => readPlan(await outputOf(`${call} -f json`, options));
const written = ({ x, y }) => `${x},${y}`;

beforeEach(() => {
  write("room.json", ROOM);
  write("world.json", [ROOM, OTHER]);
});

test("--version", async () => {
  expect(await outputOf("--version")).toBe(`${version}\n`);
});

test.each(["", "plan", "cut", "check", "survey", "play"])(
  "%s --help has examples",
  async (name) => {
    expect(await outputOf(`${name} --help`)).toContain(`Examples:\n  bastion ${name}`);
  },
);

test.each([
  ["", "Usage:"],
  ["plna", "Did you mean plan?"],
  ["plan", "name a file"],
  ["plan missing.json", "cannot read missing.json: no such file"],
  ["plan .", "it is a folder"],
  ["plan -", "standard input: the file is empty"],
  ["plan - -", "only once"],
  ["plan world.json", `choose one with --room: ${ROOM.name}, ${OTHER.name}`],
  ["plan world.json --room W0N0", "no claimable room is called W0N0"],
  ["plan room.json --format png", "Allowed choices"],
  ["plan room.json --effort hard", "effort must be"],
  ["plan room.json --seed 0x1", "not a number"],
  ["plan room.json --anchor 50,3", "anchor is (50, 3)"],
  ["plan room.json --priorities speed=2", "speed"],
  ["plan room.json --pin castle=3,3", "The types are spawn"],
  ["plan room.json --shard shard3", "--shard needs --server"],
  [`${CALL} --out missing/plan.txt`, "cannot write missing/plan.txt"],
  ["cut room.json", "--center"],
  ["cut room.json --center 1,2,3", "LEFT,TOP,RIGHT,BOTTOM"],
  ["check room.json", "no plan to check"],
  ["survey room.json --jobs 0", "from 1 to"],
  ["survey room.json --resume", "--resume needs --out"],
  ["survey room.json --limits castle=1", "castle"],
  ["play --port 70000", "from 0 to 65535"],
])("a wrong call: bastion %s", async (call, message) => {
  expectRefusal(await bastion(call), message);
});

test("a file past 512 MB is refused", async () => {
  fs.truncateSync(pathOf("room.json"), 2 ** 33);
  expectRefusal(await bastion(CALL), "cannot read room.json: it is larger than 512 MB");
});

test.each([
  ["cli/LICENSES.txt", ["commander", "csv-parse", "workerpool", "send"]],
  ["screeps-bastion-formats.LICENSES.txt", ["json5", "lz-string", "@exodus/bytes"]],
])("%s has the licences of the bundled libraries", (file, libraries) => {
  const text = fs.readFileSync(path.resolve(BIN, "../..", file), "utf8");
  for (const name of libraries) {
    expect(text).toMatch(new RegExp(`= ${name} [\\d.]+ =====\\n\\n[^=]*licen[cs]e`, "i"));
  }
  expect(text).not.toContain("= jest ");
});

describe("plan", () => {
  test("prints the library's map by default", async () => {
    expect(await outputOf("plan room.json")).toBe(`${planToText(ROOM, planRoom(ROOM))}\n`);
  });

  test.each(PLAN_FORMATS)("writes %s", async (format) => {
    const text = await outputOf(`${CALL} --format ${format}`);
    expect(text.trimEnd()).toBe(writePlan(READ_ROOM, PLAN, format).trimEnd());
  });

  test("reads UTF-16 from standard input, and finds a room in lower case", async () => {
    const input = Buffer.from(`\ufeff${JSON.stringify([OTHER, ROOM])}`, "utf16le");
    const call = `plan - --effort quick --room ${ROOM.name.toLowerCase()}`;
    expect(await planOf(call, { input })).toEqual(PLAN);
  });

  const [storage] = PLAN.buildings.storage;
  const [tower] = PLAN.buildings.tower;
  const block = { buildings: { extension: [0, 1, 2].map((x) => ({ x, y: 0 })) } };
  const exit = { left: 0, top: 0, right: 49, bottom: 24 };
  test.each([
    ["--effort 60 --seed 7", { effort: 60, seed: 7 }],
    [
      "--priorities ramparts=0,haul=9 --priorities towers=0",
      { priorities: { ramparts: 0, haul: 9, towers: 0 } },
    ],
    [`--pin spawn=${written(tower)}`, { keep: { spawn: [tower] } }],
    [`--anchor ${written(tower)}`, { anchor: tower }],
    [`--avoid ${written(storage)} --avoid ${written(tower)}`, { avoid: [storage, tower] }],
    ["--exits 0,0,49,24", { exits: exit }],
    ["--enclose controller,sources", { enclose: ["controller", "sources"] }],
    ["--fortify", { fortify: true }],
    ["--stamps fastFiller --stamps block.json", { stamps: ["fastFiller", block] }],
    ["--nuke-spacing --walls", { nukeSpacing: true, walls: true }],
    ["--limits extension=30,lab=3", { limits: { extension: 30, lab: 3 } }],
  ])("passes on %s", async (flags, options) => {
    write("block.json", block);
    expect(await planOf(`${CALL} ${flags}`)).toEqual(planRoom(ROOM, { ...QUICK, ...options }));
  });

  test("--stamps keeps the fillers of a file with a trailing comma", async () => {
    const stamp = { ...block, fillers: [{ x: 1, y: 1 }] };
    write("stamp.json", JSON.stringify(stamp).replace(/}$/, ",}"));
    const plan = await planOf(`${CALL} --stamps stamp.json`);
    expect(plan.spots.fillers).toHaveLength(1);
    expect(plan).toEqual(planRoom(ROOM, { ...QUICK, stamps: [stamp] }));
  });

  test("--keep keeps the structures in the file, and nothing else does", async () => {
    write("room.json", writePlan(ROOM, { buildings: { spawn: [storage] } }, "tools"));
    const { buildings } = await planOf(`${CALL} --keep`);
    expect(buildings.spawn.map(written)).toContain(written(storage));
    expect(await planOf(CALL)).toEqual(PLAN);
  });

  test("--keep passes over the walls of a novice area, and an extractor on thorium", async () => {
    const { exits } = new Base(ROOM, { buildings: {} });
    write("room.json", {
      ...ROOM,
      structures: { constructedWall: exits, extractor: [ROOM.controller] },
    });
    expect(await planOf(`${CALL} --keep`)).toEqual(PLAN);
  });

  test("--standing reuses the structures in the file", async () => {
    const room = livedIn("own-base");
    write("room.json", room);
    expect(await planOf(`${CALL} --standing`)).toEqual(
      planRoom(room, { ...QUICK, standing: room.structures }),
    );
  });

  test.each(["old web planner", "tools", "link", "packed"])(
    "--stamps takes a bunker from the %s, and says what gave way",
    async (format) => {
      const saved = livedIn("bunker");
      const text = PLAN_FORMATS.includes(format)
        ? writePlan(ROOM, readPlan(JSON.stringify(saved)), format)
        : JSON.stringify(saved);
      write("bunker", Buffer.from(`\ufeff${text}`, "utf16le"));
      const { status, stdout, stderr } = await bastion(`${CALL} --stamps bunker -f json`);
      expect([status, readPlan(stdout)]).toEqual([0, planRoom(ROOM, { ...QUICK, stamps: saved })]);
      expect(stderr).toMatch(/advice on "industry": factory/);
    },
  );

  test("--keep leaves another room's plan alone", async () => {
    write("plan.json", writePlan(OTHER, { buildings: { spawn: [storage] } }, "json"));
    const { stdout, stderr } = await bastion(`${CALL} plan.json -r ${ROOM.name} --keep -f json`);
    expect(readPlan(stdout)).toEqual(PLAN);
    expect(stderr).toContain("no structures for --keep");
  });

  test("--keep takes a plan with a title, unless a room has that name, even a broken one", async () => {
    write("plan.json", { name: "mine", buildings: { spawn: [storage] } });
    const call = `${CALL} plan.json other.json -r ${ROOM.name} --keep -f json`;
    write("other.json", OTHER);
    expect((await planOf(call)).buildings.spawn.map(written)).toContain(written(storage));
    write("other.json", { ...OTHER, name: "mine", sources: [] });
    expect(readPlan((await bastion(call)).stdout)).toEqual(PLAN);
  });

  test("a room without space fails, and --out keeps its old file", async () => {
    write(
      "room.json",
      rooms.find((room) => !PLANNABLE.includes(room)),
    );
    write("plan.txt", "old");
    expectRefusal(await bastion(`${CALL} --out plan.txt`), /^bastion: .+\n$/, 1);
    expect(read("plan.txt")).toBe("old");
  });

  test("--out replaces a file and does not write into it", async () => {
    write("plan.svg", "old");
    fs.linkSync(pathOf("plan.svg"), pathOf("twin"));
    expect(await outputOf(`${CALL} --out plan.svg`, { terminal: true })).toBe("");
    expect(read("plan.svg").trimEnd()).toBe(writePlan(READ_ROOM, PLAN, "svg").trimEnd());
    expect(read("twin")).toBe("old");
    expect(listing()).toEqual(["plan.svg", "room.json", "twin", "world.json"]);
  });
});

describe("cut", () => {
  const center = baseRegion(ROOM);
  const call = `cut room.json --center ${[center.left, center.top, center.right, center.bottom]}`;

  test("draws and lists the walls", async () => {
    const walls = minCutWall(ROOM.terrain, center);
    const text = await outputOf(call);
    expect(text).toContain(`${walls.length} walls\n${walls.map(written).join(" ")}\n`);
    expect(text.split("\n\n")[0].match(/\[]/g)).toHaveLength(walls.length);
  });

  test("passes on its options", async () => {
    const text = await outputOf(`${call} --padding 1 --closest-to exits --format json`);
    const options = { padding: 1, closestTo: "exits" };
    expect(JSON.parse(text)).toEqual(minCutWall(ROOM.terrain, center, options));
  });

  test("fails where no wall can seal the center", async () => {
    expectRefusal(await bastion("cut room.json --center 0,0,49,49"), "At fault", 1);
  });
});

describe("check", () => {
  test("passes our own plan, in the room that it names", async () => {
    write("plan.txt", writePlan(ROOM, PLAN, "packed"));
    const text = await outputOf("check world.json plan.txt --effort quick");
    expect(text).toContain(`${ROOM.name}: 0 faults`);
    expect(text).toMatch(new RegExp(`towers +${PLAN.figures.towers} +${PLAN.figures.towers}\n`));
  });

  test("fails a plan with a fault, and puts our figures beside its own", async () => {
    const open = { ...PLAN, buildings: { ...PLAN.buildings, rampart: [], tower: [] } };
    write("plan.json", writePlan(ROOM, open, "json"));
    const { status, stdout } = await bastion("check plan.json --effort quick --format json");
    expect(status).toBe(1);
    const { faults, figures } = auditPlan(ROOM, open);
    expect(JSON.parse(stdout)).toEqual({
      name: ROOM.name,
      faults,
      figures,
      bastion: PLAN.figures,
    });
  });
});

describe("output", () => {
  test("has colour only on a terminal that wants it", async () => {
    const plain = await outputOf(CALL);
    const coloured = await outputOf(CALL, { terminal: true });
    expect(coloured).toContain(`${ESCAPE}[32m`);
    expect(coloured.replace(new RegExp(`${ESCAPE}\\[\\d+m`, "g"), "")).toBe(plain);
    expect(await outputOf(CALL, { terminal: true, env: { NO_COLOR: "1" } })).toBe(plain);
  });

  test.each([
    "plan evil.json",
    "plan evil.json -f json",
    "plan evil.json room.json",
    "cut evil.json -c 25,25",
    "check evil.json",
    "survey evil.json",
    "survey evil.json -f csv",
    "survey evil.json -f jsonl",
  ])("of %s lets no name steer a terminal", async (call) => {
    const name = `evil${ESCAPE}]0;title\x07\x9b2J\u202e`;
    write("evil.json", writePlan({ ...ROOM, name }, { ...PLAN, name }, "json"));
    const { stdout, stderr } = await bastion(call, { terminal: true, env: { TERM: "dumb" } });
    expect(stdout + stderr).toContain("evil");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test.each([CALL, "survey world.json -f jsonl"])("of %s may be closed early", async (call) => {
    const { child, result } = start(call);
    child.stdout.destroy();
    expect(await result).toEqual({ status: 0, stdout: "", stderr: "" });
  });
});
