const { planToCostMatrix } = require("screeps-bastion");
const { plan } = require("../../fixtures/packed-plan-v1.json");
const { expectFailure } = require("../support/expectations");
const { CostMatrix } = require("../support/game-mocks");
const { loadInSandbox } = require("../support/sandbox");

test("a whole plan blocks obstacles, favours roads and avoids spots", () => {
  const { road, rampart, container, extractor, ...obstacles } = plan.buildings;
  const expected = new CostMatrix();
  const mark = (tiles, cost) => tiles.flat().forEach(({ x, y }) => expected.set(x, y, cost));
  mark([rampart, container, extractor], 0);
  mark(road, 1);
  mark(Object.values(plan.spots), 20);
  mark(Object.values(obstacles), 255);
  expect(planToCostMatrix(plan)._bits).toEqual(expected._bits);
});

test("a tile costs what is there at the level", () => {
  const at = (x, rcl) => ({ x, y: 9, rcl });
  const growing = {
    buildings: { road: [at(5, 2), at(6, 2)], storage: [at(5, 4)] },
    spots: { hub: { x: 6, y: 9 } },
  };
  const costs = (rcl) => [5, 6].map((x) => planToCostMatrix(growing, { rcl }).get(x, 9));
  expect([1, 2, 4].map(costs)).toEqual([
    [0, 0],
    [1, 1],
    [255, 20],
  ]);
});

test("in the game it is the game's class", () => {
  const game = `var ROOM_SIZE = 50; var PathFinder = { CostMatrix: ${CostMatrix} };`;
  const { run } = loadInSandbox("screeps-bastion.js", game);
  const matrix = "bastion.planToCostMatrix({ buildings: { spawn: [{ x: 1, y: 2 }] } })";
  expect(run(`${matrix} instanceof PathFinder.CostMatrix`)).toBe(true);
  expect(run(`${matrix}.get(1, 2)`)).toBe(255);
});

test("in the game a tunnel counts once it is seen to be dug", () => {
  const { run } = loadInSandbox(
    "screeps-bastion.js",
    `var rock = { get: (x) => (x === 5 ? 1 : 0) };
     var Game = { rooms: {}, map: { getRoomTerrain: (name) => ({ W1N1: [rock] })[name][0] } };
     var dug = [];`,
  );
  const costs = (name) =>
    run(`[4, 5].map((x) => bastion.planToCostMatrix(
      { name: "${name}", buildings: { road: [{ x: 4, y: 9 }, { x: 5, y: 9 }] } }).get(x, 9)).join()`);
  expect([costs("W1N1"), costs("no room of the game")]).toEqual(["1,0", "1,1"]);
  run("Game.rooms.W1N1 = { getTerrain: () => rock, find: () => dug }");
  expect(costs("W1N1")).toBe("1,0");
  run('dug.push({ structureType: "road", pos: { x: 5, y: 9 } })');
  expect(costs("W1N1")).toBe("1,1");
});

test("a wrong level is refused", () => {
  expectFailure(() => planToCostMatrix(plan, { rcl: 9 }), "INVALID_INPUT", /rcl/);
});
