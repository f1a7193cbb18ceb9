// What the page shows can be read and reached, on a small laptop and on a phone.
const { planRemotes, planRoom } = require("screeps-bastion");
const { worldAround } = require("../js/support/colony");
const { inEachBrowser, pointOnBoard } = require("./support");
const { choose, isIn, noticeOf, paste, planned, press } = require("./support-plan");

const SMALL_LAPTOP = { width: 1366, height: 650 };
const PHONE = { width: 390, height: 700 };

/** The tooltip at a point of the board, which counts from 0 to 50 each way at any zoom. */
async function tooltipAt(page, point) {
  await page.mouse.move(...(await pointOnBoard(page, point)));
  await pointOnBoard(page, point);
  return page.getByRole("tooltip").textContent();
}

async function tileUnder(page, point) {
  const [, x, y] = /(\d+), (\d+)/.exec(await tooltipAt(page, point)).map(Number);
  return { x, y };
}

/** Whether the middle of each side of an element is in the window, with nothing over it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ];
    return points.every((point) =>
      element.contains(element.ownerDocument.elementFromPoint(...point)),
    );
  });

inEachBrowser((open) => {
  test.each([SMALL_LAPTOP, PHONE])(
    "at %j, the board and the figures stay in sight beside each control",
    async (viewport) => {
      const page = await open("Plan", { viewport });
      await planned(page);
      for (const label of ["Look", "Roles", "Haul", "Source extensions"]) {
        const control = page.getByLabel(label, { exact: true });
        await control.focus();
        const parts = [control, page.getByRole("application"), page.locator("#figure-built")];
        expect([label, ...(await Promise.all(parts.map(isInSight)))]).toEqual([
          label,
          true,
          true,
          true,
        ]);
      }
    },
  );

  test("the legend explains the roles' letters, which are drawn large, and no notice covers it", async () => {
    const watchText = (page) =>
      page.addInitScript(() => {
        const { prototype } = globalThis.CanvasRenderingContext2D;
        const { fillText } = prototype;
        globalThis.textSizes = [];
        prototype.fillText = function (...args) {
          globalThis.textSizes.push(parseFloat(/\d+px/.exec(this.font)) * this.getTransform().a);
          fillText.apply(this, args);
        };
      });
    const page = await open("Plan", { viewport: SMALL_LAPTOP, prepare: watchText });
    await planned(page);
    for (const name of ["Roles", "Sections"]) await page.getByRole("checkbox", { name }).check();
    await paste(page, "hello");
    await noticeOf(page, "Cannot open");
    const legend = page.getByRole("region", { name: "Legend" });
    expect(await legend.getByRole("listitem").allTextContents()).toEqual(
      expect.arrayContaining(["B boost spot", "P parking", "D defenders' 2×2"]),
    );
    const [notice, below] = [
      await page.getByRole("alert").boundingBox(),
      await legend.boundingBox(),
    ];
    expect([await isInSight(legend), notice.y + notice.height < below.y]).toEqual([true, true]);
    const sizes = await page.evaluate(() => globalThis.textSizes);
    expect(sizes.length).toBeGreaterThan(10);
    expect(Math.min(...sizes)).toBeGreaterThan(11.9);
  });

  test("a board zooms by the wheel, and pans by a drag and by the keys", async () => {
    const page = await open("Plan");
    await planned(page);
    const point = { x: 20.5, y: 20.5 };
    await page.mouse.move(...(await pointOnBoard(page, point)));
    await page.mouse.wheel(0, -300);
    await page.waitForTimeout(200);
    expect(await tileUnder(page, point)).toEqual({ x: 20, y: 20 });
    const before = await tileUnder(page, { x: 30.5, y: 20.5 });
    expect(before.x).toBeLessThan(28);

    await choose(page, "Pin spawn");
    await page.mouse.move(...(await pointOnBoard(page, { x: 30.5, y: 20.5 })));
    await page.mouse.down();
    await page.mouse.move(...(await pointOnBoard(page, { x: 15.5, y: 10.5 })), { steps: 3 });
    await page.mouse.up();
    expect(await tileUnder(page, { x: 15.5, y: 10.5 })).toEqual(before);
    expect(await page.getByRole("button", { name: "Clear pins" }).isDisabled()).toBe(true);

    for (let step = 0; step < 10; step++) await page.keyboard.press("Shift+ArrowLeft");
    expect((await tileUnder(page, { x: 0.2, y: 20 })).x).toBe(0);
    for (let step = 0; step < 4; step++) await press(page, "Zoom out");
    expect(await tileUnder(page, { x: 49.5, y: 49.5 })).toEqual({ x: 49, y: 49 });
  });

  test("a colony's mines are listed, the board goes to each, and the tools work at home", async () => {
    const world = worldAround("W5N5", 1);
    const [home] = world;
    const plan = planRoom(home);
    const { sources } = planRemotes(home, plan, world);
    const page = await open("Plan");
    await paste(page, JSON.stringify(world));
    await isIn(page, home.name);
    await planned(page);
    await page.getByRole("checkbox", { name: "Colony" }).check();
    const rows = page.getByRole("table", { name: "Mines" }).getByRole("row");
    const cells = await rows.evaluateAll((all) =>
      all.slice(1).map((row) => [...row.cells].map((cell) => cell.textContent)),
    );
    expect(sources.length).toBeGreaterThan(1);
    expect(cells).toEqual(
      sources.map(({ room, x, y, distance, carryParts, net }, index) =>
        [index + 1, `${room} ${x}, ${y}`, distance, carryParts, net.toFixed(1)].map(String),
      ),
    );
    await press(page, cells[0][1]);
    await choose(page, "Erase");
    expect(await tooltipAt(page, { x: 25, y: 25 })).toContain(sources[0].room);
    await page.mouse.click(...(await pointOnBoard(page, { x: 25, y: 25 })));
    await page.getByText("The tools work in the home room").waitFor();

    await page.getByLabel("Zoom to the base").check();
    const { x, y } = await tileUnder(page, { x: 25, y: 25 });
    await page.getByLabel("Structure to add").selectOption("observer");
    await page.mouse.click(...(await pointOnBoard(page, { x: 25, y: 25 })));
    await page.getByText(`2 observers, but the limit is 1. At fault: (${x}, ${y})`).waitFor();
    expect(await rows.count()).toBeGreaterThan(2);
  });
});
