const { packPlan, planRoom, runbook } = require("screeps-bastion");
const { PLAN_FORMATS, writePlan } = require("screeps-bastion/formats");
const { textMapOf } = require("../js/formats/samples");
const { worldAround } = require("../js/support/colony");
const FIXTURES = require("../fixtures/rooms.json");
const { usePlayground } = require("./support");
const {
  SAMPLES,
  chosenRoom,
  clickTile,
  download,
  figuresOn,
  isIn,
  listed,
  noticeOf,
  openQuick,
  paste,
  pick,
  picker,
  planned,
  press,
  shownPlan,
  tooltipOf,
} = require("./support-plan");

const open = usePlayground();
const ROOM = FIXTURES.find(({ name }) => name === "E26S29");
const quickPlan = (room) => planRoom(room, { effort: "quick" });
const PLAN = planRoom(ROOM);

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "dropped"));
    return data;
  }, text);
  await page.getByRole("application").dispatchEvent("drop", { dataTransfer });
}

test.each([
  ["pasted", paste],
  ["dropped", drop],
  ["picked, in UTF-16", (page, text) => pick(page, Buffer.from(`\ufeff${text}`, "utf16le"))],
])("plans a room that is %s", async (_, give) => {
  const page = await openQuick(open);
  await give(page, JSON.stringify(ROOM));
  await isIn(page, ROOM.name);
  await planned(page);
  expect(await chosenRoom(page)).toBe(ROOM.name);
  expect(await figuresOn(page)).toEqual(PLAN.figures);
});

async function pasteInTurn(page, ...replies) {
  for (const reply of replies) await paste(page, JSON.stringify(reply));
}

test.each([
  ["picked together", pick],
  ["pasted in turn", pasteInTurn],
])("joins the server's two replies, %s", async (_, give) => {
  const page = await openQuick(open);
  const { name: room, terrain, controller, sources, mineral } = ROOM;
  const objects = [
    { type: "controller", room, ...controller },
    ...sources.map((source) => ({ type: "source", room, ...source })),
    { type: "mineral", room, ...mineral },
  ];
  await give(page, { ok: 1, terrain: [{ room, terrain }] }, { ok: 1, objects });
  await isIn(page, room);
  await planned(page);
  expect(await figuresOn(page)).toEqual(PLAN.figures);
});

test("lists the rooms of a world, and names the one that it left out", async () => {
  const page = await openQuick(open);
  await pick(page, [FIXTURES[0], { ...FIXTURES[1], terrain: "0" }, ROOM]);
  await page
    .getByRole("alert")
    .getByText(`Left out 1 of 3 rooms. The first is room ${FIXTURES[1].name}`)
    .waitFor();
  await picker(page).selectOption(ROOM.name);
  await planned(page);
  expect(await figuresOn(page)).toEqual(PLAN.figures);
});

const withBuildings = (changes) => ({ ...PLAN, buildings: { ...PLAN.buildings, ...changes } });

async function openWith(plan, format = "json") {
  const page = await openQuick(open);
  await paste(page, writePlan(ROOM, plan, format));
  await page.getByText(/^The opened plan has/).waitFor();
  return page;
}

test("marks a gap with the way in, and blames nothing else", async () => {
  // At the end of a section, another tile might close the gap as well.
  const gap = runbook(ROOM, PLAN).sections[0].posts[2];
  const rampart = PLAN.buildings.rampart.filter(({ x, y }) => x !== gap.x || y !== gap.y);
  const page = await openWith(withBuildings({ rampart }), "link");
  expect(await listed(page, "Faults")).toEqual([
    expect.stringMatching(`^sealed a gap of 1 rampart.*At fault: .${gap.x}, ${gap.y}.$`),
  ]);
  expect(await figuresOn(page)).toEqual(PLAN.figures);
  await clickTile(page, gap);
  expect(await tooltipOf(page, gap)).toContain("the attackers' way in");

  await press(page, "Plan this room instead");
  await planned(page);
  expect(await listed(page, "Faults")).toEqual([]);
  await press(page, "Undo");
  expect(await listed(page, "Faults")).toHaveLength(1);
});

test("a click on a structure tells its fault in words, and changes nothing", async () => {
  const [spawn] = PLAN.buildings.spawn;
  const page = await openWith(withBuildings({ spawn: [spawn] }));
  await clickTile(page, spawn);
  expect(await tooltipOf(page, spawn)).toContain("fault: 1 of 3 spawns");
  expect((await shownPlan(page)).buildings.spawn).toEqual([spawn]);
});

test("a sound plan without levels gets one note", async () => {
  const undated = Object.entries(PLAN.buildings).map(([type, list]) => [
    type,
    list.map(({ x, y }) => ({ x, y })),
  ]);
  const page = await openWith({ buildings: Object.fromEntries(undated) });
  expect(await page.getByRole("status").textContent()).toBe("The opened plan has no faults.");
  expect(await listed(page, "Notes")).toEqual([expect.stringContaining("has no levels")]);
});

test("the controls show what an opened plan has", async () => {
  const page = await openQuick(open);
  await page.getByLabel("Fast filler").check();
  await page.getByLabel("Seed").fill("5");
  await page.getByRole("application").focus();
  await paste(
    page,
    writePlan(ROOM, planRoom(ROOM, { effort: "quick", keyRamparts: true }), "json"),
  );
  await isIn(page, ROOM.name);
  const isOn = (label) => page.getByLabel(label).isChecked();
  expect([await isOn("Fast filler"), await isOn("Key ramparts")]).toEqual([false, true]);
  expect(await page.getByLabel("Seed").inputValue()).toBe("0");
});

