const { assignLevels, checkPlan, nextSites, planRoom } = require("screeps-bastion");
const { readPlan } = require("screeps-bastion/formats");
const { livedIn } = require("../support/lived-in");
const { mockRoom } = require("../support/live-room");
const { PLANNABLE, QUICK, ROOMY } = require("../support/plan-rooms");

const withoutLevels = (buildings) =>
  Object.fromEntries(
    Object.entries(buildings).map(([type, list]) => [
      type,
      list.map(({ x, y }) => ({ x, y })).reverse(),
    ]),
  );

test.each(PLANNABLE.filter((_, index) => index % 3 === 0))(
  "bare positions in $name get levels that keep the rules",
  (room) => {
    const plan = assignLevels(room, {
      name: "mine",
      buildings: withoutLevels(planRoom(room, QUICK).buildings),
    });
    expect([plan.name, checkPlan(room, plan)]).toEqual(["mine", []]);
    expect(
      nextSites(mockRoom(room, { level: 1 }), plan).map(({ structureType }) => structureType),
    ).toEqual(["spawn"]);
  },
);

test("a level that is given stays, and the list follows it", () => {
  const [room] = ROOMY;
  const buildings = withoutLevels(planRoom(room, QUICK).buildings);
  const road = { ...buildings.road[5], rcl: 1 };
  buildings.road[5] = road;
  expect(assignLevels(room, { buildings }).buildings.road[0]).toEqual(road);
});

test("the spawn that stands in a live room is the first", () => {
  const [room] = ROOMY;
  const { buildings } = planRoom(room, QUICK);
  const { x, y } = buildings.spawn[2];
  const live = mockRoom(room, { structures: [{ structureType: "spawn", x, y }] });
  expect(assignLevels(live, { buildings: withoutLevels(buildings) }).buildings.spawn[0]).toEqual({
    x,
    y,
    rcl: 1,
  });
});

test.each([
  ["a bunker that does not suit the room", readPlan(JSON.stringify(livedIn("bunker"))).buildings],
  [
    "roads alone",
    {
      road: [
        { x: 9, y: 9 },
        { x: 0, y: 0 },
      ],
    },
  ],
  ["nothing", {}],
])("%s loses no structure", (_, buildings) => {
  const leveled = assignLevels(ROOMY[0], { buildings }).buildings;
  for (const [type, list] of Object.entries(leveled)) {
    expect(list.filter(({ rcl }) => rcl >= 1 && rcl <= 8)).toHaveLength(
      buildings[type]?.length ?? 0,
    );
  }
});
