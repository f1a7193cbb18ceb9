const zlib = require("node:zlib");
const fc = require("fast-check");
const {
  isWholePlan,
  unpackPartialPlan,
  packPlan,
  planRoom,
  unpackPlan,
} = require("screeps-bastion");
const stored = require("../../fixtures/packed-plan-v1.json");
const sectioned = require("../../fixtures/packed-plan-v2.json");
const { between, forAll } = require("../support/arbitraries");
const { expectFailure } = require("../support/expectations");
const { PLANNABLE, QUICK } = require("../support/plan-rooms");
const { BUNDLES, WATCH_WASM, loadInSandbox } = require("../support/sandbox");

const TYPES = Object.keys(stored.plan.buildings);
const byType = (value) => Object.fromEntries(TYPES.map((type) => [type, value]));
const record = (fields, more) => fc.record(fields, { noNullPrototype: true, ...more });
const expectRefused = (text, cause) =>
  expectFailure(() => unpackPlan(text), "UNSUPPORTED_FORMAT", cause);

/** The documented envelope, by other means than the package's. A gzip trailer has the CRC-32. */
function sealed(bytes, tag = "bp1") {
  const body = Buffer.from(bytes);
  return `${tag}.${Buffer.concat([body, zlib.gzipSync(body).subarray(-8, -4)]).toString("base64url")}`;
}
const zeros = (count) => Array(count).fill(0);

describe("a plan comes back whole", () => {
  test("from a string that version 1 wrote", () => {
    expect(unpackPlan(stored.packed)).toEqual(stored.plan);
    expect(unpackPlan(packPlan(stored.plan))).toEqual(stored.plan);
  });

  test("from a string that version 2 wrote", () => {
    expect(unpackPlan(sectioned.packed)).toEqual(sectioned.plan);
    expect(packPlan(sectioned.plan)).toBe(sectioned.packed);
  });

  test("past the sections of a later release", () => {
    const later = [5, 3, 0xff, 0xff, 0xff, 32, 3, 1, 0x8d, 0xc5, 0x90, 1, 0];
    expect(unpackPlan(sealed(later, "bp2")).buildings.spawn).toEqual([{ x: 25, y: 20, rcl: 1 }]);
  });

  test.each(PLANNABLE.filter((_, index) => index % 6 === 0))("in $name, and is short", (room) => {
    const plan = planRoom(room, QUICK);
    const packed = packPlan(plan);
    expect(JSON.stringify(unpackPlan(packed))).toBe(JSON.stringify(plan));
    expect(packed).toMatch(/^bp2\.[\w-]{1,1196}$/);
  });

  test("whatever it holds", () => {
    const coordinate = fc.oneof(between(0, 49), between(0, 7), between(43, 49));
    const place = record({ x: coordinate, y: coordinate });
    const rcl = fc.oneof(between(1, 8), fc.constant(8));
    const places = fc.array(place);
    const codeUnits = fc.array(between(0, 0xffff), { maxLength: 200, size: "max" });
    const figure = fc.option(
      fc.oneof(
        fc.double(),
        between(0, 3e8).map((units) => units / 1000),
      ),
    );
    const plans = record(
      {
        name: codeUnits.map((units) => String.fromCharCode(...units)),
        buildings: record(byType(fc.array(record({ x: coordinate, y: coordinate, rcl })))),
        spots: record({
          hub: place,
          miners: places,
          mineralMiner: fc.option(place),
          upgraders: places,
          fillers: places,
        }),
        inputLabs: places,
        figures: record(
          Object.fromEntries(Object.keys(sectioned.plan.figures).map((name) => [name, figure])),
        ),
      },
      { requiredKeys: ["buildings", "spots", "inputLabs", "figures"] },
    );
    forAll(plans, 150, (plan) => {
      expect(unpackPlan(packPlan(plan))).toStrictEqual(plan);
      return "name" in plan;
    });
  });

  test.each(["", "\ud800", "\udc00\ud800", "\0", "<🏰>"])("with the name %j", (name) => {
    expect(unpackPlan(packPlan({ name, buildings: {} })).name).toBe(name);
  });

  test("from another tool, with nothing made up", () => {
    const road = [
      { x: 0, y: 0 },
      { x: 1, y: 1, rcl: 3 },
      { x: 1, y: 1 },
    ];
    const packed = packPlan({ buildings: { road }, figures: { haul: null, towers: 0, own: 1 } });
    expect(unpackPlan(packed)).toStrictEqual({
      buildings: { ...byType([]), road },
      spots: { miners: [], mineralMiner: null, upgraders: [], fillers: [] },
      inputLabs: [],
      figures: { haul: null, towers: 0 },
    });
    expect(packPlan(unpackPlan(packed))).toBe(packed);
  });
});

