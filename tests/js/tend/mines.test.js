// Mines follow what the player works, in a world that changes.
const { planRemotes } = require("screeps-bastion");
const { Colony } = require("../support/colony");
const { structuresOf } = require("../support/live-room");
const { range } = require("../support/tiles");
const { colonyWorld, remoteSitesOf, ROOMS } = require("./colony-world");
const { at } = require("./world");

const HOME = ROOMS[0].name;
const sitesOf = (world) =>
  world.places.flatMap(({ name, sites }) => sites.map((site) => ({ room: name, ...site })));
const typesOf = (sites) => sites.map(({ structureType }) => structureType);
const isAt = (one) => (other) =>
  range(one, other) === 0 && (one.room ?? HOME) === (other.room ?? other.roomName ?? HOME);
const reasonsOf = (world) => world.tick().remotes.blockers.map(({ reason }) => reason);
const roadsOf = (world, name) => world.remotesOf().rooms[name]?.buildings.road ?? [];

function buildAll(world) {
  world.builds = true;
  world.tickUntil(({ remotes }) => remotes.state === "planned" && remotes.missing === 0);
  return Object.assign(world, { builds: false });
}

describe("without `open`", () => {
  test("a mine gets no site from a creep that passes, or from a rival's miner", () => {
    const world = colonyWorld().settle();
    const [{ room, x, y, container }] = world.remotesOf().sources;
    world.place(room).creeps = [
      { ...container, my: true },
      { ...container, my: false, harvests: { x, y } },
    ];
    expect([world.tick(60).remotes.working, sitesOf(world)]).toEqual([0, []]);
  });

  test("a worked mine is built, also after a reset, and given up once it is left", () => {
    const world = colonyWorld().settle();
    const mine = world.remotesOf().sources[2];
    world.work(mine);
    expect(world.tick(2).remotes).toMatchObject({ working: 1, net: mine.net });
    expect(sitesOf(world).filter(({ structureType }) => structureType === "container")).toEqual([
      { room: mine.room, structureType: "container", ...mine.container },
    ]);
    world.place(mine.room).creeps = [];
    world.reset();
    world.time += 1000;
    expect([world.tick(2).remotes.net, sitesOf(world).length]).toEqual([0, 10]);
    world.time += 2100;
    world.tick(2);
    expect(sitesOf(world)).toEqual([]);
  });

  test("a later mine gets the roads that it shares with earlier ones, and no others", () => {
    const world = colonyWorld().settle();
    const last = world.remotesOf().sources.length - 1;
    world.work(world.remotesOf().sources[last]);
    world.tick();
    buildAll(world);
    const { path, built } = world.read(({ mines }) => mines[last]);
    const placed = world.ordersOf("place").filter((site) => site.room !== HOME);
    expect([built, placed.filter((site) => !path.some(isAt(site))).length]).toEqual([1, 1]);
  });

  test("mines that are worked later get their containers and their share of the places", () => {
    const world = colonyWorld().settle();
    const mines = world.remotesOf().sources.slice(0, 3);
    for (const mine of mines) {
      world.work(mine);
      world.tick(4);
    }
    const sites = sitesOf(world);
    expect([sites.length, typesOf(sites).filter((type) => type === "container").length]).toEqual([
      10, 3,
    ]);
    const paths = world.read((base) => base.mines.slice(0, 3).map(({ path }) => path));
    const owners = sites.map((site) => paths.findIndex((path) => path.some(isAt(site))));
    for (const index of [0, 1, 2])
      expect(owners.filter((owner) => owner === index).length).toBeGreaterThanOrEqual(2);
    const orders = world.orders.length;
    world.tick(10);
    expect(world.orders).toHaveLength(orders);
  });
});

