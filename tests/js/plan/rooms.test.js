const simd = require("screeps-bastion");
const legacy = require("screeps-bastion/legacy");
const { TYPES, isNear } = require("../support/base");
const { expectFailure } = require("../support/expectations");
const { ROOM_TILES, isWallIn, rooms } = require("../support/fixtures");
const { CostMatrix, RoomPosition, Terrain } = require("../support/game-mocks");
const { PLANNABLE, QUICK, ROOMY, roomAround, soundBase } = require("../support/plan-rooms");

const { planRoom, rateRoom } = simd;
const [ROOM, OTHER] = ROOMY;

const FIELD = roomAround(`
  S.........M.........S
  .....................
  ..........C..........
  .....................
  S...................S`);
const CELL = roomAround(["#S#C#M##", ...Array(7).fill("........"), ".......>"].join("\n"), "#");
const WALLED_IN = roomAround(`
  ###......
  #S#.....C
  ###......`);

describe("a plan", () => {
  test("is plain data, with every structure type", () => {
    const plan = planRoom(ROOM, QUICK);
    expect(JSON.parse(JSON.stringify(plan))).toStrictEqual(plan);
    expect(Object.keys(plan)).toEqual(["name", "buildings", "spots", "inputLabs", "figures"]);
    expect(Object.keys(plan.buildings)).toEqual(TYPES);
    expect(Object.keys(plan.spots)).toEqual([
      "hub",
      "miners",
      "mineralMiner",
      "upgraders",
      "fillers",
    ]);
    expect(plan.buildings.extractor).toEqual([{ x: ROOM.mineral.x, y: ROOM.mineral.y, rcl: 6 }]);
  });

  test("has its room's name, which changes nothing else", () => {
    const unnamed = planRoom({ ...ROOM, name: undefined }, QUICK);
    expect(unnamed).not.toHaveProperty("name");
    expect(planRoom({ ...ROOM, name: "<ü>" }, QUICK)).toEqual({ ...unnamed, name: "<ü>" });
  });

  test("is the same after other rooms, failures and changes to an earlier result", () => {
    const first = planRoom(ROOM, QUICK);
    const expected = JSON.stringify(first);
    first.buildings.spawn.length = 0;
    planRoom(OTHER, { ...QUICK, walls: true });
    expect(rateRoom(CELL)).toBe(0);
    expect(JSON.stringify(planRoom(ROOM, QUICK))).toBe(expected);
  });

  test("is the same when a callback plans another room meanwhile", () => {
    const avoid = ({ x, y }) => x + y === 0 && !planRoom(OTHER, QUICK);
    expect(planRoom(ROOM, { ...QUICK, avoid })).toEqual(planRoom(ROOM, QUICK));
  });
});

describe("a room", () => {
  test("takes the game's objects", () => {
    const placed = ({ x, y }) => ({ pos: new RoomPosition(x, y) });
    const live = {
      name: ROOM.name,
      controller: placed(ROOM.controller),
      sources: ROOM.sources.map(placed),
      mineral: placed(ROOM.mineral),
    };
    const game = new Terrain(ROOM.terrain);
    for (const terrain of [game, game.getRawBuffer(), { get: game.get }]) {
      expect(planRoom({ ...live, terrain }, QUICK)).toEqual(planRoom(ROOM, QUICK));
    }
  });

  test("takes its walls as a tile set or a CostMatrix", () => {
    const isWall = isWallIn(ROOM);
    const expected = planRoom({ ...ROOM, terrain: ROOM.terrain.replace(/2/g, "0") }, QUICK);
    const matrix = CostMatrix.from((tile) => (isWall(tile) ? 255 : 0));
    for (const terrain of [isWall, ROOM_TILES.filter(isWall), matrix]) {
      expect(planRoom({ ...ROOM, terrain }, QUICK)).toEqual(expected);
    }
  });

  describe.each([1, 2, 3, 4])("with %i sources", (count) => {
    test.each([FIELD.mineral, null, undefined])("and the mineral %p gets a base", (mineral) => {
      const sources = FIELD.sources.slice(0, count);
      const base = soundBase({ ...FIELD, sources, mineral });
      const { miners, mineralMiner } = base.plan.spots;
      expect(miners.map((miner, index) => isNear(miner, [sources[index]], 1))).toEqual(
        Array(count).fill(true),
      );
      expect(miners.filter((miner) => isNear(miner, base.tiles("link"), 1))).toHaveLength(count);
      expect(base.tiles("extractor")).toEqual(mineral ? [mineral] : []);
      expect(mineralMiner === null).toBe(!mineral);
    });
  });

  test("that is too small is NO_FIT", () => {
    expectFailure(() => planRoom(CELL), "NO_FIT", /room|tiles/);
  });

  test("with a walled-in source is NO_FIT, and the error names it", () => {
    const error = expectFailure(() => planRoom(WALLED_IN), "NO_FIT", /source/);
    expect(error.positions).toEqual(WALLED_IN.sources);
  });
});

describe("rateRoom", () => {
  test("gives 0 where no base fits, and more elsewhere", () => {
    expect([CELL, WALLED_IN].map(rateRoom)).toEqual([0, 0]);
    expect(Math.min(...PLANNABLE.slice(0, 8).map(rateRoom))).toBeGreaterThan(0);
  });

  test("prefers two sources to one, near ones to far ones, and a cave to an open field", () => {
    const near = roomAround("S.....C.....S");
    const far = roomAround(`S${".".repeat(20)}C${".".repeat(20)}S`);
    const rows = Array(18).fill(".".repeat(18));
    const cave = roomAround(["##S#####C#####S###", ...rows, `${".".repeat(17)}>`].join("\n"), "#");
    expect(rateRoom(near)).toBeGreaterThan(rateRoom({ ...near, sources: near.sources.slice(1) }));
    expect(rateRoom(near)).toBeGreaterThan(rateRoom(far));
    expect(rateRoom(cave)).toBeGreaterThan(rateRoom(near));
  });
});

describe("the SIMD and legacy builds give the same plan", () => {
  function outcomeOf(build, room, options) {
    try {
      return JSON.stringify(build.planRoom(room, options));
    } catch (error) {
      if (error.code !== "NO_FIT") throw error;
      return error.message;
    }
  }

  test.each(rooms)("in $name", (room) => {
    expect(outcomeOf(legacy, room, QUICK)).toBe(outcomeOf(simd, room, QUICK));
  });

  test.each([{}, { ...QUICK, stamps: "fastFiller", walls: true, enclose: "controller", seed: 3 }])(
    "with the options %j",
    (options) => {
      expect(legacy.planRoom(ROOM, options)).toEqual(planRoom(ROOM, options));
    },
  );
});
