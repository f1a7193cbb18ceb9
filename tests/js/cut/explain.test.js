const { explainCut, minCutWall } = require("screeps-bastion");
const { OPTION_NAMES, cutRequests, forAll } = require("../support/arbitraries");
const { CutRules } = require("../support/cut-rules");
const { drawnRoom } = require("../support/drawn-room");
const { expectUnsealable } = require("../support/expectations");
const { MIDDLE, baseRequest, rooms } = require("../support/fixtures");
const { sortTiles } = require("../support/tiles");

function expectAttackRoute(rules, route) {
  const goals = [...rules.guarded, ...rules.rewards.flatMap(({ tiles }) => tiles)];
  expect(rules.exits).toContain(route[0]);
  expect(goals).toContain(route.at(-1));
  expect(route.slice(1).filter((tile, i) => !rules.steps[route[i]].includes(tile))).toEqual([]);
}

/** One route a wall, and no buildable tile on two routes: then no smaller cut exists. */
function expectProof(rules, walls, routes) {
  const used = routes.flat().filter((tile) => rules.buildable.has(tile));
  expect(routes).toHaveLength(walls.length);
  expect(new Set(used).size).toBe(used.length);
}

/** Returns whether there was any wall to explain. */
function expectExplained(request) {
  const rules = new CutRules(request);
  if (rules.unsealable().length > 0) return false;

  const explained = explainCut(request);
  const walls = rules.indicesOf(explained.walls);
  const { outside } = rules.judge(walls);
  const inside = rules.open.filter((tile) => !outside.has(tile) && !walls.includes(tile));
  expect(explained.walls).toEqual(minCutWall(request));
  expect(explained.cost).toBe(rules.cost(walls));
  expect(sortTiles(explained.outside)).toEqual(rules.positionsOf(outside));
  expect(sortTiles(explained.inside)).toEqual(rules.positionsOf(inside));

  const routes = explained.paths.map((path) => path.map(({ x, y }) => y * rules.width + x));
  for (const route of routes) expectAttackRoute(rules, route);
  if (!request.weights && !request.rewards) expectProof(rules, walls, routes);
  return walls.length > 0;
}

describe("explainCut", () => {
  test("explains a corridor", () => {
    const room = drawnRoom(`
      #######
      eeeoCi#
      #######`);
    expect(explainCut(room.request)).toEqual({
      walls: room.find("o"),
      cost: 1,
      inside: room.find("Ci"),
      outside: room.find("e"),
      paths: [room.find("eoC")],
    });
  });

  test("has no path to a center that no exit reaches", () => {
    const room = drawnRoom(`
      ######
      ee#Ci#
      ######`);
    expect(explainCut(room.request)).toEqual({
      walls: [],
      cost: 0,
      inside: room.find("Ci"),
      outside: room.find("e"),
      paths: [],
    });
  });

  test("takes its arguments in a row, and returns plain data", () => {
    const explained = explainCut([], MIDDLE, { weights: () => 3 });
    expect(explained.cost).toBe(24);
    expect(JSON.parse(JSON.stringify(explained))).toEqual(explained);
  });

  test("throws where minCutWall does", () => {
    expectUnsealable(() => explainCut([], { x: 2, y: 9 }), [{ x: 2, y: 9 }]);
  });

  test.each(rooms.slice(0, 12))("proves the cut of $name least", (room) => {
    expect(expectExplained(baseRequest(room))).toBe(true);
  });

  test.each(OPTION_NAMES)("is consistent on random grids with %s", (name) => {
    forAll(cutRequests({ min: 7, max: 16 }, [name, "closestTo"]), 40, expectExplained);
  });
});
