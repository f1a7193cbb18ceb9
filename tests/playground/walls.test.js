const fs = require("node:fs");
const { usePlayground } = require("./support");
const { SAMPLES, chosenRoom, copied, picker } = require("./support-plan");
const { userOf } = require("./walls-and-maze-support");

const open = usePlayground();
const [ROOM] = SAMPLES;
const isGreen = ([red, green, blue]) => green > red + 25 && green > blue + 25;
const isRed = ([red, green]) => red > green + 100;

async function openWalls() {
  return userOf(await open("Walls"), { side: 50, offset: 0.5 });
}

/** Opens an empty plain, with the center brush of 3 by 3 tiles in hand. */
async function openPlain() {
  const user = await openWalls();
  await user.pressButton("Clear the center");
  await user.pressButton("Clear the terrain");
  return user;
}

test("opens on a sealed center, with a route for each rampart", async () => {
  const user = await openWalls();
  const ramparts = await user.figure("Ramparts");
  expect(Number(ramparts)).toBeGreaterThan(0);
  expect(await user.figure("Attack routes")).toBe(ramparts);
  expect(await user.figure("Time")).toMatch(/\d ms$/);
  expect(await user.status()).toContain(`nothing less than ${ramparts} will do`);
});

test("a hovering mouse previews a click, and only the click changes the figures", async () => {
  const user = await openPlain();
  await user.moveTo(20, 20);
  await user.panel.getByText("(20, 20) A click: +16 ramparts").waitFor();
  expect(await user.figure("Ramparts")).toBe("–");
  expect(isGreen(await user.colorAt(22.25, 22))).toBe(false);
  await user.click(20, 20);
  expect(isGreen(await user.colorAt(22.25, 22))).toBe(true);
  await user.moveTo(21, 20);
  await user.panel.getByText("(21, 20) A click: +2 ramparts").waitFor();
  expect(await user.figure("Ramparts")).toBe("16");
  await user.panel.getByLabel("Preview under the brush").uncheck();
  await user.moveTo(30, 30);
  await user.panel.getByText("(30, 30)", { exact: true }).waitFor();
});

test("an error that was undone stays undone, and is blamed on no other tile", async () => {
  const user = await openWalls();
  const ramparts = await user.figure("Ramparts");
  await user.click(30, 48);
  expect(await user.status()).toContain("too near an exit");
  await user.moveTo(25, 12);
  await user.panel.getByText("(25, 12)", { exact: true }).waitFor();
  await user.moveTo(30, 48);
  await user.press("Control+z");
  await user.moveTo(30.1, 48);
  await user.panel.getByText("(30, 48) A click would leave the center open").waitFor();
  expect(await user.figure("Ramparts")).toBe(ramparts);
  expect(await user.status()).not.toContain("too near an exit");
});

test("no rampart lands on the controller once the terrain is cleared", async () => {
  const user = await openPlain();
  const { x, y } = ROOM.controller;
  await user.click(x - 2, y);
  expect(await user.figure("Ramparts")).toBe("15");
});

test.each(["as it is", "painted"])(
  "hands out the ramparts, and a call that gives them, for terrain %s",
  async (terrain) => {
    const user = userOf(await open("Walls"), { side: 50, offset: 0.5 });
    await user.click(25, 12);
    if (terrain === "painted") await user.pressButton("Clear the terrain");
    await user.panel.getByRole("slider", { name: "Padding" }).fill("1");
    const walls = JSON.parse(await copied(user.page, "Copy the ramparts"));
    expect(String(walls.length)).toBe(await user.figure("Ramparts"));
    const [file] = await Promise.all([
      user.page.waitForEvent("download"),
      user.pressButton("Download the call"),
    ]);
    const call = fs.readFileSync(await file.path(), "utf8");
    const Game = { map: { getRoomTerrain: (name) => name === ROOM.name && ROOM.terrain } };
    expect(new Function("require", "Game", `return ${call}`)(require, Game)).toEqual(walls);
    expect(call.includes("getRoomTerrain")).toBe(terrain !== "painted");
  },
);

test("a fast stroke leaves no gap, and is one step to undo", async () => {
  const user = await openPlain();
  await user.drag(10, 20, 30, 20);
  expect(await user.figure("Tiles inside")).toBe(String(23 * 3));
  await user.press("Control+z");
  expect(await user.figure("Tiles inside")).toBe("–");
  await user.press("Control+Shift+z");
  expect(await user.figure("Tiles inside")).toBe(String(23 * 3));
});

test("walls save ramparts, and swamp and plain do not", async () => {
  const user = await openPlain();
  await user.click(20, 20);
  for (const [tool, ramparts] of [
    ["3", "11"],
    ["4", "16"],
    ["3", "11"],
    ["5", "16"],
  ]) {
    await user.press(tool);
    await user.drag(19, 23, 21, 23);
    expect(await user.figure("Ramparts")).toBe(ramparts);
  }
  await user.press("2");
  await user.click(22, 20);
  expect(await user.figure("Tiles inside")).toBe("6");
});

test("padding widens the ring", async () => {
  const user = await openPlain();
  await user.click(20, 20);
  await user.panel.getByRole("slider", { name: "Padding" }).focus();
  await user.press("ArrowRight", "ArrowRight");
  expect(await user.figure("Ramparts")).toBe("32");
});

test("in a corridor, the cut stands at the center or at the exit as chosen", async () => {
  const user = await openPlain();
  await user.press("3");
  await user.drag(0, 17, 23, 17);
  await user.drag(23, 17, 23, 23);
  await user.drag(23, 23, 0, 23);
  await user.press("1");
  await user.click(20, 20);
  expect([await user.figure("Ramparts"), await user.figure("Tiles inside")]).toEqual(["3", "9"]);
  await user.panel.getByRole("radio", { name: "Exits" }).check();
  expect([await user.figure("Ramparts"), await user.figure("Tiles inside")]).toEqual(["3", "57"]);
});

test("explains and marks a center that cannot be sealed", async () => {
  const user = await openPlain();
  await user.click(3, 20);
  expect(await user.figure("Ramparts")).toBe("–");
  expect(await user.status()).toMatch(/^3 center tiles, crossed out in red, are too near an exit/);
  expect(isRed(await user.colorAt(2, 19.35))).toBe(true);
  expect(isRed(await user.colorAt(3, 19.35))).toBe(false);
});

test("the keyboard shows its cursor at once, paints with Enter and strokes with Space", async () => {
  const user = await openPlain();
  await user.page.getByRole("button", { name: "Undo" }).focus();
  await user.press("Tab");
  await user.panel.getByRole("tooltip").getByText("(25, 25)").waitFor();
  await user.press("[", "[", "[", "Enter");
  expect(await user.figure("Ramparts")).toBe("8");
  await user.press("Space", "Shift+ArrowRight", "Space");
  expect(await user.figure("Tiles inside")).toBe("6");
  await user.press("Space", "ArrowDown", "Escape");
  expect(await user.figure("Tiles inside")).toBe("6");
});

test("takes up another room, and undo brings the painted one back under its name", async () => {
  const user = await openPlain();
  await user.click(20, 20);
  await picker(user.page).selectOption({ index: 1 });
  expect(Number(await user.figure("Tiles inside"))).toBeGreaterThan(9);
  await user.page.getByRole("button", { name: "Undo" }).click();
  expect([await user.figure("Tiles inside"), await chosenRoom(user.page)]).toEqual([
    "9",
    ROOM.name,
  ]);
});
