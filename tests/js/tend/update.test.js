// Colonies as earlier code left them: `Memory`, and what stood in each room.

const fc = require("fast-check");
const { unpackPlan } = require("screeps-bastion");
const { assertProperty } = require("../support/arbitraries");
const { livedIn } = require("../support/lived-in");
const { ROOMY } = require("../support/plan-rooms");
const { World, at, pathsOf } = require("./world");

const ROOMS = {
  W1N1: ROOMY[0],
  W2N1: ROOMY[1],
  W3N1: livedIn("walled-exits"),
  W4N1: livedIn("own-base"),
  W5N1: livedIn("own-base"),
};

const piecesIn = (text) =>
  Array.from(text.matchAll(/(\w+) (\d+) (\d+)/g), ([, type, x, y]) =>
    at(type, Number(x), Number(y)),
  );

function open({ time, memory, rooms }, options) {
  const world = Object.assign(new World(), {
    time,
    memory: structuredClone(memory),
    settings: { options },
  });
  for (const [name, { level, structures, sites }] of Object.entries(rooms)) {
    world.add({ ...ROOMS[name], name }, { level, structures: piecesIn(structures) }).sites =
      piecesIn(sites);
  }
  return world;
}

const statesOf = ({ statuses }) => Object.values(statuses).map(({ state }) => state);

function expectSamePlans(world, { memory }) {
  for (const [name, { plan }] of Object.entries(memory.bastion.rooms)) {
    if (plan) expect(world.planOf(name)).toEqual(unpackPlan(plan));
  }
  expect(world.memory.bastion.setAside).toBeUndefined();
}

describe("a colony from before tenures and sites were recorded", () => {
  const stored = require("../../fixtures/memory-v1-mid-game.json");

  test("keeps every plan, the blocked one too, and builds on", () => {
    const world = open(stored, { walls: true });
    world.tick(300);
    expectSamePlans(world, stored);
    expect(statesOf(world)).toEqual(["done", "done", "done", "blocked"]);
    expect([world.ordersOf("destroy"), world.logs]).toEqual([[], []]);
  });

  test("knows its open sites as ours", () => {
    const world = Object.assign(open(stored), { builds: false });
    const [, building] = world.places;
    expect(building.sites).toHaveLength(10);
    building.level = 5;
    world.tick(5);
    expect(building.sites.map(({ structureType }) => structureType)).not.toContain("road");
  });
});

describe("a colony with a lost room, and one in its second search", () => {
  const stored = require("../../fixtures/memory-v1-tenures.json");
  const OPTIONS = { effort: "quick", seed: 1 };

  test("opens whole", () => {
    const world = open(stored, OPTIONS);
    world.tickUntilIdle();
    expectSamePlans(world, stored);
    expect([statesOf(world), world.ordersOf("destroy")]).toEqual([Array(4).fill("done"), []]);
    expect(world.logs).not.toContainEqual(expect.stringMatching(/options/));
  });

  test("with anything in any place, every room gets a plan and nothing of the player's goes", () => {
    const paths = pathsOf(stored.memory).filter((path) => path.length > 3);
    const property = fc.property(
      fc.constantFrom(...paths),
      fc.jsonValue({ maxDepth: 2 }),
      (path, value) => {
        const world = Object.assign(open(stored, OPTIONS), { builds: false });
        path.slice(0, -1).reduce((holder, field) => holder[field], world.memory)[path.at(-1)] =
          value;
        world.tickWhile("planning");
        expect(Object.values(world.statuses).filter(({ error }) => error)).toEqual([]);
        expect(world.ordersOf("destroy").filter(({ room }) => room !== "W3N1")).toEqual([]);
      },
    );
    assertProperty(property, 40);
  });
});