test("the bytes are as documented", () => {
  const plan = {
    name: "A",
    buildings: {
      spawn: [{ x: 25, y: 20, rcl: 1 }],
      road: [
        { x: 25, y: 21, rcl: 3 },
        { x: 26, y: 22, rcl: 3 },
      ],
    },
    figures: { ramparts: 2, refill: null },
  };
  const lists = [1, 0x8d, 0xc5, ...zeros(13), 2, 0xa1, 0x7f, 0x48, ...zeros(7)];
  const first = sealed([2, 0x41, ...lists, 2, 0x40, ...zeros(7), 1, 0, 0, 0]);
  const sections = [
    [0, 2, 2, 0x41],
    [32, 3, 1, 0x8d, 0xc5],
    [46, 4, 2, 0xa1, 0x7f, 0x48],
    [64, 2, 0xd0, 0x0f],
    [65, 0],
  ];
  expect(packPlan(plan)).toBe(sealed(sections.flat(), "bp2"));
  expect(unpackPlan(first)).toEqual(unpackPlan(packPlan(plan)));
});

describe("unpackPlan refuses", () => {
  test.each([stored, sectioned])(
    "a string with characters changed, lost or added",
    ({ packed }) => {
      const edits = fc.tuple(between(0, packed.length), between(0, 2), fc.string({ maxLength: 2 }));
      forAll(edits, 500, ([at, lost, added]) => {
        const damaged = packed.slice(0, at) + added + packed.slice(at + lost);
        if (damaged !== packed) expectRefused(damaged, at >= 4 ? /damaged/ : /pack/);
        return damaged !== packed;
      });
    },
  );

  test("a string that is cut short anywhere", () => {
    for (let end = 4; end < stored.packed.length; end++) {
      expectRefused(stored.packed.slice(0, end), /cut short/);
    }
  });

  test.each([
    ["too few bytes", zeros(27)],
    ["too many bytes", zeros(29)],
    ["a place outside the room", [0, 1, 0, ...zeros(26)]],
    ["an unused step", [0, 2, 0x80, 25, 121, ...zeros(26)]],
    ["level 9", [0, 1, 0xd7, 0xe4, ...zeros(26)]],
    ["two hubs", [...zeros(17), 2, 60, 60, ...zeros(10)]],
    ["an unknown kind of figure", [...zeros(27), 3]],
    ["an endless count", [0, ...Array(40).fill(0xff)]],
  ])("a sound checksum over %s", (_, bytes) => {
    expect(unpackPlan(sealed(zeros(28))).inputLabs).toEqual([]);
    expectRefused(sealed(bytes), /damaged/);
  });

  test.each([
    ["a section that runs past the end", [5, 2, 0]],
    ["sections out of order", [65, 0, 64, 0]],
    ["a section twice", [64, 0, 64, 0]],
    ["bytes after a list", [32, 4, 1, 0x8d, 0xc5, 0]],
    ["a spot with a level", [17, 3, 1, 0x8d, 0xc5]],
    ["two hubs", [16, 3, 2, 60, 60]],
  ])("version 2 with %s", (_, bytes) => {
    expect(unpackPlan(sealed([], "bp2")).inputLabs).toEqual([]);
    expectRefused(sealed(bytes, "bp2"), /damaged/);
  });

  test.each(["bp3.", "bp10."])("the later format %s, and says to update", (tag) => {
    expectRefused(stored.packed.replace("bp1.", tag), /update screeps-bastion/);
  });

  test.each(["", "bp1", "bp0.AAAA", '{"buildings":{}}'])("the foreign string %j", (text) => {
    expectRefused(text, /not a string from packPlan/);
  });

  test.each([undefined, null, 7, {}])("%j as bad input", (value) => {
    expectFailure(() => unpackPlan(value), "INVALID_INPUT", /string from packPlan/);
  });
});

test.each([
  [undefined, /plan must be/],
  [{ buildings: { road: [{ x: 50, y: 0 }] } }, /road\[0\]/],
  [{ buildings: { road: [{ x: 5, y: 0, rcl: 9 }] } }, /rcl/],
  [{ buildings: { castle: [] } }, /castle/],
])("packPlan refuses %j", (plan, cause) => {
  expectFailure(() => packPlan(plan), "INVALID_INPUT", cause);
});

test.each(BUNDLES.filter((bundle) => !bundle.includes("walls")))(
  "%s reads and draws a stored plan without WebAssembly",
  (bundle) => {
    const { run } = loadInSandbox(bundle, WATCH_WASM);
    const repacked = run(`
      const plan = bastion.unpackPlan("${stored.packed}");
      const visual = { circle() {}, rect() {}, poly() {}, line() {}, text() {} };
      bastion.drawPlan(plan, visual);
      bastion.drawField(bastion.planToCostMatrix(plan), visual);
      bastion.packPlan(plan);`);
    expect(repacked).toBe(packPlan(stored.plan));
    expect(run("made.Module.length + made.Instance.length")).toBe(0);
  },
);

test("a plan is whole only with its levels, its hub and its figures", () => {
  const whole = unpackPlan(stored.packed);
  const isWhole = (changes) => isWholePlan(unpackPartialPlan(packPlan({ ...whole, ...changes })));
  const partial = [{ spots: {} }, { figures: {} }, { buildings: { road: [{ x: 1, y: 1 }] } }];
  expect([{}, ...partial].map(isWhole)).toEqual([true, false, false, false]);
});
