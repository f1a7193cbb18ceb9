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

const showTab = (page, name) => page.getByRole("tab", { name }).click();
const picker = (page) => page.getByRole("combobox", { name: "Room" });
const chosenRoom = (page) => picker(page).locator("option:checked").textContent();
const isIn = (page, name) =>
  picker(page).locator("option:checked", { hasText: name }).waitFor({ state: "attached" });
const listed = (page, name) =>
  page.getByRole("list", { name }).getByRole("listitem").allTextContents();
const noticeOf = (page, text) => page.getByRole("alert").getByText(text).waitFor();
const shownPlan = async (page) => JSON.parse((await download(page, "json")).text);

/** What a button puts on the clipboard. Only Chromium lets a test read that back, so the call is watched. */
async function copied(page, button) {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void (globalThis.copiedText = text);
    globalThis.copiedText = undefined;
  });
  await press(page, button);
  return (await page.waitForFunction(() => globalThis.copiedText)).jsonValue();
}

async function dragTiles(page, from, to) {
  await page.mouse.move(...(await middleOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, to)));
  await page.mouse.up();
}

function pick(page, ...contents) {
  const files = contents.map((content, index) => ({
    name: `file-${index}.json`,
    mimeType: "application/json",
    buffer: Buffer.from(
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    ),
  }));
  return page.locator("input[type=file]").setInputFiles(files);
}

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    // Firefox gives a ClipboardEvent that a script makes no data.
    dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
  }, text);
}

/** A straight run of plain tiles, away from the border, on which the plan has nothing. */
function freeRun({ terrain }, { buildings }, length) {
  const taken = new Set(
    Object.values(buildings).flatMap((list) => list.map(({ x, y }) => y * 50 + x)),
  );
  const [storage] = buildings.storage;
  const runs = Array.from({ length: 2500 }, (_, first) =>
    Array.from({ length }, (_, step) => first + step),
  )
    .filter((run) => run.every((tile) => terrain[tile] === "0" && !taken.has(tile)))
    .map((run) => run.map((tile) => ({ x: tile % 50, y: Math.floor(tile / 50) })))
    .filter((run) => run.every(({ x, y }) => Math.min(x, y) > 3 && Math.max(x, y) < 46));
  const rangeOf = ([{ x, y }]) => Math.abs(Math.hypot(x - storage.x, y - storage.y) - 7);
  return runs.sort((one, other) => rangeOf(one) - rangeOf(other))[0];
}

module.exports = {
  chosenRoom,
  copied,
  dragTiles,
  freeRun,
  isIn,
  listed,
  middleOf,
  noticeOf,
  paste,
  pick,
  picker,
  shownPlan,
  showTab,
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
