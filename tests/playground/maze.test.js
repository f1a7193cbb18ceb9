const { usePlayground } = require("./support");
const { userOf } = require("./walls-and-maze-support");

const open = usePlayground();
const SIDE = 24;

/** Whole coordinates are lattice points. With reduced motion the icons wait to be started. */
async function openMaze(reducedMotion = "reduce") {
  const user = userOf(await open("Maze", { reducedMotion }), { side: SIDE + 2, offset: 1 });
  return {
    ...user,
    news: () => user.panel.getByRole("note").textContent(),
    async explore() {
      await user.press("e");
      await user.pressButton("Skip to the end");
    },
  };
}

/** Opens a maze without walls. Icon A starts on (1, 1), the robot on (22, 1), and the target is on (19, 11). */
async function openEmpty() {
  const user = await openMaze();
  await user.pressButton("Clear the walls");
  return user;
}

test("opens on an example in which the icons walk to the target", async () => {
  const user = await openMaze("no-preference");
  expect(await user.news()).not.toContain("shut in");
  await user.panel.getByText("C has arrived").waitFor();
});

test("a line reroutes an icon during the drag, and erasing a part opens a gap", async () => {
  const user = await openEmpty();
  expect(await user.news()).toContain("A has 18 steps");
  await user.moveTo(3, 0);
  await user.page.mouse.down();
  await user.moveTo(3, 10);
  expect(await user.news()).toContain("A has 26 steps");
  await user.moveTo(3, SIDE);
  await user.page.mouse.up();
  expect(await user.news()).toContain("A is shut in");
  await user.press("3");
  await user.drag(3, 1, 3, 2);
  expect(await user.news()).toContain("A has 18 steps");
  expect(await user.colorAt(3, 5)).toEqual([242, 242, 242]);
  await user.press("Control+z");
  expect(await user.news()).toContain("A is shut in");
  await user.press("Control+Shift+z");
  expect(await user.news()).toContain("A has 18 steps");
});

test("a rectangle shuts an icon in until a corner is erased", async () => {
  const user = await openEmpty();
  await user.panel.getByRole("radio", { name: "2 Rectangle" }).check();
  await user.drag(4, 4, 1, 1);
  expect(await user.news()).toMatch(/A is shut in.*B has 18 steps/);
  await user.press("4");
  await user.drag(2, 2, 6, 6);
  expect(await user.news()).toContain("A has 18 steps");
});

test("places and removes icons, and moves the target", async () => {
  const user = await openEmpty();
  await user.press("5");
  await user.click(10.5, 10.5);
  await user.click(1.5, 1.5);
  await user.press("6");
  await user.click(12.5, 10.5);
  expect(await user.news()).toBe(
    "B has 12 steps to go. C has 12 steps to go. D has 2 steps to go.",
  );
  await user.press("w");
  await user.panel.getByText("D has arrived").waitFor();
  await user.press("w");
  await user.pressButton("Back to the start");
  expect(await user.news()).toContain("D has 2 steps");
});

test("the robot maps every cell and floods its map, which an edit discards", async () => {
  const user = await openEmpty();
  await user.explore();
  expect(await user.figure("Cells mapped")).toBe(String(SIDE * SIDE));
  expect(await user.figure("Shortest way")).toBe(String(3 + 10));
  expect(await user.figure("Fill time")).toBe(String(19 + 12));
  await user.drag(18, 5, SIDE, 5);
  expect(await user.figure("Cells mapped")).toBe("–");
  await user.explore();
  expect(await user.figure("Shortest way")).toBe(String(5 + 10 + 2));
});

test("a robot that is shut in says so, and floods its pen once the target is in it", async () => {
  const user = await openEmpty();
  await user.press("2");
  await user.drag(21, 0, SIDE, 3);
  await user.press("e");
  await user.panel.getByText("out of reach").waitFor();
  expect(await user.figure("Cells mapped")).toBe("9");
  await user.press("6");
  await user.click(22.5, 1.5);
  await user.press("e");
  await user.panel.getByText("takes 0 steps, and the flood fills the map in 2").waitFor();
});

test("a random maze joins all cells", async () => {
  const user = await openMaze();
  await user.pressButton("Random maze");
  await user.explore();
  expect(await user.figure("Cells mapped")).toBe(String(SIDE * SIDE));
});

