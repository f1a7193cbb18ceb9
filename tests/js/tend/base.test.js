const { planRoom, runbook } = require("screeps-bastion");
const { QUICK, ROOMY } = require("../support/plan-rooms");
const { allTiles } = require("../support/tiles");
const { LiveWorld } = require("./live-world");
const { at, key } = require("./world");

const [HOME] = ROOMY;
const PLAN = planRoom(HOME, QUICK);
const BOOK = runbook(HOME, PLAN);
const FAR = { x: BOOK.parking.at(-1).x, y: BOOK.parking.at(-1).y };
/** Game objects and positions, at any depth, as `{x, y}`. */
const tilesOf = (value) =>
  value &&
  ("x" in value
    ? { x: value.x, y: value.y }
    : Array.isArray(value)
      ? Array.from(value, tilesOf)
      : Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, tilesOf(inner)])));
const remove = (world, ...gone) =>
  (world.structures = world.structures.filter((each) => !gone.includes(each)));

test("is null without a plan, and for a room that is not the player's", () => {
  const world = new LiveWorld(HOME, PLAN);
  world.tick();
  expect(world.sandbox.bastion.getBase("W9N9")).toBeNull();
  expect(() => world.sandbox.bastion.getBase(5)).toThrow(/^roomName must be/);
  Object.assign(world, { memory: {}, settings: { cpu: 0 } });
  expect(world.tick((base) => base)).toBeNull();
});

test("gives a finished base the roles and places of its runbook, also after a reset and without a module", () => {
  const world = new LiveWorld(HOME, PLAN);
  const read = ({ links, containers, parking, boostSpots, spots }) =>
    tilesOf({ links, containers, parking, boostSpots, spots });
  const { links, containers, parking, boostSpots } = BOOK;
  const expected = { links, containers, parking, boostSpots, spots: PLAN.spots };
  expect(world.tick(read)).toEqual(expected);
  world.reset();
  expect([world.tick(read), world.tick(read), world.loadedModules]).toEqual([
    expected,
    expected,
    0,
  ]);
});

test("follows what stands: a lost link has no role, and a container off the plan gets one", () => {
  const world = new LiveWorld(HOME, PLAN);
  world.settings = { sitesPerRoom: 0 };
  const { links, containers } = world.tick(({ links, containers }) => ({ links, containers }));
  remove(world, links.hub.real, containers.controller.real);
  const { x, y } = PLAN.spots.upgraders.find(
    (spot) => spot.x !== containers.controller.x || spot.y !== containers.controller.y,
  );
  world.add(at("container", x, y));
  expect(world.tick((base) => tilesOf([base.links.hub, base.containers.controller]))).toEqual([
    null,
    { x, y },
  ]);
});

test("spawn options hold every active spawn and extension once, also before the routine is derived anew", () => {
  const world = new LiveWorld(HOME, PLAN);
  const optionsOf = (base) => base.spawnOptions(world.all("spawn")[0]);
  expect(world.tick(optionsOf).directions).toEqual(BOOK.spawnDirections[0].directions);
  world.settings = { cpu: 0, sitesPerRoom: 0 };
  world.level = 7;
  remove(world, ...world.all("extension").slice(0, 15));
  world.add(at("extension", FAR.x, FAR.y));
  const expected = [...world.all("spawn").slice(0, 2), ...world.all("extension")];
  expect(Array.from(world.tick(optionsOf).energyStructures, key).sort()).toEqual(
    expected.map(key).sort(),
  );
});

test("the cost matrix has what stands, sites of obstacles and parked creeps, and a tunnel once it is dug", () => {
  const rock = allTiles({ width: 50, height: 50 }).find(
    ({ x, y }) => Math.min(x, y) > 1 && HOME.terrain[y * 50 + x] === "1",
  );
  const plan = {
    ...PLAN,
    buildings: { ...PLAN.buildings, road: [...PLAN.buildings.road, { ...rock, rcl: 8 }] },
  };
  const world = new LiveWorld(HOME, plan);
  world.settings = { sitesPerRoom: 0 };
  const [lost, sited] = world.all("extension");
  remove(world, world.all("road").at(-1), lost, sited);
  world.sites.push(sited);
  world.add(at("rampart", FAR.x, FAR.y, { my: false }));
  const costs = ({ costMatrix }) =>
    [rock, lost, sited, FAR, PLAN.spots.hub, world.all("tower")[0]].map(({ x, y }) =>
      costMatrix.get(x, y),
    );
  expect(world.tick(costs)).toEqual([0, 0, 255, 255, 20, 255]);
  world.tick(({ costMatrix }) => costMatrix.set(lost.x, lost.y, 99));
  expect(world.tick(costs)[1]).toBe(0);
  world.add(at("road", rock.x, rock.y));
  expect(world.tick(costs)[0]).toBe(1);
});

test("the queue has the level's jobs in order, each with its open site and what is left to pay", () => {
  const world = new LiveWorld(HOME, PLAN);
  world.settings = { sitesPerRoom: 1 };
  expect(world.tick(({ queue }) => queue)).toEqual([]);
  const [road, tower] = [world.all("road")[0], world.all("tower")[0]];
  remove(world, road, tower);
  world.tick();
  world.sites[0].progress = 2000;
  expect(world.tick(({ queue }) => queue)).toMatchObject([
    {
      ...at("tower", tower.x, tower.y),
      action: "build",
      room: HOME.name,
      energy: 3000,
      site: { progress: 2000 },
    },
    expect.not.objectContaining({ site: expect.anything() }),
  ]);
});

test("repairs put a failing rampart first, spend on the perimeter, and leave to decay what the plan does not want", () => {
  const world = new LiveWorld(HOME, PLAN, 4);
  const damage = (structure, hits, hitsMax) => Object.assign(structure, { hits, hitsMax });
  const isOnPerimeter = (at) =>
    BOOK.sections.some(({ walls }) => walls.some(({ x, y }) => x === at.x && y === at.y));
  const [failing, low] = world.all("rampart").filter(isOnPerimeter);
  const [weakInner, strongInner] = world.all("rampart").filter((at) => !isOnPerimeter(at));
  const standIn = world
    .all("container")
    .find(({ x, y }) => x === PLAN.spots.hub.x && y === PLAN.spots.hub.y);
  const expected = [
    [damage(failing, 1, 3e6), 4000],
    [damage(world.all("tower")[0], 2999, 3000), 3000],
    [damage(world.all("road")[0], 2000, 5000), 5000],
    [damage(low, 5000, 3e6), 30_000],
    [damage(weakInner, 5000, 3e6), 7500],
  ];
  damage(strongInner, 7000, 3e6);
  damage(world.all("road")[1], 4900, 5000);
  damage(standIn, 1000, 250_000);
  for (const type of ["road", "rampart"]) damage(world.add(at(type, FAR.x, FAR.y)), 100, 5000);
  expect(
    Array.from(
      world.tick(({ repairs }) => repairs),
      ({ structure, hits }) => [structure.real, hits],
    ),
  ).toEqual(expected);
});
