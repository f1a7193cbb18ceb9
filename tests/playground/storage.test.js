const fc = require("fast-check");
const { planRoom } = require("screeps-bastion");
const { readPlan, readRooms, writePlan } = require("screeps-bastion/formats");
const STORED = require("../fixtures/playground-drafts-v1.json");
const SHARED = require("../fixtures/playground-drafts-v1-shared.json");
const FIXTURES = require("../fixtures/rooms.json");
const { usePlayground } = require("./support");
const {
  SAMPLES,
  choose,
  chosenRoom,
  clickTile,
  copied,
  dragTiles,
  figuresOn,
  freeRun,
  hoverTile,
  isIn,
  noticeOf,
  openQuick,
  pick,
  picker,
  planned,
  press,
  shownPlan,
  showTab,
} = require("./support-plan");

const open = usePlayground();
const ROOM = FIXTURES.find(({ name }) => name === "E26S29");
const PLAN = planRoom(ROOM);
const FREE = freeRun(ROOM, PLAN, 3);

const storeOf = (page) => page.evaluate(() => ({ ...localStorage }));
const tilesInside = (page) => page.locator('dt:text-is("Tiles inside") + dd').textContent();

async function reloadWith(page, store) {
  await page.evaluate((store) => {
    localStorage.clear();
    Object.assign(localStorage, store);
  }, store);
  await page.reload();
  await page.getByRole("tabpanel").waitFor();
}

/** Does some work in every tab: a room, a setting, an edit, a pin, a painted tile and a maze. */
async function work(page) {
  await pick(page, [ROOM, FIXTURES[0]]);
  await isIn(page, ROOM.name);
  await planned(page);
  await choose(page, "Move");
  await dragTiles(page, PLAN.buildings.tower[0], FREE[0]);
  await choose(page, "Pin spawn");
  await clickTile(page, FREE[2]);
  await page.getByLabel("Nuke spacing").check();
  await showTab(page, "Walls");
  await press(page, "Clear the center");
  await clickTile(page, FREE[1]);
  await showTab(page, "Maze");
  await press(page, "Random maze");
  return stateOf(page);
}

async function stateOf(page) {
  await showTab(page, "Maze");
  await press(page, "Back to the start");
  const maze = await page.getByRole("note").textContent();
  await showTab(page, "Walls");
  const inside = await tilesInside(page);
  await showTab(page, "Plan");
  const isSpaced = await page.getByLabel("Nuke spacing").isChecked();
  const pin = await hoverTile(page, FREE[2]);
  const moved = await hoverTile(page, FREE[0]);
  return { maze, inside, isSpaced, pin, moved, plan: await shownPlan(page) };
}

const STILL = { reducedMotion: "reduce" };

test("all work survives a change of room and a reload", async () => {
  const page = await openQuick(open, STILL);
  const state = await work(page);
  expect(state).toMatchObject({ isSpaced: true, pin: expect.arrayContaining(["pinned spawn"]) });
  await picker(page).selectOption(FIXTURES[0].name);
  await planned(page);
  await page.reload();
  await isIn(page, FIXTURES[0].name);
  await picker(page).selectOption(ROOM.name);
  expect(await stateOf(page)).toEqual(state);
});

test("the link holds all work after its #, and the file readers take it", async () => {
  const page = await openQuick(open, STILL);
  const state = await work(page);
  const link = await copied(page, "Copy link");
  expect(link.split("#")[0]).toBe(page.url().split("#")[0]);
  expect(readPlan(link).buildings).toEqual(state.plan.buildings);
  expect(readRooms(link)).toMatchObject([{ name: ROOM.name, controller: ROOM.controller }]);

  const other = await open(undefined, STILL);
  await other.goto(link);
  await isIn(other, ROOM.name);
  expect(await stateOf(other)).toEqual(state);
  await other.reload();
  expect(await picker(other).locator("optgroup[label^=Shared] option").count()).toBe(1);
});

