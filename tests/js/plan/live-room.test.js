const { checkPlan, planRoom, planToSvg, rateRoom, scorePlan } = require("screeps-bastion");
const { createPlanner, resumePlanner } = require("screeps-bastion");
const { thrownBy } = require("../support/expectations");
const { FIND, mockRoom } = require("../support/live-room");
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

test("mines the lasting mineral, though thorium is listed first", () => {
  const live = mockRoom(room, { level: 1 });
  const thorium = { pos: { x: 2, y: 2 }, mineralType: "T" };
  const find = (type) => (type === FIND.MINERALS ? [thorium, ...live.find(type)] : live.find(type));
  expect(planRoom({ ...live, find }, QUICK)).toEqual(plain);
});

test("a search goes on, to the same base, in whichever order find lists things", () => {
  const two = PLANNABLE.find(({ sources }) => sources.length === 2);
  const structures = planRoom(two, QUICK)
    .buildings.rampart.slice(0, 2)
    .map(({ x, y }) => ({ structureType: "constructedWall", x, y }));
  const live = mockRoom(two, { structures });
  const reversed = { ...live, find: (type) => live.find(type).reverse() };
  const planner = resumePlanner(reversed, createPlanner(live, QUICK).step(0).save(), QUICK);
  expect(planner.progress).toBeGreaterThan(0);
  const [{ buildings, spots }, usual] = [planner.step(Infinity).best, planRoom(live, QUICK)];
  expect([buildings, spots.miners]).toEqual([usual.buildings, usual.spots.miners.reverse()]);
});

test("says so where a room has no controller", () => {
  const live = Object.create(mockRoom(room, { level: 1 }), { controller: { value: undefined } });
  expect(thrownBy(() => planRoom(live)).message).toMatch(/has no controller/);
});
