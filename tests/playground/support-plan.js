// What the tests of the Plan tab do and read again and again.

const fs = require("node:fs");
const { pointOnBoard } = require("./support");

const SAMPLES = require("../../js/playground/shell/sample-rooms.json");
const FIGURES =
  `built ramparts refill haul towers upkeep choke labs upgraders gates rally nuked doorstep`.split(
    " ",
  );

const planned = (page) => page.getByText(/^Planned in/).waitFor();
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const middleOf = (page, { x, y }) => pointOnBoard(page, { x: x + 0.5, y: y + 0.5 });

/** The Plan tab at quick effort, once it has its plan. */
async function openQuick(open, options) {
  const page = await open("Plan", options);
  await choose(page, "Quick");
  await planned(page);
  return page;
}

async function figuresOn(page) {
  const texts = await Promise.all(FIGURES.map((name) => page.textContent(`#figure-${name}`)));
  return Object.fromEntries(FIGURES.map((name, index) => [name, Number(texts[index])]));
}

async function clickTile(page, tile) {
  await page.mouse.click(...(await middleOf(page, tile)));
}

/** The lines of the tooltip, once it is that of `tile`. */
async function tooltipOf(page, tile) {
  const tooltip = page.getByRole("tooltip").filter({ hasText: `${tile.x}, ${tile.y} ·` });
  await tooltip.waitFor();
  return (await tooltip.textContent()).split("\n");
}

async function hoverTile(page, tile) {
  await page.mouse.move(...(await middleOf(page, tile)));
  return tooltipOf(page, tile);
}

async function download(page, format) {
  await page.getByLabel("Format").selectOption(format);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  return { name: file.suggestedFilename(), text: fs.readFileSync(await file.path(), "utf8") };
}

module.exports = {
  SAMPLES,
  choose,
  clickTile,
  download,
  figuresOn,
  hoverTile,
  openQuick,
  planned,
  press,
  tooltipOf,
};
