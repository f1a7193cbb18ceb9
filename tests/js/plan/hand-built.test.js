// Planning around a base as a player builds it, all of which is kept.

const { checkPlan, planRoom, reviewPlan } = require("screeps-bastion");
const { Base, OBSTACLES, flood, isNear, neighbors, tileAt, touches } = require("../support/base");
const { ROOM_TILES } = require("../support/fixtures");
const { PLANNABLE, QUICK, expectNone, roomAround } = require("../support/plan-rooms");
const { range } = require("../support/tiles");

/** A sound plan that has all of `keep`, and puts nothing new on what blocks the way. */
function baseAround(room, keep, limits) {
  const options = { ...QUICK, keep, limits };
  const plan = planRoom(room, options);
  expect(checkPlan(room, plan, options)).toEqual([]);
  const base = new Base(room, plan);
  const solid = new Base(room, { buildings: keep }).tiles(...OBSTACLES);
  const walkedOn = [...base.roads, ...base.parked, ...plan.spots.upgraders];
  expectNone(base, [
    ...walkedOn.filter((tile) => isNear(tile, solid, 0)),
    ...base.tiles("rampart").filter((tile) => isNear(tile, keep.constructedWall ?? [], 0)),
  ]);
  const conceded = reviewPlan(room, plan, options).map(({ message }) => message.split(". At")[0]);
  return Object.assign(base, { conceded });
}

const PATTERNS = {
  checkerboard: ({ x, y }) => (x + y) % 2 === 0,
  rows: ({ x, y }) => y % 3 !== 0 && x % 7 !== 0,
};

/** A base of level 6 in `pattern`, the nearest tiles to a source first, with a walled controller. */
function builtIn(room, pattern) {
  const empty = new Base(room, { buildings: {} });
  const exits = new Set(empty.exits);
  const isSite = (tile) => empty.canStand(tile) && !touches(tile, exits);
  const isRoomy = (tile) => [tile, ...neighbors(tile)].every(isSite);
  const ground = [...flood(neighbors(room.sources[0]), (tile) => empty.canStand(tile))];
  const sites = ground.filter(
    (tile) => isRoomy(tile) && pattern(tile) && !isNear(tile, [...empty.features], 3),
  );
  const counts = { spawn: 1, storage: 1, tower: 2, terminal: 1, link: 2, extension: 40, lab: 3 };
  const taken = Object.entries(counts).map(([type, count]) => [type, sites.splice(0, count)]);
  const ring = neighbors(room.controller).filter(
    (tile) => isSite(tile) && !isNear(tile, room.sources, 1),
  );
  const isInTheOpen = ring.every((tile) => neighbors(tile).some(isRoomy));
  return { ...Object.fromEntries(taken), constructedWall: isInTheOpen ? ring : [] };
}

describe.each(Object.keys(PATTERNS))("a base in a %s", (name) => {
  test.each(PLANNABLE.filter((_, index) => index % 4 === 2))("gets a plan in $name", (room) => {
    const keep = builtIn(room, PATTERNS[name]);
    const base = baseAround(room, keep);
    const walk = base.walk();
    expectNone(
      base,
      [...keep.spawn, ...keep.tower].filter((tile) => !touches(tile, walk)),
    );
  });
});

describe("in an open field", () => {
  const room = {
    terrain: "0".repeat(2500),
    controller: { x: 30, y: 20 },
    sources: [{ x: 20, y: 30 }],
    mineral: { x: 35, y: 35 },
  };
  const spawn = [{ x: 22, y: 22 }];

  test("walls right around the controller stay, since upgraders reach over them", () => {
    const base = baseAround(room, { spawn, constructedWall: neighbors(room.controller) });
    expect(base.conceded).toContain("the controller is cut off");
    expect(base.plan.spots.upgraders.length).toBeGreaterThanOrEqual(3);
  });

  test("a mineral behind walls is not mined", () => {
    const constructedWall = ROOM_TILES.filter((tile) => range(tile, room.mineral) === 2);
    const { plan, conceded } = baseAround(room, { spawn, constructedWall });
    expect([plan.buildings.extractor, plan.spots.mineralMiner]).toEqual([[], null]);
    expect(conceded).toContain("the mineral cannot be mined");
  });

  test("extensions that reach to an exit become a part of the perimeter, and no more of them", () => {
    const extension = ROOM_TILES.filter(
      (tile) => tile.y >= 2 && range(tile, { x: 22, y: 4 }) <= 3 && PATTERNS.checkerboard(tile),
    );
    const base = baseAround(room, { spawn: [{ x: 22, y: 10 }], extension });
    expect(extension.filter((tile) => touches(tile, base.outside))).toEqual(
      extension.filter(({ y }) => y === 2),
    );
  });

  test("a storage two tiles from an exit gets its hub behind it", () => {
    const storage = { x: 22, y: 2 };
    const base = baseAround(room, { spawn: [{ x: 22, y: 8 }], storage: [storage] });
    const hub = tileAt(base.plan.spots.hub);
    expect([range(hub, storage), base.inside.has(hub) || !touches(hub, base.outside)]).toEqual([
      1,
      true,
    ]);
  });

  test("a spawn that is the last to be placed stands apart from the two that are kept", () => {
    const keep = { spawn: [...spawn, { x: 23, y: 22 }], storage: [{ x: 22, y: 23 }] };
    const base = baseAround(room, keep, { extension: 0, tower: 0, lab: 0 });
    expect(Math.max(...keep.spawn.map((at) => range(at, base.tiles("spawn")[2])))).toBeGreaterThan(
      4,
    );
  });
});

test("the hub creep does not park in the only way to a kept storage and spawn", () => {
  const hall = Array(20).fill(".".repeat(22));
  const room = roomAround(
    ["#########gs###########", "##########.###########", ...hall, "####S#####C#####M#####"].join(
      "\n",
    ),
    "#",
  );
  const base = baseAround(room, { storage: room.find("g"), spawn: room.find("s") });
  expect(touches(room.find("s")[0], base.walk())).toBe(true);
  expect(base.conceded).toContain("the hub tile does not touch the kept storage");
});

test("the mineral is not mined from the only way out of a kept spawn", () => {
  const hall = Array.from({ length: 20 }, (_, y) =>
    (y === 9 ? "...eeeeeeeeeeee" : "").padEnd(22, "."),
  );
  const room = roomAround(
    [
      "##########s###########",
      "#########M.###########",
      "##########.###########",
      ...hall,
      "####S#####C###########",
    ].join("\n"),
    "#",
  );
  const base = baseAround(room, { spawn: room.find("s"), extension: room.find("e") });
  expect(touches(room.find("s")[0], base.walk())).toBe(true);
  expect(base.conceded).toContain("the mineral cannot be mined");
});
