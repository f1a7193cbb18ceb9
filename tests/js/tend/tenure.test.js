// A plan belongs to one tenure of a room.

const { planRoom, unpackPlan } = require("screeps-bastion");
const { QUICK, ROOMY } = require("../support/plan-rooms");
const { ring } = require("./field");
const { DONE, World, at, key } = require("./world");

const [HOME] = ROOMY;
const PLAN = planRoom(HOME, QUICK);
const on = (type, { x, y }, more) => at(type, x, y, more);
const ELSEWHERE = on("spawn", PLAN.buildings.extension[40]);
const recordOf = (world) => world.memory.bastion.rooms[HOME.name];

function grownWorld(level, settings) {
  const world = new World(HOME);
  Object.assign(world.settings, settings);
  world.growTo(level);
  return world;
}

describe.each(["foreign", "all"])("a respawn with demolish %s", (demolish) => {
  test.each([
    [1, false],
    [4, false],
    [4, true],
  ])("from level %i gets a plan with the new spawn (loss seen: %s)", (level, isSeen) => {
    const world = grownWorld(level, { demolish });
    world.home.abandon();
    if (isSeen) world.run(({ tendRooms }) => tendRooms());
    world.home.claim(ELSEWHERE);
    expect(world.growTo(8)).toEqual(DONE);
    expect(world.planOf().buildings.spawn[0]).toEqual({ x: ELSEWHERE.x, y: ELSEWHERE.y, rcl: 1 });
    expect(unpackPlan(recordOf(world).formerPlan)).toEqual(PLAN);
    expect(world.logs[0]).toMatch(/planned anew.*formerPlan/);
  });
});

test("a respawn on the planned tile keeps the plan", () => {
  const world = grownWorld(4);
  world.home.abandon();
  world.home.claim(on("spawn", PLAN.buildings.spawn[0]));
  expect([world.growTo(8), world.planOf(), world.logs]).toEqual([DONE, PLAN, []]);
});

test("a plan that is set after the respawn is meant as it is", () => {
  const world = grownWorld(2);
  world.home.abandon();
  world.home.claim(ELSEWHERE);
  world.setPlan(PLAN);
  world.tick(3);
  expect(world.planOf()).toEqual(PLAN);
});

test("a fall to level 1 is no new tenure", () => {
  const world = grownWorld(4);
  const wall = on("constructedWall", PLAN.buildings.lab[0]);
  world.home.structures.push(wall);
  world.home.fallTo(1);
  expect([world.growTo(6).state, world.planOf(), world.ordersOf("destroy")]).toEqual([
    "blocked",
    PLAN,
    [],
  ]);
});

test.each([
  ["the loss was seen", true, []],
  ["the rival left an extension", false, [on("extension", PLAN.buildings.lab[5], { my: false })]],
])(
  "in a room claimed again, where %s, the rival's walls go and the player's stay",
  (_, isSeen, leftovers) => {
    const world = grownWorld(3);
    const own = on("constructedWall", PLAN.buildings.lab[0]);
    world.home.structures.push(own);
    world.tick();
    world.home.isMine = false;
    if (isSeen) world.run(({ tendRooms }) => tendRooms());

    const rivals = ring("constructedWall", HOME.sources[0], 2).filter(
      ({ x, y }) => HOME.terrain[y * 50 + x] % 2 === 0,
    );
    world.home.structures.push(...rivals, ...leftovers);
    world.home.claim();
    expect([world.growTo(8), world.home.shutOff()]).toEqual([DONE, []]);
    const destroyed = world.ordersOf("destroy").map(key);
    expect(destroyed.filter((each) => rivals.map(key).includes(each)).length).toBeGreaterThan(0);
    expect(destroyed).not.toContain(key(own));
  },
);
