const { nukeRamparts, planRoom, runbook, siegeMatrix } = require("screeps-bastion");
const { expectFailure } = require("../support/expectations");
const { ROOM_TILES } = require("../support/fixtures");
const { QUICK, ROOMY, expectNone, roomAround } = require("../support/plan-rooms");
const { Traffic } = require("../support/play");
const { World } = require("../tend/world");

describe.each(ROOMY)("siegeMatrix in $name", (room) => {
  test.each([4, 8])(
    "blocks what attackers can hit at level %i, and leaves all other ground",
    (rcl) => {
      const base = new Traffic(room, planRoom(room, QUICK), { rcl });
      const matrix = siegeMatrix(room, base.plan, { rcl });
      const ground = ROOM_TILES.filter((tile) => base.isGround(tile));
      const isBlocked = ({ x, y }) => matrix.get(x, y) === 255;
      expectNone(
        base,
        ground.filter(
          (tile) => isBlocked(tile) !== (base.isUnderFire(tile) || base.obstacles.has(tile)),
        ),
      );
      expect(base.doors.some(({ x, y }) => matrix.get(x, y) === 1)).toBe(true);
    },
  );
});

test("a base that was planned against some exits is judged against those", () => {
  const room = roomAround("S...C...M");
  const options = { exits: [] };
  const plan = planRoom(room, { ...QUICK, ...options });
  const blocked = (given) => siegeMatrix(room, plan, given).get(0, 0);
  expect([blocked(options), blocked({})]).toEqual([0, 255]);
  expect(runbook(room, plan, options).sections).toEqual([]);
});

describe("nukeRamparts", () => {
  const room = roomAround(`
    S...............C
    .....e.L.........
    .....TOP.........
    .....N.r........t`);
  const at = (letter) => room.find(letter)[0];
  const letters = {
    extension: "e",
    lab: "L",
    tower: "Tt",
    storage: "O",
    spawn: "P",
    nuker: "N",
    road: "r",
  };
  const buildings = Object.fromEntries(
    Object.entries(letters).map(([type, letter]) => [type, room.find(letter)]),
  );
  const covers = (landings, options, more) =>
    nukeRamparts(room, { buildings: { ...buildings, ...more } }, [...landings].map(at), options);
  const cover = (letter, millions) => ({ ...at(letter), hits: millions * 1e6 + 3000 });

  test("covers what is worth more than its rampart, the most valuable first", () => {
    expect(covers("O")).toEqual([cover("O", 10), cover("P", 5), cover("N", 5), cover("L", 5)]);
  });

  test("adds landings up, until a structure is cheaper to build again", () => {
    expect(covers("OP")).toEqual([cover("O", 15), cover("P", 15), cover("N", 10)]);
    expect(covers("OOP")).toEqual([cover("O", 25), cover("P", 20)]);
  });

  test("saves a tower only where none would be left", () => {
    expect(covers("O", {}, { tower: [at("T")] })).toContainEqual(cover("T", 5));
    expect(covers("t")).toEqual([]);
  });

  test("leaves out what no rampart of the level can save", () => {
    expect(covers("O", { rcl: 5 })).toEqual([cover("P", 5)]);
  });

  test("names a wrong landing", () => {
    expectFailure(
      () => nukeRamparts(room, { buildings }, [{ x: 50, y: 0 }]),
      "INVALID_INPUT",
      /nukes\[0\]/,
    );
  });
});

test("tendRooms builds the ramparts against a nuke first, and says how strong each must be", () => {
  const world = new World(ROOMY[0]);
  world.growTo(6);
  const plan = world.planOf();
  const { x, y } = plan.buildings.storage[0];
  world.builds = false;
  world.home.level = 7;
  expect(world.tick(3)).not.toHaveProperty("nukeRamparts");
  expect(world.home.sites).toHaveLength(10);

  world.home.nukes = [{ x, y }];
  const expected = nukeRamparts(ROOMY[0], plan, [{ x, y }], { rcl: 6 });
  expect(world.tick(2).nukeRamparts).toEqual(expected);
  expect(world.home.sites).toContainEqual({ structureType: "rampart", x, y });
  expect(world.home.sites).toHaveLength(10);

  world.builds = true;
  const { state, nukeRamparts: covers } = world.tickUntilIdle();
  expect(state).toBe("done");
  for (const cover of covers)
    expect(world.home.all("rampart")).toContainEqual(
      expect.objectContaining({ x: cover.x, y: cover.y }),
    );
  expect(world.home.refused).toBeUndefined();
  world.home.nukes = [];
  expect(world.tick()).not.toHaveProperty("nukeRamparts");
});
