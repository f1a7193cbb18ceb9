const { usePlayground } = require("./support");
const { userOf } = require("./walls-and-maze-support");

const open = usePlayground();
const isGreen = ([red, green, blue]) => green > red + 25 && green > blue + 25;
const isRed = ([red, green]) => red > green + 100;

async function openWalls() {
  return userOf(await open("Walls"), { side: 50, offset: 0.5 });
}

/** An empty plain, with the center brush of 3 by 3 tiles in hand. */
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

test("the ramparts follow a hovering mouse, and only a click keeps them", async () => {
  const user = await openPlain();
  expect(await user.status()).toContain("Paint a center");
  await user.moveTo(20, 20);
  expect(await user.figure("Ramparts")).toBe("16");
  expect(isGreen(await user.colorAt(22.25, 22))).toBe(true);
  await user.moveTo(30, 30);
  expect(isGreen(await user.colorAt(22.25, 22))).toBe(false);
  await user.page.mouse.move(0, 0);
  expect(await user.figure("Ramparts")).toBe("–");

  await user.click(20, 20);
  await user.moveTo(21, 20);
  await user.panel.getByText("(21, 20) +2 ramparts").waitFor();
  await user.page.mouse.move(0, 0);
  expect(await user.figure("Ramparts")).toBe("16");
  await user.panel.getByLabel("Preview under the brush").uncheck();
  await user.moveTo(30, 30);
  expect(await user.figure("Ramparts")).toBe("16");
});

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

test("paints with the keyboard alone", async () => {
  const user = await openPlain();
  await user.panel.getByRole("application").focus();
  await user.press("[", "[", "[", "Space");
  expect(await user.figure("Ramparts")).toBe("8");
  await user.press("Shift+ArrowRight", "]", "Space");
  expect(await user.figure("Ramparts")).toBe("20");
});

test("takes up another room, and undo brings the painted one back", async () => {
  const user = await openPlain();
  await user.click(20, 20);
  await user.page.getByRole("banner").getByRole("combobox").selectOption({ index: 1 });
  expect(Number(await user.figure("Tiles inside"))).toBeGreaterThan(9);
  await user.page.getByRole("button", { name: "Undo" }).click();
  expect(await user.figure("Tiles inside")).toBe("9");
});
