const fs = require("node:fs");
const rooms = require("../../fixtures/rooms.json");

// tests/cpp/plan/planner_test.cpp holds the native build to the same number.
const expected = Number(
  fs.readFileSync(require.resolve("../../fixtures/plan-signature.txt"), "utf8"),
);

test.each(["screeps-bastion", "screeps-bastion/legacy"])(
  "%s signs its plans as the native build does",
  (entry) => {
    let hash = 0;
    for (const room of rooms.slice(0, 7)) {
      const { buildings } = require(entry).planRoom(room, { effort: 40 });
      for (const { x, y, rcl } of Object.values(buildings).flat()) {
        hash = (Math.imul(hash, 31) + (y * 50 + x) * 9 + rcl) >>> 0;
      }
    }
    expect(hash).toBe(expected);
  },
);
