const { Colony, worldAround } = require("../support/colony");
const { World } = require("./world");

const ROOMS = worldAround("W5N5", 1);
const copyOf = (value) => JSON.parse(JSON.stringify(value));

/** A home at level 4, and its neighbours in sight. */
function colonyWorld(rooms = ROOMS, homes = [rooms[0].name]) {
  const world = new World();
  for (const room of rooms) {
    const isMine = homes.includes(room.name);
    Object.assign(world.add(room, { level: isMine ? 4 : 0 }), { isMine });
  }
  world.settings = { ...world.settings, remotes: true };
  world.remotesOf = (name = rooms[0].name) =>
    copyOf(world.run(({ getRemotes }) => getRemotes(name)));
  world.place = (name) => world.places.find((place) => place.name === name);
  world.tickUntil = (holds) => {
    for (let ticks = 0; !holds(world.tick()); ticks++) expect(ticks).toBeLessThan(300);
  };
  world.tickUntilPlanned = () =>
    world.tickUntil(() =>
      Object.values(world.statuses).every(({ remotes }) => remotes?.state === "planned"),
    );
  return world;
}

const remoteSitesOf = (world) =>
  world.places.filter(({ isMine }) => !isMine).flatMap(({ sites }) => sites);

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
    net: remotes.net,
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
  world.builds = false;
  world.sitesElsewhere = 76;
  world.tickUntilPlanned();
  world.tick(5);
  expect([world.home.sites.length, remoteSitesOf(world).length]).toEqual([10, 4]);
  world.sitesElsewhere = 0;
  world.tick(5);
  expect(remoteSitesOf(world)).toHaveLength(10);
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
  const world = colonyWorld();
  world.builds = false;
  world.tickUntilPlanned();
  world.tick(3);
  const [{ room, container }] = world.remotesOf().sources;
  world.place(room).claims = claims;
  world.tickUntilPlanned();
  world.tick(2);
  expect(world.remotesOf().sources.some((source) => source.room === room)).toBe(stays);
  expect(world.place(room).sites.some(({ x, y }) => x === container.x && y === container.y)).toBe(
    stays,
  );
});

test("withdraws the sites of a room that nobody has seen for a creep's life", () => {
  const world = colonyWorld();
  world.builds = false;
  world.tickUntilPlanned();
  world.tick(3);
  for (const place of world.places) place.isInSight = place.isMine;
  world.tick(2);
  expect(remoteSitesOf(world)).toHaveLength(10);
  world.time += 1500;
  world.tick(2);
  expect(remoteSitesOf(world)).toEqual([]);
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
  world.tick();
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
  const world = Object.assign(colonyWorld(), { builds: false });
  world.tickUntil(() => remoteSitesOf(world).some(({ structureType }) => structureType === "road"));
  const asked = new Set();
  world.settings.priority = (job, home) => {
    if (job.room !== home.name) asked.add(`${job.purpose} for ${home.name}`);
    return job.purpose === "mine" && job.structureType === "road" ? null : job.priority;
  };
  world.tick(100);
  expect(new Set(remoteSitesOf(world).map(({ structureType }) => structureType))).toEqual(
    new Set(["container"]),
  );
  expect(asked).toEqual(new Set([`mine for ${ROOMS[0].name}`]));
});

test("the mines' idle sites in the home give way to the next level", () => {
  const world = colonyWorld();
  world.tickUntilPlanned();
  const { road } = world.remotesOf().rooms[ROOMS[0].name].buildings;
  const isMines = (site) =>
    site.structureType === "road" && road.some(({ x, y }) => x === site.x && y === site.y);
  world.builds = (site) => !world.home.sites.includes(site) || !isMines(site);
  world.tickUntil(({ state }) => state === "done" && world.home.sites.length === 10);
  world.builds = false;
  world.home.level = 5;
  world.tick(5);
  expect([world.home.sites.length, world.home.sites.filter(isMines)]).toEqual([10, []]);
});
