// What `tendRooms` and `getBase` do while a room is attacked.
const { planRoom } = require("screeps-bastion");
const { Base, neighbors, tileAt } = require("../support/base");
const { RoomPosition } = require("../support/game-mocks");
const { structuresOf } = require("../support/live-room");
const { QUICK, ROOMY } = require("../support/plan-rooms");
const { range } = require("../support/tiles");
const { at, World } = require("./world");

const HITS = 300_000;
const isAt = (tile) => (other) => range(tile, other) === 0;
const isRampart = ({ structureType }) => structureType === "rampart";

/** A finished base at level 6 that lacks the `unbuilt` types. Nobody builds. */
function besieged(room, unbuilt = []) {
  const plan = planRoom(room, QUICK);
  const structures = structuresOf(plan, 6)
    .filter(({ structureType }) => !unbuilt.includes(structureType))
    .map((each) => ({ ...each, hits: HITS, hitsMax: isRampart(each) ? 3e7 : HITS }));
  const world = Object.assign(new World(), { builds: false });
  const home = world.add(room, { level: 6, structures });
  world.setPlan(plan);
  world.tick(3);
  const base = new Base(room, plan);
  const spotsBy = (tile) => neighbors(tile).filter((next) => base.outside.has(next));
  // The middle of a line is the hardest to cover.
  const [target] = [...base.perimeter].sort((a, b) => spotsBy(b).length - spotsBy(a).length);
  const rampart = home.all("rampart").find(isAt(target));
  return Object.assign(world, {
    base,
    rampart,
    attack: (type = "work", username = "Rival") =>
      (home.creeps = [{ ...spotsBy(target)[0], owner: { username }, body: [{ type }] }]),
    hit(damage, ticks = 3) {
      for (let tick = 0; tick < ticks; tick++, rampart.hits -= damage) world.tick();
    },
    lose: (lost) => (home.structures = home.structures.filter((each) => !lost.includes(each))),
    /** Whether attackers get to a spawn past the ramparts that stand or have a site, without the `lost`. */
    isOpenWithout(lost) {
      const ramparts = [...home.structures, ...home.sites].filter(isRampart);
      const rampart = ramparts.filter((each) => !lost.some(isAt(each)));
      const { outside } = new Base(room, { buildings: { ...plan.buildings, rampart } });
      return home.all("extension").some((each) => outside.has(tileAt(each)));
    },
    read: (read) =>
      world.run(({ getBase, tendRooms }) => {
        tendRooms(world.settings);
        const plain = (_, value) =>
          value instanceof RoomPosition ? { x: value.x, y: value.y } : value;
        return JSON.parse(JSON.stringify(read(getBase(room.name)), plain));
      }),
  });
}