describe("the setting", () => {
  test("`open` builds the first mines, worked or not", () => {
    const world = colonyWorld().settle({ open: 2 });
    world.work(world.remotesOf().sources[3]);
    buildAll(world);
    expect(
      world.read(({ mines }) => mines.slice(0, 4).map((mine) => [mine.isOpen, mine.built === 1])),
    ).toEqual([
      [true, true],
      [true, true],
      [false, false],
      [false, false],
    ]);
  });

  test("a function gives each home its own, and one without mines leaves its sources to the other", () => {
    const world = Object.assign(colonyWorld(ROOMS, [HOME, "W5N4"]), { builds: false });
    world.settings.remotes = (room) => room.name === HOME && { parts: 3000 };
    world.tickUntil(({ remotes }) => remotes?.state === "planned");
    expect([world.statuses.W5N4.remotes, world.remotesOf("W5N4")]).toEqual([undefined, null]);
    expect(world.remotesOf().sources.map(({ room }) => room)).toContain("W4N4");
  });

  test("a function at fault is that home's trouble, is said once, and costs no site", () => {
    const world = colonyWorld().settle({ open: 1 });
    const sites = sitesOf(world);
    world.settings.remotes = () => ({ open: -1 });
    expect(world.tick(3)).toMatchObject({
      state: "done",
      remotes: { state: "failed", error: expect.stringMatching(/open must be/) },
    });
    world.settings.remotes = () => ({ open: 1 });
    expect([world.tick().remotes.state, world.logs.length, sitesOf(world)]).toEqual([
      "planned",
      1,
      sites,
    ]);
  });

  test.each([false, () => false])(
    "turned off, it takes its idle sites back, and not the player's",
    (off) => {
      const world = colonyWorld().settle({ open: 0 });
      const [{ room, container }] = world.remotesOf().sources;
      const own = at("container", container.x, container.y);
      world.place(room).sites.push(own);
      world.settings.remotes = { open: 2 };
      world.tick(3);
      expect(sitesOf(world).length).toBeGreaterThan(5);
      world.settings.remotes = off;
      world.tick(2);
      expect(sitesOf(world)).toEqual([{ room, ...own }]);
    },
  );
});

describe("a young home", () => {
  test("at level 2 has mines that are planned, and none that works", () => {
    const world = colonyWorld().settle({ open: 3 }, 2);
    const { remotes } = world.tick();
    expect([remotes.plannedNet > 20, remotes.net, sitesOf(world)]).toEqual([true, 0, []]);
  });

  test("builds its tower and extensions first, then containers, and roads once it has a storage", () => {
    const world = colonyWorld().settle({ open: 3 }, 2);
    world.home.level = 3;
    world.tick(5);
    expect(remoteSitesOf(world)).toEqual([]);
    expect(reasonsOf(world)).toContain("It waits for the home's tower, which comes first.");
    world.builds = (site) => world.home.sites.includes(site);
    world.tick(20);
    expect(typesOf(sitesOf(world))).toEqual(Array(3).fill("container"));
    expect(reasonsOf(world)).toEqual(["A mine's roads pay once the home has its storage."]);
    world.home.level = 4;
    world.tick(60);
    expect(typesOf(remoteSitesOf(world))).toContain("road");
  });
});

