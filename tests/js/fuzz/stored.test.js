// Stored texts with changed bytes and a right checksum, which get past the first line of defence.
const zlib = require("node:zlib");
const fc = require("fast-check");
const {
  checkPlan,
  createPlanner,
  packPlan,
  planRoom,
  resumePlanner,
  unpackPlan,
} = require("screeps-bastion");
const { PLANNABLE } = require("../support/plan-rooms");
const { assertProperty } = require("../support/arbitraries");
const { outcomeOf } = require("./support");

const [room] = PLANNABLE;
const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });

function forge(text, edits) {
  const [tag, digits] = text.split(".");
  const bytes = Buffer.from(digits, "base64url");
  const length = bytes.length - 4;
  for (const [place, value] of edits) bytes[place % length] = value;
  // A gzip stream ends with the CRC-32 and the length of its content.
  zlib.gzipSync(bytes.subarray(0, length)).subarray(-8, -4).copy(bytes, length);
  return `${tag}.${bytes.toString("base64url")}`;
}

test("a forged packed plan is refused, or is a plan that packs again", () => {
  const packed = packPlan(planRoom(room, { effort: "quick" }));
  expect(forge(packed, [])).toBe(packed);
  const property = fc.property(changes, (edits) => {
    const { value, error } = outcomeOf(() => unpackPlan(forge(packed, edits)));
    if (error) expect(error.code).toBe("UNSUPPORTED_FORMAT");
    else expect(unpackPlan(packPlan(value))).toEqual(value);
  });
  assertProperty(property, 300);
});

test("a forged saved planner ends with a valid plan or with NO_FIT", () => {
  let time = 0;
  const options = { effort: 14, clock: () => time++ };
  const saved = createPlanner(room, options).step(11).save();
  const property = fc.property(changes, (edits) => {
    const { best, error } = resumePlanner(room, forge(saved, edits), options).step(Infinity);
    if (best) expect(checkPlan(room, best)).toEqual([]);
    else expect(error.code).toBe("NO_FIT");
  });
  assertProperty(property, 40);
});
