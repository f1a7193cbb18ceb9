const fs = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const { planRoom, rateRoom } = require("screeps-bastion");
const { rooms } = require("../support/fixtures");
const { PLANNABLE } = require("../support/plan-rooms");
const { bastion, expectRefusal, listing, outputOf, pathOf } = require("./process");
const { read, start, write } = require("./process");

const WORLD = PLANNABLE.slice(0, 6);
const NAMES = WORLD.map(({ name }) => name);
const ODD_NAMES = ["=1+1", "@SUM(A1)", "-2", 'a,"b"', "two\nlines", "'quoted"];
const ODD_WORLD = WORLD.map((room, index) => ({ ...room, name: ODD_NAMES[index] }));

const rowsOf = (text) => text.match(/.+/g).map((line) => JSON.parse(line));

beforeEach(() => write("world.json", WORLD));

test.each([1, 2, 9])("%i jobs give the library's ratings and figures, in order", async (jobs) => {
  expect(rowsOf(await outputOf(`survey world.json --format jsonl --jobs ${jobs}`))).toEqual(
    WORLD.map((room) => ({
      name: room.name,
      rating: rateRoom(room),
      sources: room.sources.length,
      ...planRoom(room, { effort: "quick" }).figures,
    })),
  );
});

test("a row that cannot be written ends the survey with its cause", async () => {
  write("world.json", PLANNABLE);
  const { child, result } = start("survey world.json --effort 60 --jobs 1 --out out.csv");
  const journal = pathOf("out.csv.partial");
  while (!fs.existsSync(journal) && child.exitCode === null) await sleep(2);
  fs.symlinkSync(pathOf("."), pathOf("folder"));
  fs.renameSync(pathOf("folder"), journal);
  expectRefusal(await result, /^bastion: cannot write out.csv.partial: .+\n$/);
});

test("the table is ranked", async () => {
  const ranked = WORLD.toSorted((a, b) => rateRoom(b) - rateRoom(a)).map(({ name }) => name);
  expect((await outputOf("survey world.json")).match(/[EW]\d+[NS]\d+/g)).toEqual(ranked);
});

test("it goes on past bad rooms, and reports each", async () => {
  const tight = rooms.find((room) => !PLANNABLE.includes(room));
  write("world.json", [{ ...WORLD[0], name: "W1N1", terrain: "000" }, tight, ...WORLD]);
  const { status, stdout, stderr } = await bastion("survey world.json --format jsonl");
  const [broken, full, ...rest] = rowsOf(stdout);
  expect(broken).toEqual({ name: "W1N1", rating: 0, error: expect.stringContaining("terrain") });
  expect(full).toEqual({ name: tight.name, rating: 0, error: expect.stringContaining(tight.name) });
  expect(rest.map(({ name }) => name)).toEqual(NAMES);
  expect(stderr).toBe(
    [broken.error, full.error, "2 of 8 rooms failed"].map((line) => `bastion: ${line}\n`).join(""),
  );
  expect(status).toBe(1);
});

test("CSV quotes names, and lets none be a formula", async () => {
  write("world.json", ODD_WORLD);
  const text = await outputOf("survey world.json --format csv");
  expect(text.replace(/(,[\d.]+){15},$/gm, ",...")).toBe(
    "name,rating,sources,ramparts,refill,haul,towers,upkeep,built,choke,labs,upgraders,gates,rally,nuked,doorstep,error\n" +
      `'=1+1,...\n'@SUM(A1),...\n'-2,...\n"a,""b""",...\n"two\nlines",...\n''quoted,...\n`,
  );
});

test("a terminal gets a progress bar, which is erased at the end", async () => {
  write("world.json", PLANNABLE);
  const { stderr } = await bastion("survey world.json --effort 60 --jobs 1", { terminal: true });
  expect(stderr).toMatch(new RegExp(`\\[#+-+] \\d+/${PLANNABLE.length} rooms`));
  expect(stderr.endsWith("\x1b[1G\x1b[0J")).toBe(true);
});

describe("--resume", () => {
  test.each([
    ["jsonl", (text) => text.indexOf("lines")],
    ["csv", (text) => text.indexOf("lines")],
    ["csv", (text) => text.indexOf("lines") + 12],
  ])("continues %s that ends in half a row", async (format, endOf) => {
    write("world.json", ODD_WORLD);
    const whole = await outputOf(`survey world.json --format ${format}`);
    // A rating that no plan gives shows that its room was not planned again.
    const marked = whole.replace(String(rateRoom(WORLD[0])), "9999");
    write(`out.${format}`, marked.slice(0, endOf(marked)));
    const { stderr } = await bastion(`survey world.json --out out.${format} --resume`);
    expect(stderr).toBe("bastion: resuming after 4 rooms\n");
    expect(read(`out.${format}`)).toBe(marked);
  });

  test("continues a CSV file whose columns are in another order, as PowerShell saved it", async () => {
    const whole = await outputOf("survey world.json --format csv");
    const lines = whole.split("\n", 3).map((line) => line.split(",").reverse().join(","));
    write("out.csv", Buffer.from(`\ufeff${lines.join("\r\n")}\r\n`, "utf16le"));
    const { stderr } = await bastion("survey world.json --out out.csv --resume");
    expect([stderr, read("out.csv")]).toEqual(["bastion: resuming after 2 rooms\n", whole]);
  });

  test.each([
    ["a column of the player's", (text) => text.replaceAll("\n", ",note\n"), "not the result of"],
    ["a row with a cell too many", (text) => text.replace(/,\n/, ",,\n"), "on line 2"],
  ])("refuses a CSV file with %s, and leaves it whole", async (_, change, cause) => {
    const text = change(await outputOf("survey world.json --format csv"));
    write("out.csv", text);
    expectRefusal(await bastion("survey world.json --out out.csv --resume"), cause);
    expect(read("out.csv")).toBe(text);
  });

  test("continues a CSV file that has fewer figures", async () => {
    write("world.json", WORLD.slice(0, 2));
    const row = `${WORLD[0].name},9999,2,20,3,30,2000,0.7,`;
    write("out.csv", `name,rating,sources,ramparts,refill,haul,towers,upkeep,error\n${row}\n`);
    await bastion("survey world.json --out out.csv --resume");
    const [, first, second] = read("out.csv").split("\n");
    expect(first).toBe(`${row},,,,,,,,`);
    expect(second).toMatch(/^\w+(,[\d.]+){15},$/);
  });

  test("continues a killed survey, which leaves no half of --out", async () => {
    write("world.json", PLANNABLE);
    const call = "survey world.json --effort 40 --jobs 1";
    const { child, result } = start(`${call} --out out.txt`);
    const hasRow = () => fs.statSync(pathOf("out.txt.partial"), { throwIfNoEntry: false })?.size;
    while (!hasRow() && child.exitCode === null) await sleep(2);
    child.kill("SIGKILL");
    await result;
    expect(listing()).toEqual(["out.txt.partial", "world.json"]);

    fs.appendFileSync(pathOf("out.txt.partial"), '{"name":"E');
    expectRefusal(await bastion(`${call} --out out.txt`), "add --resume");
    expect((await bastion(`${call} --out out.txt --resume`)).stderr).toContain("resuming after");
    expect(read("out.txt")).toBe(await outputOf(call));
    expect(listing()).toEqual(["out.txt", "world.json"]);
  });

  test.each(["out.csv", "out.jsonl"])("does not overwrite a %s that is no survey", async (file) => {
    write(file, "notes");
    expectRefusal(await bastion(`survey world.json -o ${file} --resume`), "not the result of");
    expect(read(file)).toBe("notes");
  });
});