test("draws from edge to edge with the keyboard, and Escape drops a drag", async () => {
  const user = await openEmpty();
  const far = (arrow) => Array(5).fill(`Shift+Arrow${arrow}`);
  await user.panel.getByRole("application").focus();
  await user.press(...far("Up"), "Space", ...far("Down"));
  expect(await user.news()).toContain("A is shut in");
  await user.press("Escape");
  expect(await user.news()).toContain("A has 18 steps");
  await user.press("Space", ...far("Up"), "Space", "Escape");
  expect(await user.news()).toContain("A is shut in");
});

test("two clicks draw a line, and a second click on the same dot drops it", async () => {
  const user = await openEmpty();
  await user.click(3, 0);
  await user.click(3, 0);
  await user.moveTo(3, SIDE);
  expect(await user.news()).toContain("A has 18 steps");
  await user.click(3, SIDE);
  await user.click(3, 0);
  await user.page.mouse.move(0, 0);
  expect(await user.news()).toContain("A is shut in");
});

test.each([
  ["a drag along it", "3", [3, 8, 3, 12]],
  ["a rectangle of one cell", "4", [3, 11, 4, 12]],
])("%s opens a gap in a sloped line, and leaves the rest", async (_, tool, drag) => {
  const user = await openEmpty();
  await user.drag(2, 0, 5, SIDE);
  await user.drag(0, 23, 1, SIDE);
  expect(await user.news()).toContain("A is shut in");
  await user.press(tool);
  await user.drag(...drag);
  expect(await user.news()).toMatch(/A has 2\d steps/);
});

test("says that a seventh icon is one too many, and that only icons go diagonally", async () => {
  const user = await openEmpty();
  await user.press("5");
  for (const x of [5.5, 6.5, 7.5, 8.5]) await user.click(x, 5.5);
  await user.panel.getByText("There are 6 icons already").waitFor();
  await user.panel.getByText("Only icons go diagonally").waitFor();
});

describe("icons that walk", () => {
  /** The page's time passes only by `wait`, in steps of an icon. Icon A heads east along row 1. */
  async function openWalking() {
    const page = await open("Maze", {
      reducedMotion: "reduce",
      prepare: (page) => page.clock.install(),
    });
    const user = userOf(page, { side: SIDE + 2, offset: 1 });
    await user.pressButton("Clear the walls");
    await user.drag(0, 1, SIDE, 1);
    await user.drag(0, 2, SIDE, 2);
    await user.press("6");
    await user.click(22.5, 1.5);
    const box = await page.getByRole("application").boundingBox();
    await page.clock.pauseAt(Date.now() + 60_000);
    const moveTo = (x, y) =>
      page.mouse.move(
        box.x + ((x + 1) / (SIDE + 2)) * box.width,
        box.y + ((y + 1) / (SIDE + 2)) * box.height,
      );
    return {
      ...user,
      moveTo,
      news: () => user.panel.getByRole("note").textContent(),
      wait: (steps) => page.clock.runFor(steps * 200),
      async hold(tool, x) {
        await user.press(tool);
        await moveTo(x, 1);
        await page.mouse.down();
        await moveTo(x, 2);
      },
    };
  }

  test("stay behind a line that is drawn just ahead of them", async () => {
    const user = await openWalking();
    await user.press("w");
    await user.wait(0.2);
    expect(await user.news()).toContain("A has 20 steps");
    await user.hold("1", 2);
    await user.page.mouse.up();
    await user.wait(3);
    expect(await user.news()).toContain("A is shut in");
  });

  test("do not slip through an erasure that is dropped", async () => {
    const user = await openWalking();
    await user.hold("1", 2);
    await user.page.mouse.up();
    await user.press("w");
    await user.hold("3", 2);
    await user.wait(3);
    expect(await user.news()).toContain("A has 21 steps");
    await user.press("Escape");
    expect(await user.news()).toContain("A is shut in");
  });

  test("go back to their starts with Start over", async () => {
    const user = await openMaze();
    const before = await user.news();
    await user.press("w");
    await user.page.waitForFunction(
      (before) => document.querySelector("[aria-label^=Where]").textContent !== before,
      before,
    );
    await user.press("w");
    await user.pressButton("Start over");
    expect(await user.news()).toBe(before);
  });
});