describe.each(ROOMY)("in $name", (room) => {
  test.each([true, false])(
    "a breach gets its site in the next tick, past ten begun roads; attacked: %s",
    (isAttacked) => {
      const world = besieged(room, ["road"]);
      for (const site of world.home.sites) site.progress = 1;
      expect(world.home.sites).toHaveLength(10);
      const lost = world.home
        .all("rampart")
        .filter((each) => !world.home.sites.some(isAt(each)))
        .slice(0, 5);
      if (isAttacked) world.attack();
      world.lose(lost);
      world.tick();
      expect(world.home.sites.filter(isRampart)).toEqual(
        lost.map(({ x, y }) => at("rampart", x, y)),
      );
      expect(world.read(({ queue }) => queue[0].purpose)).toBe("breach");
    },
  );

  test("a rampart that loses hits gets the fewest covers that close the perimeter, also through resets", () => {
    const world = besieged(room);
    const plan = world.planOf();
    world.attack();
    world.hit(0);
    expect([world.home.sites, world.isOpenWithout([world.rampart])]).toEqual([[], true]);
    world.hit(2000, 1);
    world.reset();
    world.hit(2000, 2);
    expect(world.isOpenWithout([world.rampart])).toBe(false);
    const needed = world.home.sites.filter((site) => world.isOpenWithout([world.rampart, site]));
    expect([needed.length <= 5, world.home.sites.length <= 9]).toEqual([true, true]);

    const [bestSpot] = world.read(({ siege }) => siege.repairSpots);
    expect(needed.filter((cover) => range(cover, bestSpot) > 3)).toEqual([]);

    world.builds = true;
    world.tick(3);
    const { repairSpots, repaired } = world.read(({ siege, repairs }) => ({
      repairSpots: siege.repairSpots,
      repaired: repairs.map(({ structure }) => structure.pos),
    }));
    const inside = repairSpots.filter((spot) => !world.base.perimeter.some(isAt(spot)));
    expect(inside.filter((spot) => range(spot, world.rampart) <= 3).length).toBeGreaterThanOrEqual(
      4,
    );
    expect(needed.filter((cover) => !repaired.some(isAt(cover)))).toEqual([]);
    expect([repaired[0], world.planOf()]).toEqual([
      { x: world.rampart.x, y: world.rampart.y },
      plan,
    ]);
  });

  test("no site is left where attackers can walk, and building resumes when they have gone", () => {
    const world = besieged(room, ["road", "container"]);
    const outside = () => world.home.sites.filter((site) => world.base.outside.has(tileAt(site)));
    const before = outside();
    expect(before.length).toBeGreaterThan(0);
    world.attack();
    const { blockers } = world.tick(4);
    expect([outside(), world.home.sites.length]).toEqual([[], 10]);
    expect(blockers[0].reason).toMatch(/^Attackers can walk to it/);
    world.home.creeps = [];
    world.tick(5);
    expect([outside(), world.read(({ siege }) => siege)]).toEqual([[], null]);
    world.tick(25);
    expect(outside()).toEqual(
      expect.arrayContaining(before.filter((each) => each.structureType !== "road")),
    );
  });

  test("the gap that a nuke will leave is reported once, and covered outside its blast", () => {
    const world = besieged(room);
    const { x, y } = world.rampart;
    world.home.nukes = [{ x, y }];
    const hit = () =>
      [...world.home.structures, ...world.home.sites].filter((each) => range(each, { x, y }) <= 2);
    world.builds = true;
    const { nukedBarriers, nukeRamparts } = world.tick(12);
    expect([nukedBarriers.some(isAt({ x, y })), world.isOpenWithout(hit())]).toEqual([true, false]);
    expect(nukeRamparts.filter(({ hits }) => hits === HITS).length).toBeGreaterThan(0);
    expect(world.logs).toEqual([
      expect.stringMatching(`will lose \\d+ ramparts and walls to a nuke on \\(${x}, ${y}\\)`),
    ]);
  });

  test("siege gives the threatened ramparts, posts, and costs that keep creeps under cover", () => {
    const world = besieged(room);
    const [attacker] = world.attack();
    world.hit(500);
    const safe = world.home
      .all("road")
      .find(
        (road) => !world.base.isUnderFire(tileAt(road)) && !world.base.outside.has(tileAt(road)),
      );
    world.home.creeps.push({ x: safe.x, y: safe.y, my: true });
    const { threatened, posts, costs } = world.read(({ siege }) => ({
      threatened: siege.threatened.map(({ pos }) => pos),
      posts: siege.posts,
      costs: [attacker, siege.posts[0], safe].map(({ x, y }) => siege.costMatrix.get(x, y)),
    }));
    expect([range(threatened[0], world.rampart), range(posts[0], attacker), costs]).toEqual([
      0,
      1,
      [255, 1, 30],
    ]);
    expect(posts.filter((post) => !world.home.all("rampart").some(isAt(post)))).toEqual([]);
  });
});

const [HOME] = ROOMY;

test.each([
  ["a scout", (world) => world.attack("move")],
  ["an ally", (world) => [world.attack("attack", "Friend"), (world.settings.allies = ["Friend"])]],
  [
    "an attacker in safe mode",
    (world) => [world.attack(), (world.home.claims = { safeMode: 100 })],
  ],
])("%s is no siege", (_, prepare) => {
  const world = besieged(HOME, ["container"]);
  const sites = [...world.home.sites];
  prepare(world);
  world.tick(3);
  expect([world.read(({ siege }) => siege), world.home.sites]).toEqual([null, sites]);
});

test("a rampart that only decays, or that will last, gets no cover", () => {
  const world = besieged(HOME);
  world.attack();
  world.hit(300, 1);
  world.hit(0);
  world.hit(20, 30);
  expect(world.home.sites).toEqual([]);
});

test("a perimeter that was never closed has no breach, and keeps its pace", () => {
  const world = besieged(HOME, ["rampart"]);
  expect(
    world.read(({ queue }) => queue.filter(({ site }) => site).map(({ purpose }) => purpose)),
  ).toEqual(Array(4).fill("perimeter"));
});

test("allies must be names", () => {
  const world = besieged(HOME);
  world.settings.allies = "Friend";
  expect(() => world.tick()).toThrow(/allies must be/);
});
