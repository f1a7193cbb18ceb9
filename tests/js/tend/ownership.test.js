// Walls, roads and containers have no owner. What may be the player's is the player's.

const { packPlan, planRoom } = require("screeps-bastion");
const { QUICK, ROOMY } = require("../support/plan-rooms");
const { fieldWorld } = require("./field");
const { World, at, key } = require("./world");

const destroyed = (world) => world.ordersOf("destroy").map(key);

test.each(ROOMY)("containers built at level 1 in $name all stay", (room) => {
  const { buildings, spots } = planRoom(room, { ...QUICK, seed: 5 });
  const tiles = [...spots.miners, spots.upgraders.at(-1), ...buildings.extension.slice(0, 2)];
  const world = new World();
  world.add(room, {
    structures: [
      at("spawn", buildings.spawn[0].x, buildings.spawn[0].y),
      ...tiles.map(({ x, y }) => at("container", x, y)),
    ],
  });
  world.growTo(8);
  expect(destroyed(world)).toEqual([]);
});

describe("a wall on a planned tile, first seen at level 1", () => {
  const wall = at("constructedWall", 25, 25, { hits: 10e6 });
  const worldWith = (structures) =>
    fieldWorld({
      planned: [at("tower", 25, 25, { rcl: 3 })],
      structures: [wall, ...structures],
      level: 1,
    });

  test.each([
    ["nothing else", []],
    ["the player's roads and containers", [at("road", 9, 9), at("container", 9, 8)]],
    ["another player's extension", [at("extension", 9, 9, { my: false })]],
  ])("beside %s is a former owner's", (_, structures) => {
    const world = worldWith(structures);
    expect([world.growTo(3).state, destroyed(world)]).toEqual(["done", [key(wall)]]);
  });

  test.each(["extension", "rampart", "storage", "spawn"])(
    "beside one more %s than level 1 allows is the player's",
    (type) => {
      const world = worldWith([at(type, 9, 9)]);
      expect([world.growTo(3).state, destroyed(world)]).toEqual(["blocked", []]);
    },
  );

  test("is the player's where the controller has fallen from level 2", () => {
    const world = worldWith([]);
    world.home.claims = { progress: 180 };
    expect([world.growTo(3).state, destroyed(world)]).toEqual(["blocked", []]);
  });
});

test("a container that an earlier release noted as inherited stays", () => {
  const container = at("container", 25, 25);
  const world = fieldWorld({ planned: [at("tower", 25, 25)], structures: [container] });
  world.memory.bastion.rooms.W1N1.inherited = packPlan({ buildings: { container: [container] } });
  expect([world.tickUntilIdle().state, destroyed(world)]).toEqual(["blocked", []]);
});
