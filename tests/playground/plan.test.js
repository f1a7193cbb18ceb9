const { distanceTransform, planRoom, runbook } = require("screeps-bastion");
const { pointOnBoard, usePlayground } = require("./support");
const {
  SAMPLES,
  choose,
  clickTile,
  listed,
  shownPlan,
  figuresOn,
  hoverTile,
  openQuick,
  planned,
  press,
  tooltipOf,
} = require("./support-plan");

const open = usePlayground();
const [ROOM] = SAMPLES;
const quickPlan = (options, room = ROOM) => planRoom(room, { effort: "quick", ...options });
const QUICK = quickPlan();
const tileOf = ({ x, y }) => ({ x, y });
const rangeBetween = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
const legendOf = (page) =>
  page.getByRole("region", { name: "Legend" }).getByRole("listitem").allTextContents();
const pixelsOf = (page) => page.getByRole("application").screenshot();

test("opens on a room with the package's plan", async () => {
  const page = await open();
  await planned(page);
  expect(await figuresOn(page)).toEqual(planRoom(ROOM).figures);
  expect(await legendOf(page)).toEqual(expect.arrayContaining(["extension 60", "tower 6"]));
  expect(page.workers()).toHaveLength(1);
});

test.each([
  [1366, 650],
  [800, 700],
  [720, 900],
])(
  "in a window of %i by %i, the board and the legend are in sight and only the panel scrolls",
  async (width, height) => {
    const page = await open("Plan", { viewport: { width, height } });
    await planned(page);
    for (const tab of ["Plan", "Walls", "Maze"]) {
      await page.getByRole("tab", { name: tab }).click();
      await pointOnBoard(page, { x: 0, y: 0 });
      for (const part of [
        page.getByRole("application"),
        page.getByRole("region", { name: "Legend" }),
      ]) {
        const box = await part.boundingBox();
        expect([box.x + box.width <= width, box.y + box.height <= height]).toEqual([true, true]);
      }
      const overflows = await page
        .locator("html, .panel:visible")
        .evaluateAll(([root, panel]) => [
          root.scrollHeight > root.clientHeight,
          ...[root, panel].map((box) => box.scrollWidth > box.clientWidth),
        ]);
      expect(overflows).toEqual([false, false, false]);
    }
  },
);

test("says so each time that the worker does not load, and plans once it does", async () => {
  const breakWorkers = (page) =>
    page.route(/worker/, (route) => route.fulfill({ contentType: "text/javascript", body: "(" }));
  const page = await open("Plan", { prepare: breakWorkers });
  page.removeAllListeners("pageerror");
  await page.getByText("worker did not run").waitFor();
  await press(page, "Next seed");
  await page.getByText("worker did not run").waitFor();
  await page.unrouteAll();
  await press(page, "Next seed");
  await planned(page);
});

test("a key on the room picker is a shortcut, and changes no room", async () => {
  const page = await openQuick(open);
  const picker = page.getByRole("combobox", { name: "Room" });
  await picker.focus();
  for (const key of ["e", "3"]) await page.keyboard.press(key);
  expect(await page.getByRole("radio", { name: "Erase", exact: true }).isChecked()).toBe(true);
  expect(await page.getByRole("slider", { name: "Level" }).inputValue()).toBe("3");
  await page.getByRole("tab", { name: "Walls" }).click();
  await picker.press("e");
  expect(await picker.locator("option:checked").textContent()).toBe(ROOM.name);
});

test("shows a plan before the search ends, and a newer search takes over", async () => {
  const page = await open();
  await page.getByRole("progressbar").evaluate((bar) => {
    const early = (globalThis.earlyFigures = []);
    const figure = bar.ownerDocument.getElementById("figure-ramparts");
    const note = () =>
      bar.value > 0 && bar.value < 1 && figure.textContent !== "–" && early.push(bar.value);
    new MutationObserver(note).observe(bar, { attributes: true });
  });
  await page.getByRole("combobox", { name: "Room" }).selectOption(SAMPLES[1].name);
  await choose(page, "Thorough");
  await page.evaluate(() => (globalThis.earlyFigures.length = 0));
  await page.waitForFunction(() => globalThis.earlyFigures.length > 0);
  await choose(page, "Quick");
  await planned(page);
  expect(await figuresOn(page)).toEqual(quickPlan({}, SAMPLES[1]).figures);
});

