const { checkPlan } = require("screeps-bastion");
const { Base, TYPES, flood, isNear, neighbors, tileAt, touches } = require("../support/base");
const { ROOM_TILES } = require("../support/fixtures");
const { PLANNABLE, ROOMY, expectNone, soundBase } = require("../support/plan-rooms");

const SOME_ROOMS = PLANNABLE.filter((_, index) => index % 4 === 0);
const SPAWNS_PER_ROOM = 5;

function expectKept(base, keep) {
  for (const [type, list] of Object.entries(keep)) {
    expectNone(
      base,
      list.filter((tile) => !base.tiles(type).includes(tileAt(tile))),
    );
  }
}

/** Tiles all over the room with open ground around, a way to the controller, and no exit near. */
function sensibleSpawns(room) {
  const empty = new Base(room, { buildings: {} });
  const ground = flood(neighbors(room.controller), (tile) => empty.canStand(tile));
  const tiles = ROOM_TILES.filter(
    (tile) =>
      ground.has(tile) &&
      neighbors(tile).every((next) => ground.has(next)) &&
      !isNear(tile, empty.exits, 4),
  );
  const stride = Math.floor(tiles.length / SPAWNS_PER_ROOM);
  return tiles.filter((_, index) => index % stride === stride >> 1);
}

describe.each(SOME_ROOMS)("keep in $name", (room) => {
  test.each(sensibleSpawns(room))("a first spawn on ($x, $y) stays the first", (spawn) => {
    const base = soundBase(room, { keep: { spawn: [spawn] } });
    expect(base.plan.buildings.spawn[0]).toEqual({ ...spawn, rcl: 1 });
    expect(base.tiles("spawn")).toHaveLength(3);
    expect(
      touches(
        spawn,
        base.walk((tile) => !base.outside.has(tile)),
      ),
    ).toBe(true);
  });

  test.each([3, 4, 6, 8])("a base that was built up to RCL %i is completed", (rcl) => {
    const old = new Base(room, soundBase(room, { seed: 9 }).plan, { rcl });
    const keep = Object.fromEntries(TYPES.map((type) => [type, old.tiles(type)]));
    const base = soundBase(room, { keep });
    expectKept(base, keep);
    expect(base.tiles("extension")).toHaveLength(60);
  });

  test("the spawns, storage and terminal of another plan stay", () => {
    const { spawn, storage, terminal } = soundBase(room, { seed: 9 }).plan.buildings;
    expectKept(soundBase(room, { keep: { spawn, storage, terminal } }), {
      spawn,
      storage,
      terminal,
    });
  });
});

describe.each(ROOMY)("keep in $name", (room) => {
  test("a checkerboard of extensions around the first spawn is completed", () => {
    const empty = new Base(room, { buildings: {} });
    const isClear = (tile) => neighbors(tile).every((next) => empty.canStand(next));
    const spawn = ROOM_TILES.slice(1250).find(
      (tile) => tile.x > 15 && neighbors(tile).flatMap(neighbors).every(isClear),
    );
    const ring = [...new Set(neighbors(spawn).flatMap(neighbors))].filter(
      (tile) => tile !== spawn && (tile.x + tile.y + spawn.x + spawn.y) % 2 === 0,
    );
    const keep = { spawn: [spawn], tower: ring.slice(0, 1), extension: ring.slice(1) };
    expectKept(soundBase(room, { keep }), keep);
  });

  test("a kept wall stays, has no road through it, and is no fault though it guards nothing", () => {
    const usual = soundBase(room);
    const wall = [...usual.outside].find(
      (tile) =>
        !isNear(tile, [...usual.exits, ...usual.barriers], 3) && !touches(tile, usual.features),
    );
    const onRoads = [...usual.roads].filter((tile) => !touches(tile, usual.features)).slice(0, 1);
    const keep = { constructedWall: [wall, ...onRoads] };
    const base = soundBase(room, { keep });
    expectKept(base, keep);
    expectNone(
      base,
      keep.constructedWall.filter((tile) => base.roads.has(tile)),
    );
    expect(checkPlan(room, base.plan).map(({ rule }) => rule)).toContain("waste");
    expect(checkPlan(room, usual.plan, { keep }).map(({ rule }) => rule)).toContain("keep");
  });
});
