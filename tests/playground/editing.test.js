const { checkPlan, planRoom, runbook, scorePlan, unpackPlan } = require("screeps-bastion");
const { usePlayground } = require("./support");
const {
  SAMPLES,
  choose,
  clickTile,
  copied,
  dragTiles,
  figuresOn,
  freeRun,
  hoverTile,
  listed,
  middleOf,
  openQuick,
  planned,
  press,
  shownPlan,
  tooltipOf,
} = require("./support-plan");

const open = usePlayground();
const [ROOM] = SAMPLES;
const PLAN = planRoom(ROOM, { effort: "quick" });
const FREE = freeRun(ROOM, PLAN, 3);
const [POST] = runbook(ROOM, PLAN).sections[0].posts;
const [TOWER] = PLAN.buildings.tower;
const at = ({ x, y }) => ({ x, y });
const tilesOf = async (page, type) => (await shownPlan(page)).buildings[type].map(at);
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

test("a moved structure changes the figures, beside those before, and undo brings it back", async () => {
  const page = await openQuick(open);
  await choose(page, "Move");
  await dragTiles(page, TOWER, FREE[0]);
  const plan = await shownPlan(page);
  expect(plan.buildings.tower.map(at)).toContainEqual(FREE[0]);
  expect(plan.buildings.tower).toHaveLength(6);
  const figures = await figuresOn(page);
  expect(figures).toEqual(scorePlan(ROOM, plan));
  expect(figures.refill).not.toBe(PLAN.figures.refill);
  expect(await page.textContent("#before-refill")).toBe(`was ${PLAN.figures.refill}`);
  expect((await hoverTile(page, FREE[0])).join()).toContain("yours");
  await press(page, "Undo");
  expect((await shownPlan(page)).buildings).toEqual(PLAN.buildings);
});

test("two structures swap by two clicks, and Escape puts one down", async () => {
  const page = await openQuick(open);
  const [extension] = PLAN.buildings.extension;
  await choose(page, "Move");
  await clickTile(page, TOWER);
  await hoverTile(page, FREE[0]);
  await page.keyboard.press("Escape");
  expect(await figuresOn(page)).toEqual(PLAN.figures);
  await clickTile(page, TOWER);
  await clickTile(page, extension);
  expect(await tilesOf(page, "tower")).toContainEqual(at(extension));
  expect(await tilesOf(page, "extension")).toContainEqual(at(TOWER));
});

test("faults follow erasing and adding, and a tile that the game refuses is named", async () => {
  const page = await openQuick(open);
  await choose(page, "Erase");
  await clickTile(page, TOWER);
  expect(await listed(page, "Faults")).toEqual(["counts 5 of 6 towers"]);
  await page.getByLabel("Structure to add").selectOption("tower");
  await clickTile(page, ROOM.controller);
  await page.getByText("The game allows no tower at").waitFor();
  await clickTile(page, TOWER);
  expect(await page.getByRole("status").textContent()).toBe("Your plan has no faults.");
  await clickTile(page, FREE[0]);
  expect((await listed(page, "Faults")).join()).toContain("7 towers, but the limit is 6");
});

test("advice follows an edit", async () => {
  const page = await openQuick(open);
  expect(await listed(page, "Advice")).toEqual([]);
  await choose(page, "Move");
  await dragTiles(page, TOWER, { x: 20, y: 10 });
  expect((await listed(page, "Advice")).join()).toContain("far tower");
});

test.each([
  ["Road", "road"],
  ["Rampart", "rampart"],
])("a stroke of %s paints in one step, and one that starts on it erases", async (tool, type) => {
  const page = await openQuick(open);
  await choose(page, tool);
  await dragTiles(page, FREE[0], FREE[2]);
  expect(await tilesOf(page, type)).toEqual(expect.arrayContaining(FREE));
  await dragTiles(page, FREE[2], FREE[1]);
  expect(await tilesOf(page, type)).toHaveLength(PLAN.buildings[type].length + 1);
  for (let step = 0; step < 2; step++) await press(page, "Undo");
  expect((await shownPlan(page)).buildings).toEqual(PLAN.buildings);
});