test("passes the priorities, the seed and every option to the planner", async () => {
  const page = await openQuick(open);
  await page.getByRole("slider", { name: "Haul" }).fill("4");
  await page.getByLabel("Seed").fill("7");
  await page.keyboard.press("Enter");
  for (const label of [
    "Fast filler",
    "Nuke spacing",
    "Built walls",
    "Enclose controller",
    "Enclose sources",
  ]) {
    await page.getByLabel(label).check();
  }
  await planned(page);
  const { buildings } = quickPlan({
    priorities: { haul: 4 },
    seed: 7,
    stamps: "fastFiller",
    nukeSpacing: true,
    walls: true,
    enclose: ["controller", "sources"],
  });
  expect((await shownPlan(page)).buildings).toEqual(buildings);
});

test("keeps its plan when the seed is no seed", async () => {
  const page = await openQuick(open);
  for (const seed of ["-1", "1.5", "", "4294967296"]) {
    await page.getByLabel("Seed").fill(seed);
    await page.keyboard.press("Enter");
    expect(await page.getByRole("status").textContent()).toMatch(/^Planned in/);
    expect(await page.getByLabel("Seed").inputValue()).toBe("0");
  }
  expect(await figuresOn(page)).toEqual(QUICK.figures);
});

test("shows only what is built at a level", async () => {
  const page = await openQuick(open);
  const before = await pixelsOf(page);
  await page.getByRole("slider", { name: "Level" }).fill("3");
  expect(await legendOf(page)).toEqual(expect.arrayContaining(["extension 10", "tower 1"]));
  expect((await hoverTile(page, QUICK.buildings.storage[0])).join()).not.toContain("storage");
  await page.keyboard.press("4");
  expect(await legendOf(page)).toEqual(expect.arrayContaining(["extension 20", "storage 1"]));
  await page.mouse.move(0, 0);
  expect((await pixelsOf(page)).equals(before)).toBe(false);
});

test("marks and lists what is new at a level, and tells a structure's level and role", async () => {
  const page = await openQuick(open);
  await page.keyboard.press("3");
  expect(await page.getByLabel("New at this level").textContent()).toMatch(
    /^New at level 3: 5 extensions, 1 tower/,
  );
  const marked = await pixelsOf(page);
  await page.getByLabel("Mark what is new").uncheck();
  expect((await pixelsOf(page)).equals(marked)).toBe(false);
  await page.keyboard.press("8");
  const { links } = runbook(ROOM, QUICK);
  const { rcl } = QUICK.buildings.link.find((link) => rangeBetween(link, links.hub) === 0);
  expect(await hoverTile(page, links.hub)).toContain(`link · level ${rcl} · of the hub`);
  expect(await hoverTile(page, QUICK.inputLabs[0])).toContain("lab · level 6 · input");
  expect(await listed(page, "Faults")).toEqual([]);
});

test("measures and paints each overlay", async () => {
  const page = await openQuick(open);
  const [miner] = QUICK.spots.miners;
  const damage = QUICK.buildings.tower
    .map((tower) => Math.min(600, Math.max(150, 750 - 30 * rangeBetween(tower, miner))))
    .reduce((sum, each) => sum + each);
  const space = distanceTransform(ROOM.terrain).get(miner.x, miner.y);
  const pictures = new Set([(await pixelsOf(page)).toString("base64")]);
  for (const [overlay, tile, line] of [
    ["Towers", miner, `tower damage: ${damage}`],
    ["Distance", QUICK.spots.hub, "steps from the storage: 1"],
    ["Transform", miner, `range to the nearest wall: ${space}`],
  ]) {
    await choose(page, overlay);
    pictures.add((await pixelsOf(page)).toString("base64"));
    expect(await hoverTile(page, tile)).toContain(line);
  }
  expect(pictures.size).toBe(4);
});