describe("what is in the way", () => {
  test.each([
    ["a former owner's extension", "extension", { my: false }, true],
    ["a former owner's rampart", "rampart", { my: false }, true],
    ["a public rampart", "rampart", { my: false, isPublic: true }, false],
    ["the player's rampart", "rampart", { my: true }, false],
    ["a container", "container", {}, false],
  ])("%s is scouted, and ways go round: %#", (_, type, fields, blocks) => {
    const world = colonyWorld().settle();
    const [{ room }] = world.remotesOf().sources;
    const road = roadsOf(world, room)[4];
    world.place(room).structures.push(at(type, road.x, road.y, fields));
    world.tickUntilPlanned();
    const { obstacles = [] } = world.memory.bastion.seen[room];
    expect([obstacles.some(isAt(road)), !roadsOf(world, room).some(isAt(road))]).toEqual([
      blocks,
      blocks,
    ]);
  });

  test.each(["structures", "sites"])("so are the player's own %s off the plan at home", (list) => {
    const world = colonyWorld().settle();
    const road = roadsOf(world, HOME).at(-4);
    world.home[list].push(
      at("constructedWall", road.x, road.y, { my: list === "sites" || undefined }),
    );
    world.tickUntilPlanned();
    expect(roadsOf(world, HOME).some(isAt(road))).toBe(false);
    new Colony(ROOMS, world.planOf(), world.remotesOf()).expectSound();
  });

  test("no mine is planned beyond the walls of a novice area, until those are gone", () => {
    const world = colonyWorld();
    const border = Array.from({ length: 48 }, (_, index) => index + 1).flatMap((along) =>
      [
        [along, 0],
        [along, 49],
        [0, along],
        [49, along],
      ].map(([x, y]) => at("constructedWall", x, y)),
    );
    world.home.structures.push(...border);
    world.builds = false;
    world.tickUntilPlanned();
    expect(world.remotesOf().sources).toEqual([]);
    expect(planRemotes({ ...ROOMS[0], obstacles: border }, world.planOf(), ROOMS).sources).toEqual(
      [],
    );
    world.home.structures = [];
    world.tickUntilPlanned();
    expect(world.remotesOf().sources.length).toBeGreaterThan(3);
  });
});

describe("a reservation", () => {
  test("by invaders is named and waited out, also out of sight, and its mine earns nothing", () => {
    const world = colonyWorld().settle();
    const remotes = world.remotesOf();
    const [mine] = remotes.sources;
    const place = world.place(mine.room);
    world.work(mine);
    place.claims = { reservation: { username: "Invader", ticksToEnd: 300 } };
    const waiting = {
      net: 0,
      blockers: [{ reason: expect.stringMatching(`^Invaders have reserved ${mine.room}`) }],
    };
    expect(world.tick(3).remotes).toMatchObject(waiting);
    place.isInSight = false;
    world.reset();
    expect(world.tick().remotes).toMatchObject(waiting);
    expect([place.sites, place.refused, world.remotesOf()]).toEqual([[], undefined, remotes]);
    Object.assign(place, { isInSight: true, claims: {} });
    expect(world.tick(3).remotes).toMatchObject({ net: mine.net, blockers: [] });
    expect(typesOf(place.sites)).toContain("container");
  });

  test("by a rival is named, and no road is planned in that room", () => {
    const world = colonyWorld().settle({ open: Infinity, parts: 3000 });
    const crossed = world.remotesOf().sources[0].room;
    world.place(crossed).claims = { reservation: { username: "Rival", ticksToEnd: 300 } };
    world.tickUntilPlanned();
    world.tick(2);
    expect([world.remotesOf().rooms[crossed], world.place(crossed).sites]).toEqual([undefined, []]);
    expect(reasonsOf(world)).toEqual([
      `Rival has reserved ${crossed}, so no mine or road is planned in it.`,
    ]);
    const plan = world.planOf();
    const direct = world.run((bastion) => {
      const { rooms } = world.sandbox.context.Game;
      return bastion.planRemotes(rooms[HOME], plan, Object.values(rooms).map(bastion.scoutRoom));
    });
    expect([direct.sources.length > 0, direct.rooms[crossed]]).toEqual([true, undefined]);
  });
});

test("remotes and scouted rooms of the first release open whole, and its idle sites count as ours", () => {
  const stored = require("../../fixtures/memory-v1-remotes.json");
  const world = Object.assign(colonyWorld(), {
    builds: false,
    time: stored.time,
    memory: stored.memory,
  });
  world.settings.remotes = true;
  world.home.structures = structuresOf(world.planOf(), 4);
  for (const [name, sites] of Object.entries(stored.sites)) world.place(name).sites = [...sites];
  expect(remoteSitesOf(world).length).toBeGreaterThan(5);
  world.tick(3);
  const { seen, rooms, setAside } = world.memory.bastion;
  const before = stored.memory.bastion;
  expect([seen, rooms[HOME].remotes, setAside]).toEqual([
    before.seen,
    before.rooms[HOME].remotes,
    undefined,
  ]);
  const mines = world.read((base) => base.mines);
  expect(mines).toMatchObject(stored.sources);
  expect(mines.map(({ path, container }) => range(path.at(-1), container))).toEqual(
    mines.map(() => 1),
  );
  expect(remoteSitesOf(world)).toEqual([]);
});

