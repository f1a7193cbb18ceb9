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

/** No walls. Icon A starts on (1, 1), the robot on (22, 1), and the target is on (19, 11). */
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