test.each(["#/building-planner?share=", "?share="])(
  "opens a screeps-tools link with %s",
  async (start) => {
    const page = await open();
    await page.goto(
      page.url().split("#")[0] + start + writePlan(ROOM, PLAN, "link").split("share=")[1],
    );
    await page.getByText("The opened plan has no faults.").waitFor();
    expect(await figuresOn(page)).toEqual(PLAN.figures);
    expect(page.url()).toMatch(/\/#plan$/);
  },
);

test("a link that is cut short says so", async () => {
  const page = await openQuick(open);
  await page.goto((await copied(page, "Copy link")).slice(0, -200));
  await noticeOf(page, "Cannot open the link: the share link is damaged or cut short");
});

test("one history runs through the tabs and the rooms", async () => {
  const page = await openQuick(open);
  await showTab(page, "Walls");
  const before = await tilesInside(page);
  await press(page, "Clear the center");
  await picker(page).selectOption(SAMPLES[1].name);
  await showTab(page, "Maze");
  await press(page, "Undo");
  expect([await chosenRoom(page), await tilesInside(page)]).toEqual([SAMPLES[0].name, "–"]);
  expect(await page.getByRole("tabpanel").getAttribute("aria-label")).toBe("Walls");
  await press(page, "Undo");
  expect(await tilesInside(page)).toBe(before);
});

test("Forget drops a file's rooms from the store, until it is undone", async () => {
  const page = await openQuick(open);
  await pick(page, ROOM);
  await isIn(page, ROOM.name);
  await press(page, "Forget");
  expect(JSON.stringify(await storeOf(page))).not.toContain(ROOM.name);
  await press(page, "Undo");
  await page.reload();
  await isIn(page, ROOM.name);
});

test("a full store gives a notice, keeps what it had, and takes the rest once it can", async () => {
  const page = await openQuick(open);
  const before = await storeOf(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size >= 1; index++) {
      try {
        localStorage[`ballast ${index}`] = "x".repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await pick(page, ROOM);
  await noticeOf(page, "storage is full");
  await planned(page);
  expect(await figuresOn(page)).toEqual(PLAN.figures);
  const workKey = `bastion/sheet/sample/${SAMPLES[0].name}`;
  expect(await page.evaluate((key) => localStorage[key], workKey)).toBe(before[workKey]);
  await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("ballast"))
      .forEach((key) => localStorage.removeItem(key)),
  );
  await press(page, "Next seed");
  await page.reload();
  await isIn(page, ROOM.name);
});

describe("version 1", () => {
  const SAMPLE_KEY = `bastion/sheet/sample/${SAMPLES[0].name}`;

  async function expectWork(page) {
    const { tower, pin, buildings } = STORED;
    await isIn(page, ROOM.name);
    expect((await shownPlan(page)).buildings).toEqual(buildings);
    expect(await hoverTile(page, pin)).toContain("pinned spawn");
    expect((await hoverTile(page, tower)).join()).toContain("yours");
    expect(await page.getByLabel("Nuke spacing").isChecked()).toBe(true);
  }

  test("of the store opens whole", async () => {
    const page = await open();
    await reloadWith(page, STORED.store);
    await expectWork(page);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("of the store gives each of its rooms the one padding that it had for all", async () => {
    const page = await open("Walls");
    const cut = { padding: 2, closestTo: "exits" };
    await reloadWith(page, { ...STORED.store, "bastion/page": JSON.stringify({ draft: 1, cut }) });
    await showTab(page, "Maze");
    await press(page, "Random maze");
    await page.reload();
    await showTab(page, "Walls");
    expect(await page.getByRole("slider", { name: "Padding" }).inputValue()).toBe("2");
  });

  test("of a shared room has that room's own padding and maze", async () => {
    const page = await open("Walls");
    await reloadWith(page, SHARED.store);
    await isIn(page, `${SHARED.room} (shared)`);
    expect(await page.getByRole("slider", { name: "Padding" }).inputValue()).toBe(SHARED.padding);
    await showTab(page, "Maze");
    await page.getByLabel("Walk").uncheck();
    await press(page, "Back to the start");
    expect(await page.getByRole("note").textContent()).toBe(SHARED.maze);
  });

  test("of the link opens whole", async () => {
    const page = await open();
    await page.goto(`${page.url().split("#")[0]}#${STORED.link}`);
    await expectWork(page);
  });

  test("a damaged draft is set aside, and takes nothing else with it", async () => {
    const page = await open();
    await reloadWith(page, { ...STORED.store, [SAMPLE_KEY]: '{"draft":1,"room":' });
    await noticeOf(page, "1 of the stored drafts could not be read");
    await expectWork(page);
    expect(Object.values(await storeOf(page))).toContain('{"draft":1,"room":');
  });

  test("a later release's draft is never overwritten", async () => {
    const page = await open();
    await reloadWith(page, { [SAMPLE_KEY]: '{"draft":2}' });
    await noticeOf(page, "from a later release");
    await planned(page);
    expect((await storeOf(page))[SAMPLE_KEY]).toBe('{"draft":2}');
  });

  test("any value in any place of a draft gives a page that works", async () => {
    const replaced = (value, [step, ...path], other) => {
      if (step === undefined || typeof value !== "object" || value === null) return other;
      const key = Object.keys(value)[step % Object.keys(value).length] ?? 0;
      return Object.assign(value, { [key]: replaced(value[key], path, other) });
    };
    const { store } = STORED;
    const page = await open();
    const damage = fc.tuple(
      fc.array(fc.nat(99), { minLength: 1, maxLength: 3 }),
      fc.jsonValue({ maxDepth: 1 }),
    );
    let refusals = 0;
    for (const [path, other] of fc.sample(damage, { seed: 1, numRuns: 25 })) {
      const damaged = Object.entries(store).map(([key, text]) => [
        key,
        JSON.stringify(replaced(JSON.parse(text), path, other)),
      ]);
      await reloadWith(page, Object.fromEntries(damaged));
      refusals += await page.getByRole("alert").count();
    }
    expect(refusals).toBeGreaterThan(0);
  });
});