describe("getBase", () => {
  test("gives each mine's path from the storage, and what is built, also after a reset and out of sight", () => {
    const world = buildAll(colonyWorld().settle({ open: 1 }));
    const [storage] = world.planOf().buildings.storage;
    for (const place of world.places) place.isInSight = place.isMine;
    world.reset();
    world.tick();
    const mines = world.read((base) => base.mines);
    expect(world.hasLoadedWasm).toBe(false);
    expect(mines).toMatchObject(world.remotesOf().sources);
    expect([mines[0].built, mines.at(-1).built < 0.9]).toEqual([1, true]);
    for (const { path, container, distance } of mines) {
      const crossings = path.filter(
        (tile, index) => index > 0 && tile.roomName !== path[index - 1].roomName,
      );
      expect([
        range(path[0], storage),
        range(path.at(-1), container),
        path.length - crossings.length,
      ]).toEqual([1, 1, distance]);
    }
  });

  test("queues the mines' jobs after the base's, with their sites also out of sight", () => {
    const world = colonyWorld().settle({ open: 1 });
    const [{ room, container }] = world.remotesOf().sources;
    world.place(room).isInSight = false;
    const [first] = world.read(({ queue }) => queue);
    expect(first).toMatchObject({
      room,
      ...container,
      purpose: "mine",
      site: { structureType: "container" },
    });
  });

  test("lists the worn roads and containers of open mines for repair, and no others", () => {
    const world = buildAll(colonyWorld().settle({ open: 2 }));
    for (const place of world.places)
      for (const each of place.structures) Object.assign(each, { hits: 1e7, hitsMax: 1e7 });
    const [first, second] = world.remotesOf().sources;
    const [road] = roadsOf(world, HOME);
    const worn = [
      { room: first.room, ...first.container },
      { room: second.room, ...second.container },
      { room: HOME, ...road },
    ];
    worn.forEach((tile, index) => {
      world.place(tile.room).structures.find((each) => range(each, tile) === 0).hits =
        1e6 * (index + 1);
    });
    const repaired = () =>
      world.read(({ repairs }) =>
        repairs.map(({ structure: { pos } }) => [pos.roomName, pos.x, pos.y]),
      );
    const placesOf = (tiles) => tiles.map(({ room, x, y }) => [room, x, y]);
    expect(repaired()).toEqual(placesOf(worn));
    world.settings.remotes = { open: 1 };
    expect(repaired()).toEqual(placesOf([worn[0], worn[2]]));
  });

  test("a link for the haulers is built beside their path, once the level and the open mines pay for it", () => {
    const world = buildAll(colonyWorld().settle({ open: 0 }, 8));
    const links = () =>
      world.ordersOf("place").filter(({ structureType }) => structureType === "link");
    expect([world.planOf().buildings.link.length, links()]).toEqual([4, []]);
    const remotes = world.remotesOf();
    world.settings.remotes = { open: Infinity };
    buildAll(world);
    const linked = world.read(({ mines }) =>
      mines.filter(({ link }) => link).map(({ link, path }) => [link.pos, path]),
    );
    expect([links().length > 0, linked.length >= links().length, world.remotesOf()]).toEqual([
      true,
      true,
      remotes,
    ]);
    for (const [link, path] of linked)
      expect(
        path.findLastIndex((tile) => tile.roomName === HOME && range(tile, link) === 1),
      ).toBeGreaterThanOrEqual(15);

    const younger = buildAll(colonyWorld().settle({ open: Infinity }, 7));
    expect(typesOf(younger.ordersOf("place").filter(({ room }) => room === HOME))).not.toContain(
      "link",
    );
  });
});