test("zooms to the base, and still knows the tile under the pointer", async () => {
  const page = await openQuick(open);
  await page.keyboard.press("z");
  const tileUnder = async (point) => {
    await page.mouse.move(...(await pointOnBoard(page, point)));
    await pointOnBoard(page, point);
    const [x, y] = (await page.getByRole("tooltip").textContent()).match(/\d+/g).map(Number);
    return { x, y };
  };
  const first = await tileUnder({ x: 0.2, y: 0.2 });
  const last = await tileUnder({ x: 49.8, y: 49.8 });
  expect(rangeBetween(first, last)).toBeLessThan(40);
  const isInSight = ({ x, y }) => x >= first.x && x <= last.x && y >= first.y && y <= last.y;
  expect(QUICK.buildings.extension.filter(isInSight)).toHaveLength(60);
});

test("plans around a pinned storage and spawn, with undo and redo", async () => {
  const page = await openQuick(open);
  const other = quickPlan({ priorities: { ramparts: 0, upkeep: 0, haul: 5 } }).buildings;
  const [storage, spawn] = [other.storage[0], other.spawn[0]].map(tileOf);
  await choose(page, "Pin storage");
  await clickTile(page, storage);
  await choose(page, "Pin spawn");
  await clickTile(page, spawn);
  await planned(page);
  const pinned = quickPlan({ anchor: storage, keep: { spawn: [spawn] } });
  expect(pinned.buildings).not.toEqual(QUICK.buildings);
  expect((await shownPlan(page)).buildings).toEqual(pinned.buildings);
  expect(await hoverTile(page, spawn)).toContain("pinned spawn");

  await press(page, "Clear pins");
  await planned(page);
  expect(await figuresOn(page)).toEqual(QUICK.figures);
  await page.keyboard.press("Control+z");
  expect(await figuresOn(page)).toEqual(pinned.figures);
  await press(page, "Redo");
  await planned(page);
  expect(await figuresOn(page)).toEqual(QUICK.figures);
});

test("says why no base fits, and recovers", async () => {
  const page = await openQuick(open);
  const exit = [...ROOM.terrain.slice(2450)].findIndex(
    (digit, x) => digit === "0" && ROOM.terrain[2350 + x] === "0",
  );
  const byExit = { x: exit, y: 47 };
  await choose(page, "Pin storage");
  await clickTile(page, byExit);
  await page.getByText(/^No base fits: .*storage's pin/).waitFor();
  expect(await page.getByRole("status").textContent()).not.toMatch(/anchor|keep/);
  expect(await page.textContent("#figure-ramparts")).toBe("–");
  expect(await page.getByRole("button", { name: "Download" }).isDisabled()).toBe(true);
  await clickTile(page, byExit);
  await planned(page);
  expect(await figuresOn(page)).toEqual(QUICK.figures);
});

test("refuses a fourth spawn pin in words", async () => {
  const page = await openQuick(open);
  await choose(page, "Pin spawn");
  for (const tile of [...QUICK.buildings.spawn, QUICK.buildings.extension[0]])
    await clickTile(page, tile);
  await page.getByText("A room has 3 spawns").waitFor();
  expect(await hoverTile(page, QUICK.buildings.spawn[0])).toContain("pinned spawn");
});

test("works by keyboard alone", async () => {
  const page = await openQuick(open);
  await page.getByRole("application").focus();
  for (const key of ["p", "Shift+ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("tooltip").getByText("pinned spawn").waitFor();
  expect(await tooltipOf(page, { x: 30, y: 26 })).toContain("pinned spawn");
  await page.keyboard.press("Delete");
  await planned(page);
  expect(await figuresOn(page)).toEqual(QUICK.figures);

  await page.getByRole("tab", { name: "Plan" }).press("ArrowRight");
  expect(await page.getByRole("tabpanel").getAttribute("aria-label")).toBe("Walls");
  expect(page.url()).toMatch(/#walls$/);
});

test("draws in the pixels of a dense screen", async () => {
  const page = await openQuick(open, { deviceScaleFactor: 2 });
  const board = page.getByRole("application");
  expect(await board.evaluate((canvas) => canvas.width)).toBe(
    2 * (await board.boundingBox()).width,
  );
});

test.each(["Fill route", "Roles", "Sections"])("draws and takes away: %s", async (name) => {
  const page = await openQuick(open);
  const plain = await pixelsOf(page);
  await page.getByRole("checkbox", { name }).check();
  expect((await pixelsOf(page)).equals(plain)).toBe(false);
  await page.getByRole("checkbox", { name }).uncheck();
  expect((await pixelsOf(page)).equals(plain)).toBe(true);
});
