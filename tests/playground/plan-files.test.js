const { checkPlan, packPlan, planRoom, scorePlan } = require("screeps-bastion");
const { PLAN_FORMATS, writePlan } = require("screeps-bastion/formats");
const FIXTURES = require("../fixtures/rooms.json");
const { usePlayground } = require("./support");
const { SAMPLES, download, figuresOn, openQuick, planned, press } = require("./support-plan");

const open = usePlayground();
const ROOM = FIXTURES.find(({ name }) => name === "E26S29");
const quickPlan = (room) => planRoom(room, { effort: "quick" });
const PLAN = quickPlan(ROOM);

const picker = (page) => page.getByRole("combobox", { name: "Room" });
const chosenRoom = (page) => picker(page).locator("option:checked").textContent();
const hasRoom = (page, name) => picker(page).getByText(name).first().waitFor({ state: "attached" });

function pick(page, ...contents) {
  const files = contents.map((content, index) => ({
    name: `file-${index}.json`,
    mimeType: "application/json",
    buffer: Buffer.from(
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    ),
  }));
  return page.locator("input[type=file]").setInputFiles(files);
}

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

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
  await hasRoom(page, ROOM.name);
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
  await hasRoom(page, room);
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

test("shows a plan with its faults, plans instead, and undoes that", async () => {
  const page = await openQuick(open);
  const breached = { buildings: { ...PLAN.buildings, rampart: [] } };
  await paste(page, writePlan(ROOM, breached, "link"));
  const faults = page.getByRole("list", { name: "Faults" }).getByRole("listitem");
  await faults.first().waitFor();
  const expected = checkPlan(ROOM, breached).map(({ rule, message }) => `${rule} ${message}`);
  expect(await faults.allTextContents()).toEqual(expected);
  expect(await figuresOn(page)).toEqual(scorePlan(ROOM, breached));

  await press(page, "Plan this room instead");
  await planned(page);
  expect(await faults.count()).toBe(0);
  await press(page, "Undo");
  expect(await faults.allTextContents()).toEqual(expected);
});

test("puts a plan without a room into the room of its name, or warns", async () => {
  const page = await openQuick(open);
  await paste(page, packPlan(quickPlan(SAMPLES[2])));
  await page.getByText("The opened plan has no faults.").waitFor();
  expect(await chosenRoom(page)).toBe(`${SAMPLES[2].name} (with a plan)`);
  await paste(page, packPlan(PLAN));
  await page.getByRole("alert").getByText(`The plan is for "${ROOM.name}"`).waitFor();
});

test.each([
  ["words", "hello", /not JSON, a text map/],
  ["terrain alone", JSON.stringify({ terrain: ROOM.terrain }), /terrain with no objects/],
  [
    "a plan with terrain alone",
    JSON.stringify({ terrain: ROOM.terrain, buildings: PLAN.buildings }),
    /no objects/,
  ],
])("refuses %s, and loses nothing", async (_, text, cause) => {
  const page = await openQuick(open);
  await paste(page, text);
  expect(await page.getByRole("alert").textContent()).toMatch(cause);
  expect(await figuresOn(page)).toEqual(quickPlan(SAMPLES[0]).figures);
  await press(page, "Dismiss");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("exports every format as the package writes it", async () => {
  const page = await openQuick(open, { permissions: ["clipboard-read", "clipboard-write"] });
  const plan = quickPlan(SAMPLES[0]);
  for (const format of PLAN_FORMATS) {
    expect((await download(page, format)).text).toBe(writePlan(SAMPLES[0], plan, format));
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
  await planned(page);
  expect(await chosenRoom(page)).toBe(name);
  expect((await download(page, "svg")).name).toMatch(/^[\w-]+\.svg$/);
  await paste(page, "<img src=x>");
  expect(await page.getByRole("alert").textContent()).toContain("<img src=x>");
  expect(await page.locator("img").count()).toBe(0);
});
