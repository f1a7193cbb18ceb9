// A new plan asks only for what the setting `demolish` lets us do.

const { planRoom } = require("screeps-bastion");
const { QUICK, ROOMY } = require("../support/plan-rooms");
const { allTiles, range } = require("../support/tiles");
const { FIELD, SPAWN, ring, row } = require("./field");
const { DONE, World, at, key } = require("./world");

const TILES = allTiles({ width: 50, height: 50 });
const on = (type, { x, y }, more) => at(type, x, y, more);
const lost = (world) => world.orders.filter(({ order }) => order === "destroy");

function worldWith(room, level, structures, settings) {
  const world = new World();
  world.add(room, { level, structures });
  Object.assign(world.settings, settings);
  return world;
}

/** A spawn in a checkerboard of extensions, with a tower and the storage at its rim. */
function handBuilt(room) {
  const [spawn] = planRoom(room, QUICK).buildings.spawn;
  const isFree = (tile) =>
    room.terrain[tile.y * 50 + tile.x] % 2 === 0 &&
    [room.controller, room.mineral, ...room.sources].every((feature) => range(feature, tile) > 2);
  const tiles = TILES.filter(
    (tile) => isFree(tile) && (tile.x + tile.y + spawn.x + spawn.y) % 2 === 0,
  )
    .sort((one, other) => range(one, spawn) - range(other, spawn))
    .slice(1, 23);
  const typeOf = (index) => (index < 20 ? "extension" : index === 20 ? "tower" : "storage");
  return [on("spawn", spawn), ...tiles.map((tile, index) => on(typeOf(index), tile))];
}

describe.each(ROOMY)("in $name", (room) => {
  test.each([2, 3])("a Memory that is wiped at level %i costs nothing that was built", (level) => {
    const world = new World(room);
    world.growTo(level);
    world.memory = {};
    world.settings = { options: { ...QUICK, seed: 3 } };
    expect([world.growTo(8), lost(world)]).toEqual([DONE, []]);
  });

  test("a hand-built base is planned around, through resets", () => {
    const structures = handBuilt(room);
    const world = worldWith(room, 4, structures, { cpu: 4 });
    for (
      let last = 0, status;
      (status = world.tick()).state === "planning";
      last = status.progress
    ) {
      expect(status.progress).toBeGreaterThanOrEqual(last);
      world.reset();
    }
    expect([world.growTo(8), lost(world)]).toEqual([DONE, []]);
    expect([world.home.lacks(world.planOf()), world.home.all("extension").length]).toEqual([
      [],
      60,
    ]);
  });
});

test("where demolish all would give a clearly better base, that is said once", () => {
  const strays = [...row("extension", 10, 42), ...row("extension", 10, 44)];
  const world = worldWith(FIELD, 4, [SPAWN, ...strays]);
  expect([world.growTo(8), lost(world)]).toEqual([DONE, []]);
  expect(world.logs).toEqual([expect.stringMatching(/"all".*better base: .*\d in place of \d/)]);
});

test("with demolish none, the plan leaves a former owner's tiles alone", () => {
  const [room] = ROOMY;
  const rivals = planRoom(room, QUICK).buildings.tower.map((tile) =>
    on("rampart", tile, { my: false }),
  );
  const world = worldWith(room, 1, rivals, { demolish: "none" });
  expect([world.growTo(8), lost(world)]).toEqual([DONE, []]);
});

test("the plan leaves the tile of a former owner's full terminal alone", () => {
  const [room] = ROOMY;
  const [spawn] = planRoom(room, QUICK).buildings.spawn;
  const world = worldWith(room, 1, [on("terminal", spawn, { my: false, store: { H: 200_000 } })]);
  expect([world.growTo(5), lost(world)]).toEqual([DONE, []]);
});

describe("containers that serve nothing", () => {
  const idle = (count) => row("container", count, 40);

  test("stay, and are not built again once they have decayed", () => {
    const world = worldWith(FIELD, 1, [SPAWN, ...idle(4)]);
    expect([world.growTo(8), lost(world)]).toEqual([DONE, []]);
    world.home.structures = world.home.structures.filter(
      (each) => !idle(4).map(key).includes(key(each)),
    );
    const orders = world.orders.length;
    expect([world.tick(3), world.orders.length]).toEqual([DONE, orders]);
  });

  test("do not leave a source without one for good", () => {
    const world = worldWith(FIELD, 2, [SPAWN, ...idle(5)]);
    const { state, blockers } = world.tickUntilIdle();
    expect([state, blockers.map(key), lost(world)]).toEqual(["blocked", ["container 4 40"], []]);
    world.home.structures = world.home.structures.filter((each) => key(each) !== "container 4 40");
    expect(world.tickUntilIdle()).toEqual(DONE);
    expect(
      world.home.all("container").filter((each) => range(each, FIELD.sources[0]) === 1),
    ).toHaveLength(1);
  });
});

test("where no base fits around what stands, that is said, and the blockers name what must go", () => {
  const world = worldWith(FIELD, 4, [SPAWN, ...ring("extension", FIELD.sources[0], 1)]);
  const { state, blockers } = world.tickUntilIdle();
  expect([state, lost(world)]).toEqual(["blocked", []]);
  expect(blockers.map(({ structureType }) => structureType)).toContain("extension");
  expect(world.logs[0]).toMatch(/no place for a base around all that stands/);
});
