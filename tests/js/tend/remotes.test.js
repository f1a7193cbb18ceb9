const { Colony } = require("../support/colony");
const { colonyWorld, remoteSitesOf, ROOMS } = require("./colony-world");

test("builds the base and then every mine, in the order in which they pay", () => {
  const world = colonyWorld();
  world.tickUntil(
    ({ state, remotes }) =>
      state === "done" && remotes?.state === "planned" && remotes.missing === 0,
  );
  const remotes = world.remotesOf();
  new Colony(ROOMS, world.planOf(), remotes).expectSound();
  expect(world.tick().remotes).toEqual({
    state: "planned",
    sources: remotes.sources.length,
    plannedNet: remotes.net,
    working: 0,
    net: 0,
    missing: 0,
    blockers: [],
  });
  for (const [name, plan] of Object.entries(remotes.rooms))
    expect(world.place(name).structures).toEqual(
      expect.arrayContaining(
        plan.buildings.road.map(({ x, y }) =>
          expect.objectContaining({ structureType: "road", x, y }),
        ),
      ),
    );
  expect(world.places.flatMap(({ refused = [] }) => refused)).toEqual([]);
  const containers = world
    .ordersOf("place")
    .filter(({ room, structureType }) => room !== world.home.name && structureType === "container");
  expect(containers.map(({ room, x, y }) => ({ room, x, y }))).toEqual(
    remotes.sources.map(({ room, container }) => ({ room, ...container })),
  );

  world.reset();
  const orders = world.orders.length;
  world.tick(3);
  expect([world.hasLoadedWasm, world.orders.length, world.logs]).toEqual([false, orders, []]);
});

test("plans through a reset in every tick", () => {
  const [steady, shaken] = [colonyWorld(), colonyWorld()];
  steady.builds = shaken.builds = false;
  steady.tickUntilPlanned();
  shaken.settings.cpu = 2;
  shaken.tickUntil(({ remotes }) => (shaken.reset(), remotes?.state === "planned"));
  expect(shaken.remotesOf()).toEqual(steady.remotesOf());
});

test("places no more than a room's quota, and leaves the last places to the bases", () => {
  const world = colonyWorld();
  world.sitesElsewhere = 86;
  world.settle({ open: Infinity });
  const sites = () => world.places.flatMap((place) => place.sites);
  expect(sites()).toHaveLength(4);
  world.sitesElsewhere = 0;
  world.tick(5);
  expect(sites()).toHaveLength(10);
});

test("knows only the rooms that were seen, and plans again for a new one", () => {
  const world = colonyWorld();
  for (const place of world.places) place.isInSight = place.isMine || place.name === "W5N4";
  world.tickUntil(({ remotes }) => remotes?.state === "planned" && remotes.missing === 0);
  const first = world.remotesOf();
  expect(first.sources.map(({ room }) => room)).toEqual(["W5N4", "W5N4"]);

  world.place("W5N4").isInSight = false;
  world.place("W4N5").isInSight = true;
  world.tickUntil(({ remotes }) => remotes.sources === 4);
  const tilesOf = ({ rooms }) =>
    Object.values(rooms.W5N4.buildings)
      .flat()
      .map(({ x, y }) => `${x} ${y}`)
      .sort();
  expect(tilesOf(world.remotesOf())).toEqual(tilesOf(first));
});

test.each([
  ["owner", { owner: { username: "Rival" } }, false],
  ["reservation", { reservation: { username: "Rival" } }, false],
  ["invader core", { reservation: { username: "Invader" } }, true],
])("with another's %s in a mined room, it stays: %#", (_, claims, stays) => {
  const world = colonyWorld().settle({ open: Infinity });
  const [{ room, container }] = world.remotesOf().sources;
  world.place(room).claims = claims;
  world.tickUntilPlanned();
  world.tick(2);
  expect(world.remotesOf().sources.some((source) => source.room === room)).toBe(stays);
  expect(world.place(room).sites.some(({ x, y }) => x === container.x && y === container.y)).toBe(
    stays,
  );
});

test("withdraws the sites of a room that nobody has seen for a creep's life, also through resets", () => {
  const world = colonyWorld().settle({ open: Infinity });
  const [begun] = remoteSitesOf(world);
  begun.progress = 1;
  for (const place of world.places) place.isInSight = place.isMine;
  for (let round = 0; round < 3; round++) {
    expect(remoteSitesOf(world).length).toBeGreaterThan(1);
    world.time += 510;
    world.reset();
    world.tick(2);
  }
  expect(remoteSitesOf(world)).toEqual([begun]);
});

test("two homes do not mine the same source", () => {
  const world = colonyWorld(ROOMS, ["W5N5", "W5N4"]);
  world.builds = false;
  world.tickUntilPlanned();
  const [one, other] = ["W5N5", "W5N4"].map((name) =>
    world.remotesOf(name).sources.map(({ room, x, y }) => `${room} ${x} ${y}`),
  );
  expect(Math.min(one.length, other.length)).toBeGreaterThan(0);
  expect(one.filter((source) => other.includes(source))).toEqual([]);
});

test("sets damaged remotes and rooms aside, and plans anew", () => {
  const world = colonyWorld();
  world.tickUntilPlanned();
  const { rooms, seen } = world.memory.bastion;
  rooms.W5N5.remotes = "br1.AAAA";
  seen.W5N4.sources = [{ x: 99 }];
  world.place("W5N4").isInSight = false;
  world.reset();
  world.tickUntil(({ remotes }) => remotes.state === "planning");
  world.tickUntilPlanned();
  expect(world.memory.bastion.setAside.map(({ where }) => where).sort()).toEqual([
    "Memory.bastion.rooms.W5N5.remotes",
    "Memory.bastion.seen.W5N4",
  ]);
  expect(world.remotesOf().sources.length).toBeGreaterThan(0);
});

test("refuses a wrong setting, and without the setting remembers nothing", () => {
  const world = colonyWorld();
  world.settings.remotes = { parts: "many" };
  expect(() => world.tick()).toThrow(/parts must be/);
  delete world.settings.remotes;
  expect(world.tickUntilIdle()).not.toHaveProperty("remotes");
  expect(world.memory.bastion).not.toHaveProperty("seen");
});

test("priority is asked about the mines' jobs, and may hold them back", () => {
  const world = colonyWorld().settle({ open: 3 });
  expect(world.home.sites.length).toBeGreaterThan(0);
  const asked = new Set();
  world.settings.priority = (job, home) => {
    if (job.room !== home.name) asked.add(`${job.purpose} for ${home.name}`);
    return job.purpose === "mine" && job.structureType === "road" ? null : job.priority;
  };
  world.tick(100);
  expect(
    new Set(
      [...world.home.sites, ...remoteSitesOf(world)].map(({ structureType }) => structureType),
    ),
  ).toEqual(new Set(["container"]));
  expect(asked).toEqual(new Set([`mine for ${ROOMS[0].name}`]));
});

test("the mines' idle sites in the home give way to the next level", () => {
  const world = colonyWorld().settle({ open: 3 });
  const before = world.home.sites;
  expect(before.length).toBeGreaterThan(0);
  world.home.level = 5;
  world.tick(5);
  expect([
    world.home.sites.length,
    world.home.sites.filter((site) => before.includes(site)),
  ]).toEqual([10, []]);
});
