// What a good player expects of a base, on real rooms and on rooms drawn to be awkward.

const { scorePlan } = require("screeps-bastion");
const {
  Base,
  CORE,
  flood,
  isNear,
  neighbors,
  tileAt,
  touches,
  within,
} = require("../support/base");
const { PLANNABLE, expectNone, roomAround, soundBase } = require("../support/plan-rooms");
const { range } = require("../support/tiles");

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const ALLOWED = {
  spawn: [1, 1, 1, 1, 1, 1, 2, 3],
  extension: [0, 5, 10, 20, 30, 40, 50, 60],
  tower: [0, 0, 1, 1, 2, 2, 3, 6],
  storage: [0, 0, 0, 1, 1, 1, 1, 1],
  terminal: [0, 0, 0, 0, 0, 1, 1, 1],
  lab: [0, 0, 0, 0, 0, 3, 6, 10],
  factory: [0, 0, 0, 0, 0, 0, 1, 1],
  powerSpawn: [0, 0, 0, 0, 0, 0, 0, 1],
  nuker: [0, 0, 0, 0, 0, 0, 0, 1],
  observer: [0, 0, 0, 0, 0, 0, 0, 1],
};

const DRAWN = {
  "an open field": roomAround(`
    S...........M
    .............
    ......C......
    .............
    ............S`),
  "a swamp": roomAround("S~~~~~C~~~~~M", "~"),
  "a source with one open tile": roomAround(`
    ###.......C
    #S.........
    ###.......M`),
  "a source at the end of a corridor": roomAround(`
    ######.......C
    #S............
    ######.......M`),
  "two sources that share their only tile": roomAround(`
    ###.......C
    #S#........
    ##.........
    #S#........
    ###.......M`),
  "a source beside the only corridor": roomAround(
    `
    #####################
    #..............######
    #..............######
    #..............######
    C..............######
    #..............######
    #..............######
    #..............######
    #..............##S###
    #...................>
    #..............#..###
    #..............######
    #..............######
    M..............######
    #..............######
    #..............######
    #..............######
    #..............######
    #####################`,
    "#",
  ),
  "pillars, among which no bunker fits": roomAround(
    Array.from({ length: 45 }, (_, y) => (y % 4 === 0 ? "#...".repeat(11) : ".".repeat(44)))
      .map((row, y) => (y === 20 ? "#...#...#...S...#...C...#...M...S...#...#..." : row))
      .join("\n"),
  ),
  "a thin wall that a tunnel would cross": roomAround(
    Array.from({ length: 30 }, (_, y) => (y === 15 ? "C.......#...S" : "........#....")).join("\n"),
  ),
  "landmarks beside the exits": {
    terrain: "0".repeat(2500),
    controller: { x: 3, y: 3 },
    sources: [
      { x: 9, y: 3 },
      { x: 3, y: 9 },
    ],
    mineral: { x: 46, y: 46 },
  },
  "no exit": roomAround(
    ["#####S#####C#####M######", ...Array(20).fill(".".repeat(24))].join("\n"),
    "#",
  ),
};

