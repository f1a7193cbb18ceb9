const { assignLevels, checkPlan, planRoom, reviewPlan } = require("screeps-bastion");
const LONG_WAY_ROUND = require("../../fixtures/long-way-round.json");
const { Base, isNear } = require("../support/base");
const { PLANNABLE, QUICK, roomAround, soundBase } = require("../support/plan-rooms");

const tunnelsOf = (room, { buildings }) =>
  buildings.road.filter(({ x, y }) => room.terrain[y * 50 + x] % 2 === 1);
const hasRoadAt = (room, plan, rcl, goal) =>
  isNear(goal, [...new Base(room, plan, { rcl }).network()], 2);

test("no tunnel is dug to shorten a haul, however much that weighs", () => {
  const options = { priorities: { haul: 5 } };
  const rooms = [LONG_WAY_ROUND, ...PLANNABLE.filter((_, index) => index % 4 === 0)];
  expect(rooms.flatMap((room) => tunnelsOf(room, planRoom(room, options)))).toEqual([]);
});

test("the sources behind a long wall have their roads around it by level 4", () => {
  const plan = planRoom(LONG_WAY_ROUND);
  expect(tunnelsOf(LONG_WAY_ROUND, plan)).toEqual([]);
  expect(LONG_WAY_ROUND.sources.map((at) => hasRoadAt(LONG_WAY_ROUND, plan, 4, at))).toEqual([
    true,
    true,
  ]);
});

describe("what the rock shuts in", () => {
  /** A cave with `inner` at its far end, `depth` tiles behind the wall of a hall with `outer`. */
  function caveWith(inner, outer, depth) {
    const rowOf = (west, east) =>
      `${west}${".".repeat(24)}#${".".repeat(depth)}${east}`.padEnd(34, "#");
    const rows = Array.from({ length: 24 }, (_, y) =>
      y < 10 || y > 14
        ? `${outer[[2, 6, 20].indexOf(y)] ?? "#"}${".".repeat(24)}`.padEnd(34, "#")
        : rowOf("#", y === 12 ? inner : "#"),
    );
    return roomAround(rows.join("\n"), "#");
  }

  test.each([
    ["the controller", 1, caveWith("C", "SM", 6)],
    ["the only source", 1, caveWith("S", "CM", 6)],
    ["a second source", 2, caveWith("S", "CSM", 6)],
    ["the mineral", 6, caveWith("M", "CS", 6)],
    ["a controller that upgraders reach over the rock", 6, caveWith("C", "SM", 1)],
  ])("%s gets its tunnel at level %i", (_, level, room) => {
    expect(tunnelsOf(room, soundBase(room).plan).map(({ rcl }) => rcl)).toEqual([level]);
  });

  test("gets no tunnel through swampy rock where plain rock is as near", () => {
    const room = caveWith("S", "CSM", 6);
    const [first] = tunnelsOf(room, planRoom(room, QUICK));
    const isNearFirst = (index) =>
      isNear({ x: index % 50, y: Math.floor(index / 50) }, [first], 1) &&
      room.terrain[index] === "1";
    const terrain = [...room.terrain].map((digit, index) => (isNearFirst(index) ? 3 : digit));
    const swampy = { ...room, terrain: terrain.join("") };
    expect(
      tunnelsOf(swampy, soundBase(swampy).plan).map(({ x, y }) => terrain[y * 50 + x]),
    ).toEqual(["1"]);
  });
});

describe("a shortcut through a wall", () => {
  const rowOf = (y) =>
    y === 3
      ? "#..........a...rrr#rrr.S"
      : `${y === 12 ? "C" : "#"}${".".repeat(17)}${y < 22 ? "#" : "."}....#`;
  const room = roomAround(Array.from({ length: 24 }, (_, y) => rowOf(y)).join("\n"), "#");
  const [anchor] = room.find("a");
  const [source] = room.sources;
  const tunnel = { x: anchor.x + 7, y: anchor.y };
  const around = soundBase(room, { anchor }).plan;
  const straight = Array.from({ length: 10 }, (_, step) => ({
    x: anchor.x + 1 + step,
    y: anchor.y,
  }));

  /** Another tool's plan, without levels: `roads`, and a straight one to the source. */
  function withShortcut(roads) {
    const bare = (list) =>
      list.filter((at) => !isNear(at, straight, 0)).map(({ x, y }) => ({ x, y }));
    const entries = Object.entries(around.buildings).map(([type, list]) => [type, bare(list)]);
    const buildings = { ...Object.fromEntries(entries), road: [...bare(roads), ...straight] };
    return { buildings };
  }

  test.each(["keep", "standing"])("is used from level 4 if it is there, in %s", (option) => {
    const { plan } = soundBase(room, { anchor, [option]: { road: [tunnel] } });
    expect(tunnelsOf(room, plan)).toEqual([{ ...tunnel, rcl: 4 }]);
    expect(plan.figures.haul).toBeLessThan(around.figures.haul - 20);
  });

  test("waits for level 6 or later in another tool's plan, whose roads go around until then", () => {
    const plan = assignLevels(room, withShortcut(around.buildings.road));
    const [{ rcl, ...at }, ...others] = tunnelsOf(room, plan);
    expect([at, rcl >= 6, others]).toEqual([tunnel, true, []]);
    expect(hasRoadAt(room, plan, 4, source)).toBe(true);
  });

  test("waits with the road behind it where that is the only one, and the rule gives way", () => {
    const plan = assignLevels(
      room,
      withShortcut(around.buildings.road.filter(({ x }) => x < tunnel.x)),
    );
    const behind = plan.buildings.road.filter(({ x }) => x >= tunnel.x);
    expect(behind.map(({ rcl }) => rcl)).toEqual([6, 6, 6, 6]);
    const isLate = ({ message }) => message.includes("gets its road after");
    expect([checkPlan(room, plan).some(isLate), reviewPlan(room, plan).some(isLate)]).toEqual([
      false,
      true,
    ]);
  });
});
