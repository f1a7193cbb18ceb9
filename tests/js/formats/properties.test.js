const fs = require("node:fs");
const fc = require("fast-check");
const {
  BastionError,
  findPlan,
  readPlan,
  readRooms,
  scanRooms,
  writePlan,
} = require("screeps-bastion/formats");
const { forAll } = require("../support/arbitraries");
const { BUILDINGS, FILES, ROOM, built } = require("./samples");

const forEvery = (arbitraries, runs, check) =>
  forAll(fc.tuple(...arbitraries), runs, (values) => check(...values));

const record = (fields, requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const place = { x: fc.nat(49), y: fc.nat(49) };
const tile = record(place);
const tiles = fc.array(tile, { maxLength: 5 });
const building = record({ ...place, rcl: fc.integer({ min: 1, max: 8 }) }, ["x", "y"]);
const TYPES = Object.keys(readPlan(FILES.tools).buildings);
const name = fc.string({ unit: "binary" }).map((text) => `_${text}`);

const plans = record({
  name,
  buildings: record(Object.fromEntries(TYPES.map((type) => [type, fc.array(building)]))),
  spots: record({
    hub: tile,
    miners: tiles,
    mineralMiner: fc.option(tile),
    upgraders: tiles,
    fillers: tiles,
  }),
  inputLabs: tiles,
  figures: record(
    { ramparts: fc.nat(), refill: fc.option(fc.nat().map((value) => value / 7)) },
    [],
  ),
});
const rooms = record(
  {
    terrain: fc.stringMatching(/^[0-2]{1,9}$/).map((run) => "".padEnd(2500, run)),
    controller: tile,
    sources: fc.uniqueArray(tile, { minLength: 1, maxLength: 4, selector: JSON.stringify }),
    mineral: record({ ...place, mineralType: fc.constantFrom(..."HOULKZX") }, ["x", "y"]),
  },
  ["terrain", "controller", "sources"],
);

test.each(["json", "tools", "link", "packed"])("any plan and room survive %s", (format) => {
  const survives = (room, plan) => {
    const file = Buffer.from(writePlan(room, plan, format));
    expect(readPlan(file)).toEqual(plan);
    if (format !== "packed") expect(readRooms(file)).toMatchObject([room]);
    return plan.buildings.road.length > 0;
  };
  forEvery([rooms, plans], 15, survives);
});

function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof BastionError) return undefined;
    throw error;
  }
}

/** Whatever is read must be sound enough to be written and read again. Returns if the format was told. */
function expectResultOrRefusal(content) {
  const scan = unlessRefused(() => scanRooms(content));
  for (const room of scan?.rooms ?? []) {
    const [again] = readRooms(writePlan(room, { buildings: {} }, "json"));
    expect({ ...again, structures: room.structures, rcl: room.rcl }).toEqual(room);
  }
  const plan = unlessRefused(() => findPlan(content));
  if (!plan) return scan !== undefined;
  expect(built(readPlan(writePlan(ROOM, plan, "packed")).buildings)).toEqual(built(plan.buildings));
  return true;
}

const OURS = ["json", "packed"].map((format) => writePlan(ROOM, { buildings: BUILDINGS }, format));
const LAYOUTS = ["by-level.ts.txt", "struct-map.json", "shared-again.txt"].map((file) =>
  fs.readFileSync(require.resolve(`../../fixtures/formats/${file}`), "utf8"),
);
const SAMPLES = [...Object.values(FILES), ...OURS, ...LAYOUTS];

test("any bytes or JSON give a result or a BastionError", () => {
  const contents = fc.oneof(fc.uint8Array(), fc.string({ unit: "binary" }), fc.json());
  forAll(contents, 500, (content) => !expectResultOrRefusal(content));
});

test("a file with damaged bytes gives a result or a BastionError", () => {
  const damage = (sample, at, lost, added) => {
    const bytes = Buffer.from(sample);
    const start = at % bytes.length;
    return expectResultOrRefusal(
      Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + lost)]),
    );
  };
  const added = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.string({ maxLength: 2 }).map((text) => Buffer.from(text)),
  );
  forEvery([fc.constantFrom(...SAMPLES), fc.nat(), fc.nat(3), added], 400, damage);
});

test("a file with any value in any place gives a result or a BastionError", () => {
  const replaced = (value, [step, ...path], other) => {
    if (step === undefined || typeof value !== "object" || value === null) return other;
    const keys = Object.keys(value);
    const key = keys[step % keys.length] ?? 0;
    value[key] = replaced(value[key], path, other);
    return value;
  };
  const samples = fc.constantFrom(...SAMPLES.filter((sample) => /^[[{]/.test(sample)));
  const paths = fc.array(fc.nat(99), { minLength: 1, maxLength: 5 });
  const change = (sample, path, other) =>
    expectResultOrRefusal(JSON.stringify(replaced(JSON.parse(sample), path, other)));
  forEvery([samples, paths, fc.jsonValue({ maxDepth: 2 })], 600, change);
});
