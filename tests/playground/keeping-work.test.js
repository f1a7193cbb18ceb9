// Nothing that the player made is lost or changed by a link, another window, another room or a click.
const { checkPlan, packPlan, planRoom, runbook, unpackPlan } = require("screeps-bastion");
const { writePlan } = require("screeps-bastion/formats");
const { textMapOf } = require("../js/formats/samples");
const FIXTURES = require("../fixtures/rooms.json");
const { inEachBrowser } = require("./support");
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
  listed,
  noticeOf,
  paste,
  picker,
  planned,
  press,
  showTab,
} = require("./support-plan");

const [SAMPLE] = SAMPLES;
const PLAN = planRoom(SAMPLE);
const FREE = freeRun(SAMPLE, PLAN, 3);
const [ROOM, OTHER] = ["E26S29", "E38S20"].map((name) =>
  FIXTURES.find((each) => each.name === name),
);
const ROOM_PLAN = planRoom(ROOM);
const at = ({ x, y }) => ({ x, y });

async function exported(page) {
  await page.getByLabel("Format").selectOption("json");
  return JSON.parse(await copied(page, "Copy"));
}

const padding = (page) => page.getByRole("slider", { name: "Padding" });

/** The maze, as far as the icons' ways tell it. */
async function mazeOf(page) {
  await showTab(page, "Maze");
  await page.getByLabel("Walk").uncheck();
  await press(page, "Back to the start");
  return page.getByRole("note").textContent();
}