test("the keyboard paints a stroke and moves a structure", async () => {
  const page = await openQuick(open);
  await clickTile(page, FREE[0]);
  for (const key of ["r", "Space", "ArrowRight", "ArrowRight", "Space"])
    await page.keyboard.press(key);
  for (const key of ["a", "Enter", "m", "Enter", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  const { buildings } = await shownPlan(page);
  expect(buildings.road.map(at)).toContainEqual(FREE[0]);
  expect(buildings.spawn.map(at)).toContainEqual(FREE[1]);
  expect(buildings.road).toHaveLength(PLAN.buildings.road.length + 1);
});

describe("on a phone", () => {
  async function swipe(page, [x, y], [toX, toY]) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (let share = 0.1; share < 1.05; share += 0.1)
      await touch("touchMove", { x: x + share * (toX - x), y: y + share * (toY - y) });
    await touch("touchEnd");
  }

  test("a tap gives a tooltip and a swipe scrolls", async () => {
    const page = await openQuick(open, PHONE);
    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(...(await middleOf(page, TOWER)));
    expect((await tooltipOf(page, TOWER))[1]).toMatch(/^tower · level 3/);
    await swipe(
      page,
      await middleOf(page, { x: 25, y: 45 }),
      await middleOf(page, { x: 25, y: 5 }),
    );
    await page.waitForFunction(() => scrollY > 0);
    expect(await page.getByRole("button", { name: "Clear pins" }).isDisabled()).toBe(true);
    expect(await figuresOn(page)).toEqual(PLAN.figures);
  });

  test("two fingers zoom", async () => {
    const page = await openQuick(open, PHONE);
    await page.evaluate(() => scrollTo(0, 0));
    const [x, y] = await middleOf(page, { x: 25, y: 25 });
    const session = await page.context().newCDPSession(page);
    for (const [type, apart] of [
      ["touchStart", 30],
      ["touchMove", 45],
      ["touchMove", 60],
      ["touchEnd"],
    ]) {
      const touchPoints = apart ? [-1, 1].map((side, id) => ({ x: x + side * apart, y, id })) : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await page.touchscreen.tap(...(await middleOf(page, { x: 45, y: 25 })));
    await page
      .getByRole("tooltip")
      .getByText(/^3[456], 25/)
      .waitFor();
  });

  test("a finger moves a structure", async () => {
    const page = await openQuick(open, PHONE);
    await choose(page, "Move");
    await page.evaluate(() => scrollTo(0, 0));
    await swipe(page, await middleOf(page, TOWER), await middleOf(page, FREE[0]));
    await page.getByText(/^Your plan has/).waitFor();
    expect(await tilesOf(page, "tower")).toContainEqual(FREE[0]);
  });
});

test("Complete my plan keeps what was placed, also under other settings", async () => {
  const page = await openQuick(open);
  await press(page, "Clear the plan");
  await page.getByLabel("Structure to add").selectOption("extension");
  await dragTiles(page, FREE[0], FREE[2]);
  expect(await listed(page, "Faults")).toContain("counts 3 of 60 extensions");
  for (const button of ["Complete my plan", "Next seed"]) {
    await press(page, button);
    await planned(page);
    const plan = await shownPlan(page);
    expect(plan.buildings.extension.map(at)).toEqual(expect.arrayContaining(FREE));
    expect(checkPlan(ROOM, plan, { keep: { extension: FREE } })).toEqual([]);
  }
});

test("a plan that cannot be completed stays on the board, with the reason in the page's words", async () => {
  const page = await openQuick(open);
  await press(page, "Clear the plan");
  await page.getByLabel("Structure to add").selectOption("storage");
  await dragTiles(page, FREE[0], FREE[1]);
  await press(page, "Complete my plan");
  await page.getByText(/^Cannot plan: what you pinned or placed has more/).waitFor();
  expect((await hoverTile(page, FREE[1])).join()).toContain("storage");
});

test("Redo the ramparts closes a gap, and leaves all else", async () => {
  const page = await openQuick(open);
  await choose(page, "Rampart");
  await clickTile(page, POST);
  expect((await listed(page, "Faults")).join()).toContain("a gap of 1 rampart");
  await press(page, "Redo the ramparts");
  const plan = await shownPlan(page);
  expect(checkPlan(ROOM, plan).map(({ rule }) => rule)).not.toContain("sealed");
  expect(plan.buildings.extension).toEqual(PLAN.buildings.extension);
});

test("the line for a bot holds the edited plan, and fits the console", async () => {
  const page = await openQuick(open);
  await choose(page, "Move");
  await dragTiles(page, TOWER, FREE[0]);
  const line = await copied(page, "Copy the line for my bot");
  await page.getByText("Paste it into the game's console").waitFor();
  const setPlan = jest.fn();
  new Function("require", line)(() => ({ setPlan }));
  const [[name, packed]] = setPlan.mock.calls;
  expect([name, unpackPlan(packed).buildings]).toEqual([
    ROOM.name,
    (await shownPlan(page)).buildings,
  ]);
});
