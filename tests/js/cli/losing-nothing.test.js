const fs = require("node:fs");
const { planRoom, runbook } = require("screeps-bastion");
const { PLANNABLE } = require("../support/plan-rooms");
const {
  bastion,
  expectRefusal,
  listing,
  outputOf,
  pathOf,
  read,
  start,
  write,
} = require("./process");

const [ROOM] = PLANNABLE;
const PLAN = planRoom(ROOM, { effort: "quick" });

beforeEach(() => write("room.json", ROOM));

describe("--out", () => {
  test.each([
    "plan room.json --out room.json",
    "plan room.json --out ./link.json",
    "cut link.json --center 20,20 --out room.json",
    "check room.json --out room.json",
    "survey room.json --format jsonl --out room.json",
    "plan other.json --stamps room.json --out room.json",
  ])("overwrites no input: %s", async (call) => {
    fs.symlinkSync(pathOf("room.json"), pathOf("link.json"));
    expectRefusal(await bastion(call), "it is an input");
    expect(JSON.parse(read("room.json"))).toEqual(ROOM);
  });

  test.each([
    "plan room.json --out plan.png",
    "plan room.json --out plan.csv",
    "cut room.json --center 20,20 --out cut.svg",
    "survey room.json --out rooms.json",
  ])("writes no text under another extension: %s", async (call) => {
    expectRefusal(await bastion(call), "is none of the formats");
    expect(listing()).toEqual(["room.json"]);
  });

  test("follows --format against the extension, and says so", async () => {
    const { status, stderr } = await bastion(
      "plan room.json --effort quick --format packed --out plan.json",
    );
    expect([status, stderr]).toEqual([0, expect.stringContaining("its extension says otherwise")]);
    expect(read("plan.json")).toMatch(/^bp/);
  });
});

describe("survey --resume", () => {
  const WORLD = PLANNABLE.slice(0, 3);
  const CHANGES = [
    ["other flags", WORLD, "--priorities haul=5,ramparts=0"],
    ["other rooms", PLANNABLE.slice(3, 6), ""],
    [
      "other rooms of the same names",
      WORLD.map(({ name }, index) => ({ ...PLANNABLE[index + 3], name })),
      "",
    ],
  ];

  test.each(CHANGES)("refuses a finished survey of %s", async (_, world, flags) => {
    write("world.json", WORLD);
    await outputOf("survey world.json --out out.csv");
    const before = read("out.csv");
    write("world.json", world);
    expectRefusal(
      await bastion(`survey world.json --out out.csv --resume ${flags}`),
      "another world",
    );
    expect([read("out.csv"), listing()]).toEqual([before, ["out.csv", "room.json", "world.json"]]);
  });

  test("refuses a killed survey that had another seed", async () => {
    write("world.json", PLANNABLE);
    const { child, result } = start("survey world.json --effort 60 --jobs 1 --out out.csv");
    while (
      !fs.statSync(pathOf("out.csv.partial"), { throwIfNoEntry: false })?.size &&
      child.exitCode === null
    )
      await new Promise((resolve) => setTimeout(resolve, 2));
    child.kill("SIGKILL");
    await result;
    const before = read("out.csv.partial");
    expectRefusal(
      await bastion("survey world.json --effort 60 --seed 1 --out out.csv --resume"),
      "other flags",
    );
    expect(read("out.csv.partial")).toBe(before);
  });

  test("adds the rooms that a world has gained", async () => {
    write("world.json", WORLD.slice(0, 2));
    await outputOf("survey world.json --out out.jsonl");
    write("world.json", WORLD);
    await bastion("survey world.json --out out.jsonl --resume");
    expect(read("out.jsonl")).toBe(await outputOf("survey world.json --format jsonl"));
  });
});

describe("check", () => {
  const CALL = "check room.json plan.json --effort quick";

  test("has one note for a layout with a name of its own and no levels", async () => {
    const undated = Object.entries(PLAN.buildings).map(([type, list]) => [
      type,
      list.map(({ x, y }) => ({ x, y })),
    ]);
    write("plan.json", { name: "my bunker", buildings: Object.fromEntries(undated) });
    const [verdict] = (await outputOf(CALL)).split("\n\n");
    expect(verdict.split("\n")).toEqual([
      `${ROOM.name}: 0 faults`,
      expect.stringContaining("note: the plan has no levels"),
    ]);
    expect(JSON.parse(await outputOf(`${CALL} --format json`))).toMatchObject({
      faults: [],
      notes: [expect.any(String)],
    });
  });

  test("shows a gap and the way in first, and no cut-off", async () => {
    const { x, y } = runbook(ROOM, PLAN).sections[0].posts[0];
    const rampart = PLAN.buildings.rampart.filter((tile) => tile.x !== x || tile.y !== y);
    write("plan.json", { ...PLAN, buildings: { ...PLAN.buildings, rampart } });
    const { status, stdout } = await bastion(CALL);
    expect(status).toBe(1);
    expect(stdout.split("\n").slice(0, 3)).toEqual([
      `${ROOM.name}: 1 fault`,
      expect.stringMatching(`sealed: a gap of 1 rampart.*At fault: .${x}, ${y}.$`),
      expect.stringMatching(`the way in: .* ${x},${y} `),
    ]);
    const json = (await bastion(`${CALL} --format json`)).stdout;
    expect(JSON.parse(json).gaps[0].positions).toEqual([{ x, y }]);
    expect(json + stdout).not.toContain("cut off");
  });
});