const CASES = [...PLANNABLE.map((room) => [room.name, room]), ...Object.entries(DRAWN)];
const lacking = (tiles, isFine) => [...tiles].filter((tile) => !isFine(tile));
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe.each(CASES)("the base in %s", (_, room) => {
  let base, plan, safeWalk;
  const atLevel = (rcl) => new Base(room, plan, { rcl });

  beforeAll(() => {
    base = soundBase(room);
    plan = base.plan;
    safeWalk = base.walk((tile) => !base.outside.has(tile));
  });

  test("builds the whole core as soon as allowed, and lists everything in build order", () => {
    for (const [type, counts] of Object.entries(ALLOWED)) {
      const built = LEVELS.map((level) => plan.buildings[type].filter(({ rcl }) => rcl <= level));
      expect({ [type]: built.map((list) => list.length) }).toEqual({ [type]: counts });
    }
    for (const list of Object.values(plan.buildings)) {
      const levels = list.map(({ rcl }) => rcl);
      expect(levels).toEqual([...levels].sort());
    }
  });

  test("stands on legal tiles, with no road under a structure or a wall", () => {
    const solid = base.tiles(...CORE, "link", "constructedWall");
    const exits = new Set(base.exits);
    const isLegal = (tile) => !base.isWall(tile) && base.isGround(tile) && !touches(tile, exits);
    expectNone(base, lacking([...solid, ...base.barriers], isLegal));
    expectNone(
      base,
      lacking(solid, (tile) => !base.roads.has(tile)),
    );
    const stacked = [...solid, ...base.tiles("container")];
    expect(new Set(stacked).size).toBe(stacked.length);
  });

  test("has a hub that touches the storage, the terminal and a link", () => {
    const { hub } = plan.spots;
    const reaches = (type, radius) => isNear(hub, base.tiles(type), radius);
    expect(["storage", "terminal", "link"].filter((type) => !reaches(type, 1))).toEqual([]);
    expect(["factory", "powerSpawn"].filter((type) => !reaches(type, 2))).toEqual([]);
    expect(base.canStand(tileAt(hub))).toBe(true);
  });

  test("puts each miner on a container at its source, and no link on a source's only tile", () => {
    const miners = [...plan.spots.miners, plan.spots.mineralMiner].filter(Boolean).map(tileAt);
    const mined = [...room.sources, room.mineral].filter(Boolean);
    expect(miners.map((miner, index) => range(miner, mined[index]))).toEqual(mined.map(() => 1));
    const containers = base.tiles("container");
    expectNone(
      base,
      lacking(miners, (tile) => containers.includes(tile) && base.canStand(tile)),
    );
  });

  test("gives upgraders three tiles beside their link or container, off the roads", () => {
    const upgraders = [...new Set(plan.spots.upgraders.map(tileAt))];
    const supplies = base.tiles("link", "container");
    const isFine = (tile) =>
      base.canStand(tile) &&
      !base.roads.has(tile) &&
      !base.parked.has(tile) &&
      range(tile, room.controller) <= 3 &&
      isNear(tile, supplies, 1);
    expectNone(base, lacking(upgraders, isFine));
    expect(upgraders.length).toBeGreaterThanOrEqual(3);
  });

  test("has no parked creep in the way, and no pocket beside a spawn", () => {
    const walk = base.walk();
    const served = base.tiles("spawn", "extension", "tower", "lab");
    expectNone(
      base,
      lacking(served, (tile) => touches(tile, safeWalk)),
    );
    const doors = base.tiles("spawn").flatMap(neighbors);
    const isFree = (tile) => base.canStand(tile) && !base.parked.has(tile);
    expectNone(
      base,
      lacking(doors.filter(isFree), (tile) => walk.has(tile)),
    );
    expectNone(
      base,
      lacking(base.parked, (tile) => touches(tile, walk) || touches(tile, base.parked)),
    );
    const onFoot = flood([...walk], (tile) => base.isGround(tile));
    const exits = base.exits.filter((tile) => onFoot.has(tile));
    expect(exits.some((tile) => touches(tile, walk))).toBe(exits.length > 0);
  });

  test("has a road at every extension and lab", () => {
    const network = base.network();
    expectNone(
      base,
      lacking(base.tiles("extension", "lab"), (tile) => touches(tile, network)),
    );
  });

  test("has two input labs that reach the others", () => {
    expect(new Set(plan.inputLabs.map(tileAt)).size).toBe(2);
    expect(base.tiles("lab").slice(0, 3)).toEqual(expect.arrayContaining(plan.inputLabs));
    const isFed = (lab) => plan.inputLabs.every((input) => range(input, lab) <= 2);
    expectNone(base, lacking(base.tiles("lab"), isFed));
  });

  test("is one piece, which begins around the first spawn", () => {
    const sheltered = flood(
      base.tiles("storage"),
      (tile) => base.isGround(tile) && !base.outside.has(tile),
    );
    expectNone(
      base,
      lacking(base.tiles(...CORE), (tile) => sheltered.has(tile)),
    );
    const early = [...atLevel(2).tiles("extension"), plan.buildings.tower[0]];
    expectNone(
      base,
      lacking(early, (tile) => range(tile, plan.buildings.spawn[0]) <= 8),
    );
  });

  test("builds containers before links, and each road with what it serves", () => {
    const containers = atLevel(2).tiles("container");
    expectNone(
      base,
      lacking(room.sources, (source) => isNear(source, containers, 1)),
    );
    for (const level of [4, 5, 6, 7, 8]) {
      const young = atLevel(level);
      const network = young.network();
      expectNone(
        young,
        lacking(young.tiles("extension", "lab"), (tile) => touches(tile, network)),
      );
      expectNone(
        young,
        lacking(room.sources, (source) => isNear(source, [...network], 2)),
      );
    }
  });

  test("closes its perimeter at one level, by 5, with no tunnel around it", () => {
    const barriers = plan.buildings.rampart.filter((tile) => base.perimeter.includes(tileAt(tile)));
    expect(new Set(barriers.map(({ rcl }) => rcl)).size).toBe(base.exits.length > 0 ? 1 : 0);
    const young = atLevel(5);
    expectNone(
      young,
      young.tiles(...CORE).filter((tile) => young.outside.has(tile)),
    );
  });

  test("lets defenders reach every rampart of the perimeter from inside, under cover", () => {
    const covered = base.walk((tile) => !base.outside.has(tile) && !base.isUnderFire(tile));
    const posts = base.perimeter.filter((tile) => !base.parked.has(tile));
    expectNone(
      base,
      lacking(posts, (tile) => covered.has(tile)),
    );
  });

  test("does not lose all spawns to one nuke", () => {
    const spawns = base.tiles("spawn");
    const hitsAll = (middle) => spawns.every((spawn) => range(spawn, middle) <= 2);
    expectNone(base, within(spawns[0], 2).filter(hitsAll));
  });

  test("has the figures that its structures give", () => {
    const ticks = base.ticks();
    const ticksTo = (goal, radius = 1) =>
      Math.min(...within(goal, radius).map((tile) => ticks.get(tile) ?? Infinity));
    const refills = base.tiles("spawn", "extension", "tower").map((tile) => ticksTo(tile));
    const damageAt = (tile) =>
      sum(
        base
          .tiles("tower")
          .map((tower) => 750 - 30 * Math.max(5, Math.min(20, range(tower, tile)))),
      );
    const attackers = base.perimeter.flatMap(neighbors).filter((tile) => base.outside.has(tile));
    const roadUpkeep = [...base.roads].map((tile) => [1, 150, 5, 150][base.terrainAt(tile)]);
    const ramparts = tilesToFortify(base).size;
    expect(plan.figures).toMatchObject({
      ramparts,
      refill: Number((sum(refills) / refills.length).toFixed(2)),
      haul: sum(room.sources.map((source) => ticksTo(source))) + ticksTo(room.controller, 3),
      towers: Math.min(3600, ...attackers.map(damageAt)),
      upkeep: (30 * ramparts + sum(roadUpkeep)) / 1000,
    });
    expect(scorePlan(room, plan)).toEqual(plan.figures);
  });
});

