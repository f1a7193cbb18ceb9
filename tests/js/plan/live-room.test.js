const { checkPlan, planRoom, planToSvg, rateRoom, scorePlan } = require("screeps-bastion");
const { thrownBy } = require("../support/expectations");
const { mockRoom } = require("../support/live-room");
const { PLANNABLE, QUICK } = require("../support/plan-rooms");

const [room] = PLANNABLE;
const plain = planRoom(room, QUICK);
const [first, second, third] = planRoom(room, { ...QUICK, seed: 4 }).buildings.extension.map(
  ({ x, y }) => ({ x, y }),
);

test("every call takes a Room as it takes the same facts", () => {
  const live = mockRoom(room, { level: 1 });
  expect(planRoom(live, QUICK)).toEqual(plain);
  expect(checkPlan(live, plain)).toEqual([]);
  expect(scorePlan(live, plain)).toEqual(plain.figures);
  expect(rateRoom(live)).toBe(rateRoom(room));
  expect(planToSvg(live, plain)).toBe(planToSvg(room, plain));
});

test("keeps the player's spawn and every wall, but not a stranger's spawn or an extension", () => {
  const structures = [
    { structureType: "spawn", ...first, my: true },
    { structureType: "spawn", ...second, my: false },
    { structureType: "constructedWall", ...third },
    { structureType: "extension", ...plain.buildings.extension[59], my: true },
  ];
  const live = mockRoom(room, { level: 2, structures });
  const plan = planRoom(live, QUICK);
  expect(plan).toEqual(
    planRoom(room, { ...QUICK, keep: { spawn: [first], constructedWall: [third] } }),
  );
  expect(plan.buildings.spawn[0]).toEqual({ ...first, rcl: 1 });
  expect(planRoom(live, { ...QUICK, keep: {} })).toEqual(plain);
});

test("keeps a spawn that is still a construction site", () => {
  const live = mockRoom(room, {
    level: 1,
    sites: [{ structureType: "spawn", ...first, my: true }],
  });
  expect(planRoom(live, QUICK).buildings.spawn[0]).toMatchObject(first);
});

test("ignores the game's own walls on the exits", () => {
  const border = [0, 49].flatMap((y) => [...Array(50).keys()].map((column) => ({ x: column, y })));
  const exits = border.filter((at) => "02".includes(room.terrain[at.y * 50 + at.x]));
  expect(exits).not.toEqual([]);
  const structures = exits.map((at) => ({ structureType: "constructedWall", ...at }));
  expect(planRoom(mockRoom(room, { level: 1, structures }), QUICK)).toEqual(plain);
});

test("says so where a room has no controller", () => {
  const live = Object.create(mockRoom(room, { level: 1 }), { controller: { value: undefined } });
  expect(thrownBy(() => planRoom(live)).message).toMatch(/has no controller/);
});
