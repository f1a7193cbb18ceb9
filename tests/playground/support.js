// Serves the built playground on loopback and opens it in the Chromium or the Firefox on PATH.

const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { chromium, firefox } = require("playwright-core");

const SITE = process.env.BASTION_PLAYGROUND ?? path.join(__dirname, "../../dist/playground");
/** The page is served from a subfolder, as on a static host that holds more than the playground. */
const FOLDER = "/some/folder/";
const LAPTOP = { width: 1366, height: 768 };
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const TEST_MS = 90_000;
const WAIT_MS = 20_000;

const findProgram = (...names) =>
  process.env.PATH.split(path.delimiter)
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));

const FIREFOX = findProgram("firefox-esr", "firefox");

function launch(browser) {
  // A stock Firefox speaks WebDriver BiDi. Playwright after 1.64 sends it a command that it lacks.
  if (browser === "Firefox")
    return firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX });
  const executablePath = findProgram("chromium", "chromium-browser");
  if (!executablePath) throw new Error("The playground's tests need chromium on PATH.");
  return chromium.launch({ executablePath, args: FLAGS });
}

/** The files are read once, so that a rebuild does not disturb a run. */
async function serveSite() {
  const files = new Map(
    fs
      .readdirSync(SITE, { recursive: true })
      .filter((name) => path.extname(name) in TYPES)
      .map((name) => [
        FOLDER + name.replaceAll(path.sep, "/"),
        fs.readFileSync(path.join(SITE, name)),
      ]),
  );
  const server = http.createServer(({ url }, response) => {
    const name = url.split("?")[0].replace(/\/$/, "/index.html");
    if (!files.has(name)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(name)] }).end(files.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

/** `open` gives a fresh page, on the named tab; its option `prepare` gets the page before it loads, and
 * `beside` is a page whose storage it shares. `problems` collects what should never happen. */
async function startPlayground(browserName) {
  const server = await serveSite();
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await launch(browserName);
  const problems = [];
  async function openIn(context, tab, prepare) {
    const page = await context.newPage();
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    await prepare?.(page);
    await page.goto(origin + FOLDER + (tab ? `#${tab.toLowerCase()}` : ""));
    await page.getByRole("tabpanel").waitFor();
    return page;
  }
  return {
    problems,
    async open(tab, { prepare, beside, ...options } = {}) {
      if (beside) return openIn(beside.context(), tab, prepare);
      const context = await browser.newContext({ viewport: LAPTOP, ...options });
      context.setDefaultTimeout(WAIT_MS);
      await context.route(
        (url) => url.origin !== origin,
        (route) => {
          problems.push(`request to ${route.request().url()}`);
          return route.abort();
        },
      );
      return openIn(context, tab, prepare);
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

/** Sets up a test file, and returns `open`. A test fails on a page error or an outside request. */
function usePlayground(browserName) {
  let playground;
  jest.setTimeout(TEST_MS);
  beforeAll(async () => {
    playground = await startPlayground(browserName);
  });
  afterEach(async () => {
    await playground.closePages();
    expect(playground.problems.splice(0)).toEqual([]);
  });
  afterAll(() => playground?.stop());
  return (tab, options) => playground.open(tab, options);
}

/** Defines `tests(open)` for each browser. Those for Firefox are skipped where it is not installed. */
function inEachBrowser(tests) {
  describe("in Chromium", () => tests(usePlayground("Chromium")));
  (FIREFOX ? describe : describe.skip)("in Firefox", () => tests(usePlayground("Firefox")));
}

/** The page's coordinates of a point, in tiles, of the visible board. A tile's middle is at .5. */
async function pointOnBoard(page, { x, y }, { width, height } = { width: 50, height: 50 }) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const box = await page.getByRole("application").boundingBox();
  return [box.x + (x / width) * box.width, box.y + (y / height) * box.height];
}

module.exports = { inEachBrowser, pointOnBoard, startPlayground, usePlayground };