describe("the server's replies", () => {
  const { name: room, terrain, controller, sources } = ROOM;
  const terrainReply = { ok: 1, terrain: [{ room, terrain }] };
  const replyWith = (type, { x, y }) => ({
    ok: 1,
    objects: [
      { type: "controller", ...controller },
      ...sources.map((at) => ({ type: "source", ...at })),
      { type, x, y },
    ].map((object) => ({ room, ...object })),
  });

  test("with a spawn are planned around it", async () => {
    const page = await openQuick(open);
    const { x, y } = PLAN.buildings.extension[30];
    await pick(page, terrainReply, replyWith("spawn", { x, y }));
    await page.getByText("Every search plans around its 1 spawn").waitFor();
    await press(page, "Plan this room instead");
    await planned(page);
    expect((await shownPlan(page)).buildings.spawn[0]).toEqual({ x, y, rcl: 1 });
  });

  test("with one road are planned, and the first reply is no error", async () => {
    const page = await openQuick(open);
    await pick(page, terrainReply);
    await noticeOf(page, `That is the terrain of ${room}`);
    expect(await page.getByRole("alert").getAttribute("class")).not.toContain("failed");
    await pick(page, replyWith("road", PLAN.buildings.road[0]));
    await isIn(page, room);
    await planned(page);
  });
});

describe("a plan without a room", () => {
  const NAMELESS = packPlan({ ...PLAN, name: undefined });

  test("goes into the room of its name", async () => {
    const page = await openQuick(open);
    await paste(page, packPlan(quickPlan(SAMPLES[2])));
    await page.getByText("The opened plan has no faults.").waitFor();
    expect(await chosenRoom(page)).toBe(`${SAMPLES[2].name} (with a plan)`);
  });

  test.each([packPlan(PLAN), NAMELESS])(
    "asks for its room, which then joins it",
    async (packed) => {
      const page = await openQuick(open);
      await paste(page, packed);
      await noticeOf(page, "fits none of the rooms here");
      expect(await figuresOn(page)).toEqual(quickPlan(SAMPLES[0]).figures);
      await pick(page, textMapOf(ROOM));
      await page.getByText("The opened plan has no faults.").waitFor();
      expect(await figuresOn(page)).toEqual(PLAN.figures);
    },
  );

  test("finds the text map that was open before a reload", async () => {
    const page = await openQuick(open);
    await pick(page, textMapOf(ROOM));
    await isIn(page, "Unnamed room");
    await picker(page).selectOption(SAMPLES[1].name);
    await page.reload();
    await paste(page, NAMELESS);
    await page.getByText("The opened plan has no faults.").waitFor();
    expect(await figuresOn(page)).toEqual(PLAN.figures);
  });

  test.each([packPlan(PLAN), NAMELESS])("is shown in its own room of a world", async (packed) => {
    const page = await openQuick(open);
    await pick(page, [FIXTURES[0], ROOM, FIXTURES[1]], packed);
    await isIn(page, `${ROOM.name} (with a plan)`);
    expect(await figuresOn(page)).toEqual(PLAN.figures);
  });
});

test("sites the base for the mines of a world", async () => {
  const page = await openQuick(open);
  const world = worldAround("W5N5", 1);
  const [home] = world;
  await pick(page, world);
  await isIn(page, home.name);
  await page.getByLabel("Site for remotes").check();
  await planned(page);
  expect(await figuresOn(page)).toEqual(planRoom(home, { world }).figures);
});

test.each([
  ["words", "hello", /not JSON, a text map/],
  ["a PNG", Buffer.from("89504e470d0a1a0a0a7b2200", "hex"), /is a picture/],
  [
    "a misspelt key",
    { ...ROOM, mineral: undefined, minerla: ROOM.mineral },
    /did you mean "mineral"/,
  ],
])("refuses %s, and loses nothing", async (_, content, cause) => {
  const page = await openQuick(open);
  await pick(page, content);
  await noticeOf(page, cause);
  expect(await figuresOn(page)).toEqual(quickPlan(SAMPLES[0]).figures);
  await press(page, "Dismiss");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("reads files in a worker", async () => {
  const page = await openQuick(open);
  await page.evaluate((name) => {
    const { parse } = JSON;
    JSON.parse = (text) =>
      text.includes(name) ? reportError(new Error("parsed on the page")) : parse(text);
  }, ROOM.name);
  await pick(page, ROOM);
  await isIn(page, ROOM.name);
});

test("exports every format as the package writes it", async () => {
  const page = await openQuick(open, { permissions: ["clipboard-read", "clipboard-write"] });
  const plan = quickPlan(SAMPLES[0]);
  for (const format of PLAN_FORMATS) {
    expect((await download(page, format)).text).toBe(writePlan(SAMPLES[0], plan, format));
    const message = await page.getByText(/^Saved/).textContent();
    expect(message.includes("It is a picture")).toBe(["svg", "text"].includes(format));
  }
  await page.getByLabel("Format").selectOption("packed");
  await press(page, "Copy");
  await page.getByText(/^Copied/).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(packPlan(plan));
});

test("keeps a room's name as text", async () => {
  const page = await openQuick(open);
  const name = '../<img src="x"><b>home</b>';
  await paste(page, JSON.stringify({ ...ROOM, name }));
  await isIn(page, "home");
  await planned(page);
  expect(await chosenRoom(page)).toBe(name);
  await press(page, "Copy the line for my bot");
  await page.getByText("type the room's name in the game").waitFor();
  expect((await download(page, "svg")).name).toMatch(/^[\w-]+\.svg$/);
  await paste(page, "<img src=x>");
  await noticeOf(page, "<img src=x>");
  expect(await page.locator("img").count()).toBe(0);
});