describe("over all real rooms", () => {
  let bases;
  beforeAll(() => {
    bases = PLANNABLE.map((room) => soundBase(room));
  });

  test("the hub mostly touches the factory and the power spawn too", () => {
    const isFull = (base) =>
      base.tiles("factory", "powerSpawn").every((tile) => range(tile, base.plan.spots.hub) === 1);
    expect(bases.filter(isFull).length / bases.length).toBeGreaterThan(0.75);
  });

  test("most extensions lie on a loop, or within three steps of one", () => {
    const shares = bases.map((base) => {
      const loops = loopsOf(base);
      let near = loops;
      for (let step = 0; step < 3; step++) {
        near = new Set([...base.roads].filter((tile) => near.has(tile) || touches(tile, near)));
      }
      return base.tiles("extension").filter((tile) => touches(tile, near)).length / 60;
    });
    expect(sum(shares) / shares.length).toBeGreaterThan(0.5);
  });
});

/** The perimeter, the core in range of attackers, and what keeps them off the controller. */
function tilesToFortify(base) {
  const isSheltered = (tile) => base.isGround(tile) && !touches(tile, base.outside);
  const byController = neighbors(base.room.controller).filter((tile) => base.isGround(tile));
  const guarded = flood([...base.tiles(...CORE), ...byController], isSheltered);
  const isInRange = (tile) => within(tile, 3).some((near) => base.outside.has(near));
  return new Set([
    ...[...base.barriers].filter((tile) => touches(tile, base.outside) && touches(tile, guarded)),
    ...byController.filter((tile) => !isSheltered(tile)),
    ...base.tiles(...CORE).filter(isInRange),
  ]);
}

/** The roads that are left when ends are taken away, until there is no end. */
function loopsOf(base) {
  const roads = base.network();
  const isEnd = (tile) => {
    const beside = neighbors(tile).filter((next) => roads.has(next));
    return flood(beside.slice(0, 1), (next) => beside.includes(next)).size === beside.length;
  };
  for (let ends = [...roads].filter(isEnd); ends.length > 0; ends = [...roads].filter(isEnd)) {
    for (const tile of ends) if (isEnd(tile)) roads.delete(tile);
  }
  return roads;
}
