const { checkPlan, planRoom, scorePlan } = require("screeps-bastion");
const { Base, CORE } = require("../support/base");
const { livedIn, listed } = require("../support/lived-in");
const { structuresOf } = require("../support/live-room");
const { QUICK, ROOMY } = require("../support/plan-rooms");
const { range } = require("../support/tiles");
const { DONE, World, at, key } = require("./world");

function expectWholeBase(world) {
  const { home } = world;
  const plan = world.planOf();
  expect(world.growTo(8)).toEqual(DONE);
  expect([home.lacks(plan), home.shutOff(), home.refused]).toEqual([[], [], undefined]);
  expect(home.all("extension").filter(({ my }) => my !== false)).toHaveLength(60);
  const buildings = Object.fromEntries(
    Object.keys(plan.buildings).map((type) => [type, home.all(type)]),
  );
  const base = new Base(home.fixture, { buildings });
  expect(base.tiles(...CORE).filter((tile) => base.isUnderFire(tile))).toEqual([]);
}

function expectOnlyDemolitionsLogged(world) {
  expect(world.logs).toEqual(
    world.ordersOf("destroy").map(() => expect.stringMatching(/ demolishes the /)),
  );
}

function worldOf(name, settings) {
  const world = new World(livedIn(name));
  world.settings = { ...world.settings, ...settings };
  world.tickWhile("planning");
  return world;
}

test("an empty room gets planRoom's plan, and equals it at every level", () => {
  const world = new World(ROOMY[0]);
  const plan = planRoom(ROOMY[0], QUICK);
  for (let level = 1; level <= 8; level++) {
    expect(world.growTo(level)).toEqual(DONE);
    expect(world.home.structures.map(key).sort()).toEqual(
      structuresOf(plan, level).map(key).sort(),
    );
  }
  expect([world.planOf(), world.logs]).toEqual([plan, []]);
});

describe.each(["walled-controller", "walled-source", "walled-exits"])("in %s", (name) => {
  test("the walls in the way go at level 1, and the base is built", () => {
    const world = worldOf(name);
    const walls = listed({ constructedWall: livedIn(name).structures.constructedWall });
    expect(world.tickUntilIdle().state).toBe("done");
    expect(world.home.shutOff()).toEqual([]);
    expect(world.ordersOf("destroy").length).toBeLessThan(walls.length);
    expectWholeBase(world);
    expectOnlyDemolitionsLogged(world);
  });

  test("they are the player's if the room was first seen at level 2", () => {
    const world = new World({ ...livedIn(name), rcl: 2 });
    const { state, blockers } = world.growTo(8);
    expect(world.ordersOf("destroy")).toEqual([]);
    // Upgraders reach the controller across its walls.
    expect(state).toBe(name === "walled-controller" ? "done" : "blocked");
    for (const blocker of blockers) {
      expect(blocker).toMatchObject({
        structureType: "constructedWall",
        reason: expect.stringMatching(/yours.*"all"/),
      });
    }
    world.settings.demolish = "all";
    expect(world.tickUntilIdle().state).toBe("done");
    expect(
      world.home
        .shutOff()
        .filter((tile) => world.home.fixture.sources.some((source) => range(source, tile) === 0)),
    ).toEqual([]);
  });
});

test.each([1, 1e6, 3e8])("walls of %i hits at the exits do not become the perimeter", (hits) => {
  const room = livedIn("walled-exits");
  const world = new World();
  world.add(room, { structures: listed(room.structures, { hits }) });
  world.settings = {};
  world.tickWhile("planning");
  expect(scorePlan(room, world.planOf()).towers).toBeGreaterThanOrEqual(2000);
});

test("a previous owner's structures go, and the base is built", () => {
  const world = worldOf("previous-owner");
  expectWholeBase(world);
  expect(checkPlan(world.home.fixture, world.planOf())).toEqual([]);
  expectOnlyDemolitionsLogged(world);
});

test("with demolish none, a previous owner's spawn is named and stays", () => {
  const world = worldOf("previous-owner", { demolish: "none" });
  const { state, blockers } = world.tickUntilIdle();
  expect([state, world.ordersOf("destroy")]).toEqual(["blocked", []]);
  expect(blockers).toContainEqual(
    at("spawn", 33, 42, { reason: expect.stringMatching(/another player's.*"foreign"/) }),
  );
});

describe.each(["own-base", "spawn-beside-exit", "half-built"])("from %s", (name) => {
  test("demolish all ends in a whole base, and never takes the last spawn", () => {
    const world = worldOf(name, { demolish: "all" });
    const tick = world.tick.bind(world);
    world.tick = () => {
      expect(world.home.all("spawn")).not.toEqual([]);
      return tick();
    };
    expectWholeBase(world);
  });

  test("by default the plan is made around what stands, and all of it is built", () => {
    const world = worldOf(name);
    expect(world.growTo(8)).toEqual(DONE);
    expect(world.orders.filter(({ order }) => order !== "place")).toEqual([]);
    expect([world.home.lacks(world.planOf()), world.home.all("extension").length]).toEqual([
      [],
      60,
    ]);
  });
});

test("most of the player's own base is reused", () => {
  const { structures } = livedIn("own-base");
  const planned = structuresOf(worldOf("own-base", { options: {} }).planOf()).map(key);
  const reused = listed(structures).filter(
    (each) => each.structureType !== "road" && planned.includes(key(each)),
  );
  expect(reused.map(key)).toEqual(expect.arrayContaining(["spawn 33 42", "storage 34 41"]));
  expect(reused.length).toBeGreaterThanOrEqual(18);
});

test("a spawn beside an exit is named until it moves, at level 7", () => {
  const world = worldOf("spawn-beside-exit", { demolish: "all" });
  const { state, blockers } = world.growTo(6);
  expect(state).toBe("blocked");
  expect(blockers).toEqual([
    at("spawn", 1, 38, { reason: expect.stringMatching(/last spawn.*level 7/) }),
  ]);
  expect(world.growTo(7).state).toBe("done");
  expect(world.ordersOf("destroy").map(key)).toEqual(["spawn 1 38"]);
});

test("a spawn in a pocket stays, under a rampart and with a road", () => {
  const world = worldOf("spawn-in-pocket");
  expectWholeBase(world);
  expect(world.home.structures.map(key)).toEqual(
    expect.arrayContaining(["spawn 47 29", "rampart 47 29"]),
  );
  const network = new Base(world.home.fixture, world.planOf()).network();
  expect([...network].some(({ x, y }) => Math.max(Math.abs(x - 47), Math.abs(y - 29)) === 1)).toBe(
    true,
  );
});