inEachBrowser((open) => {
  async function openPlanned(options) {
    const page = await open("Plan", options);
    await page.getByText(/^Planned /).waitFor();
    return page;
  }

  test("a link opens beside one's own maze and Walls settings, and is listed as shared", async () => {
    const [friend, page] = [await open("Maze"), await open("Maze")];
    await press(friend, "Random maze");
    await press(page, "Clear the walls");
    const [theirs, mine] = [await mazeOf(friend), await mazeOf(page)];
    expect(theirs).not.toBe(mine);
    for (const [each, value] of [
      [friend, "3"],
      [page, "1"],
    ]) {
      await showTab(each, "Walls");
      await padding(each).fill(value);
    }
    await paste(page, await copied(friend, "Copy link"));
    await isIn(page, `${SAMPLE.name} (shared)`);
    await page.reload();
    expect([await padding(page).inputValue(), await mazeOf(page)]).toEqual(["3", theirs]);
    await page.getByText("This maze came with the room's link").waitFor();
    await press(page, "Random maze");

    await paste(page, JSON.stringify(ROOM));
    await isIn(page, ROOM.name);
    const groups = await picker(page)
      .locator("optgroup")
      .evaluateAll((all) => all.map((group) => `${group.label}: ${group.firstChild.text}`));
    expect(groups).toEqual([
      `Your rooms: ${ROOM.name}`,
      `Shared with you: ${SAMPLE.name} (shared)`,
      `Samples: ${SAMPLE.name}`,
    ]);
    await picker(page).selectOption(SAMPLE.name);
    expect(await mazeOf(page)).toBe(mine);
    await showTab(page, "Walls");
    expect(await padding(page).inputValue()).toBe("1");
  });

  test("two windows keep each other's edits, through a visit, an undo and edits in one room", async () => {
    const one = await openPlanned();
    const other = await openPlanned({ beside: one });
    await picker(one).selectOption(SAMPLES[1].name);
    await one.getByLabel("Nuke spacing").check();
    await planned(one);
    await picker(other).selectOption(SAMPLES[1].name);
    expect(await other.getByLabel("Nuke spacing").isChecked()).toBe(true);
    await press(other, "Undo");

    await picker(one).selectOption(SAMPLE.name);
    for (const [page, tile] of [
      [one, FREE[0]],
      [other, FREE[2]],
    ]) {
      await page.bringToFront();
      await choose(page, "Road");
      await clickTile(page, tile);
    }
    await showTab(one, "Maze");
    await press(one, "Random maze");
    const maze = await mazeOf(one);
    await showTab(other, "Walls");
    await padding(other).fill("2");

    const third = await open("Plan", { beside: one });
    await picker(third).selectOption(SAMPLE.name);
    expect((await exported(third)).buildings.road.map(at)).toEqual(
      expect.arrayContaining([FREE[0], FREE[2]]),
    );
    await picker(third).selectOption(SAMPLES[1].name);
    expect([await third.getByLabel("Nuke spacing").isChecked(), await mazeOf(third)]).toEqual([
      true,
      maze,
    ]);
  });

  test("a window that has missed another's change does not write over it", async () => {
    const deafen = (page) =>
      page.addInitScript(() =>
        addEventListener("storage", (event) => event.stopImmediatePropagation(), true),
      );
    const deaf = await openPlanned({ prepare: deafen });
    const one = await openPlanned({ beside: deaf });
    await picker(one).selectOption(SAMPLES[1].name);
    await one.getByLabel("Nuke spacing").check();
    await planned(one);
    await picker(deaf).selectOption(SAMPLES[1].name);
    await deaf.getByText(/^Planned /).waitFor();
    await deaf.reload();
    expect(await deaf.getByLabel("Nuke spacing").isChecked()).toBe(true);
  });

  test("the settings of a file stay in its room", async () => {
    const page = await openPlanned();
    await paste(
      page,
      writePlan(ROOM, planRoom(ROOM, { effort: "quick", keyRamparts: true }), "json"),
    );
    await isIn(page, ROOM.name);
    expect(await page.getByLabel("Key ramparts").isChecked()).toBe(true);
    await paste(page, JSON.stringify(OTHER));
    await isIn(page, OTHER.name);
    await planned(page);
    expect(await figuresOn(page)).toEqual(planRoom(OTHER).figures);
  });

  test("Clear the plan keeps the pins, and no pin goes on a wall", async () => {
    const page = await openPlanned();
    await choose(page, "Pin spawn");
    await clickTile(page, { x: 0, y: 0 });
    await page.getByText("The game allows no spawn at (0, 0)").waitFor();
    expect(await page.getByRole("button", { name: "Clear pins" }).isDisabled()).toBe(true);
    await clickTile(page, FREE[0]);
    await planned(page);
    await press(page, "Clear the plan");
    await press(page, "Complete my plan");
    await planned(page);
    expect((await exported(page)).buildings.spawn[0]).toEqual({ ...FREE[0], rcl: 1 });
  });

  const { buildings, controller } = { ...ROOM_PLAN, ...ROOM };
  test.each([
    ["without a name", packPlan({ ...ROOM_PLAN, name: undefined })],
    ["with a controller", JSON.stringify({ buildings, controller })],
    ["with the name of a sample", packPlan({ ...ROOM_PLAN, name: SAMPLES[1].name })],
  ])("a plan %s waits for the room that it fits", async (_, text) => {
    const page = await openPlanned();
    await paste(page, text);
    await noticeOf(page, "fits none of the rooms here");
    expect(await chosenRoom(page)).toBe(SAMPLE.name);
    await paste(page, textMapOf(OTHER));
    await isIn(page, "Unnamed room");
    await planned(page);
    await noticeOf(page, "fits none of the rooms here");
    await paste(page, textMapOf(ROOM));
    await page.getByText("The opened plan has no faults.").waitFor();
    expect(await figuresOn(page)).toEqual(ROOM_PLAN.figures);
  });

  test("a plan with its controller and sources needs only the terrain", async () => {
    const page = await openPlanned();
    await paste(page, JSON.stringify({ ...ROOM, terrain: undefined, buildings }));
    await noticeOf(page, "fits none of the rooms here");
    await paste(page, ROOM.terrain);
    await page.getByText("The opened plan has no faults.").waitFor();
    expect([await chosenRoom(page), await page.getByRole("alert").count()]).toEqual([
      `${ROOM.name} (with a plan)`,
      0,
    ]);
  });

  test("a plan that names its room is not said to name none, and the bot's line takes a shard's name", async () => {
    const page = await openPlanned();
    await paste(page, textMapOf(ROOM));
    await isIn(page, "Unnamed room");
    await paste(page, JSON.stringify({ roomName: ROOM.name, buildings }));
    await noticeOf(page, `The plan is for ${ROOM.name}.`);
    await paste(page, JSON.stringify({ ...ROOM, name: `shard1/${ROOM.name}` }));
    await isIn(page, "shard1");
    await planned(page);
    const [, name, packed] = /setPlan\("(.*)", "(.*)"\)/.exec(
      await copied(page, "Copy the line for my bot"),
    );
    expect([name, unpackPlan(packed).name]).toEqual([ROOM.name, ROOM.name]);
  });

  test("a click at a low level changes nothing that is hidden", async () => {
    const page = await openPlanned();
    await page.getByRole("slider", { name: "Level" }).fill("2");
    await page.getByLabel("Structure to add").selectOption("extension");
    await clickTile(page, PLAN.buildings.nuker[0]);
    await page.getByText("the nuker of level 8 on that tile was hidden").waitFor();
    expect((await exported(page)).buildings).toEqual(PLAN.buildings);
  });

  test("the first spawn and the storage keep their levels through a move and a second storage", async () => {
    const page = await openPlanned();
    await choose(page, "Move");
    const far = { x: 20, y: 10 };
    await dragTiles(page, PLAN.buildings.spawn[0], far);
    await page.getByLabel("Structure to add").selectOption("storage");
    await clickTile(page, { x: 21, y: 12 });
    const { spawn, storage } = (await exported(page)).buildings;
    expect([spawn[0], storage]).toEqual([
      { ...far, rcl: 1 },
      [...PLAN.buildings.storage, { x: 21, y: 12, rcl: 8 }],
    ]);
  });

  test("Complete my plan keeps the order of the levels, and Redo the ramparts follows Built walls", async () => {
    const page = await openPlanned();
    await choose(page, "Move");
    await dragTiles(page, PLAN.buildings.extension.at(-1), FREE[0]);
    await press(page, "Complete my plan");
    await planned(page);
    const completed = await exported(page);
    expect(completed.buildings.link[0]).toEqual({
      ...runbook(SAMPLE, completed).links.hub,
      rcl: 5,
    });
    expect(await listed(page, "Faults")).toEqual([]);

    await press(page, "Redo the ramparts");
    for (const walls of [true, false]) {
      await page.getByLabel("Built walls").setChecked(walls);
      await press(page, "Redo the ramparts");
      const redone = await exported(page);
      expect([redone.buildings.constructedWall.length > 0, checkPlan(SAMPLE, redone)]).toEqual([
        walls,
        [],
      ]);
    }
  });

  test("a plan without ramparts or levels says what its figures count, and exports the levels shown", async () => {
    const page = await openPlanned();
    const bare = Object.entries({ ...buildings, rampart: [] }).map(([type, list]) => [
      type,
      list.map(at),
    ]);
    await paste(page, writePlan(ROOM, { buildings: Object.fromEntries(bare) }, "json"));
    await page
      .getByRole("status")
      .getByText("The figures count the ramparts that it lacks")
      .waitFor();
    const { tower } = (await exported(page)).buildings;
    expect(tower.map(({ rcl }) => rcl)).toEqual([3, 5, 7, 8, 8, 8]);
    expect((await hoverTile(page, tower[1]))[1]).toMatch(/^tower · level 5/);
  });
});
