// What the tests of the two tabs for drawing do alike.

const { pointOnBoard } = require("./support");

/** The tab on show, with a board of `side` tiles that has `offset` tiles before its (0, 0). */
function userOf(page, { side, offset }) {
  const panel = page.getByRole("tabpanel");
  const size = { width: side, height: side };
  const moveTo = async (x, y) =>
    page.mouse.move(...(await pointOnBoard(page, { x: x + offset, y: y + offset }, size)));
  const drag = async (x1, y1, x2, y2) => {
    await moveTo(x1, y1);
    await page.mouse.down();
    await moveTo(x2, y2);
    await page.mouse.up();
  };
  return {
    page,
    panel,
    moveTo,
    drag,
    click: (x, y) => drag(x, y, x, y),
    pressButton: (name) => panel.getByRole("button", { name, exact: true }).click(),
    figure: (label) => panel.locator(`dt:text-is("${label}") + dd`).textContent(),
    status: () => panel.getByRole("status").textContent(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Red, green and blue of the board at a point. */
    colorAt: (x, y) =>
      panel.getByRole("application").evaluate(
        async (canvas, shares) => {
          await new Promise(globalThis.requestAnimationFrame);
          const [left, top] = shares.map((share) => Math.floor(share * canvas.width));
          return [...canvas.getContext("2d").getImageData(left, top, 1, 1).data.slice(0, 3)];
        },
        [(x + offset) / side, (y + offset) / side],
      ),
  };
}

module.exports = { userOf };
