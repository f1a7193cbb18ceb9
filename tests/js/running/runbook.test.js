const fc = require("fast-check");
const {
  drawPlan,
  fillRoute,
  nukeRamparts,
  planRoom,
  planToSvg,
  runbook,
  siegeMatrix,
} = require("screeps-bastion");
const { between, forAll } = require("../support/arbitraries");
const { TYPES, flood, isNear, neighbors, tileAt, touches } = require("../support/base");
const { expectFailure } = require("../support/expectations");
const { PLANNABLE, QUICK, ROOMY, expectNone } = require("../support/plan-rooms");
const { Traffic, VISITED } = require("../support/play");
const { STEPS, range, sortTiles } = require("../support/tiles");

const flat = (roles) => Object.values(roles).flat().filter(Boolean);
const [ROOM] = ROOMY;
const PLAN = planRoom(ROOM, QUICK);

describe.each(PLANNABLE.filter((_, index) => index % 6 === 1))("the runbook of $name", (room) => {
  let base, book, spots, still;
  beforeAll(() => {
    base = new Traffic(room, planRoom(room, QUICK));
    book = runbook(room, base.plan);
    ({ spots } = base.plan);
    still = new Set(
      [spots.hub, spots.mineralMiner, ...spots.miners, ...spots.upgraders]
        .filter(Boolean)
        .map(tileAt),
    );
  });

  test("has each link and container once, where its creep reaches it", () => {
    const { links, containers } = book;
    expect(sortTiles(flat(links))).toEqual(sortTiles(base.tiles("link")));
    expect(sortTiles(flat(containers))).toEqual(sortTiles(base.tiles("container")));
    expect(range(links.hub, spots.hub)).toBe(1);
    expect(spots.upgraders.every((spot) => range(spot, links.controller) === 1)).toBe(true);
    expect(links.sources.map((link, index) => range(link, spots.miners[index]))).toEqual(
      room.sources.map(() => 1),
    );
    expect([containers.sources, containers.mineral]).toEqual([spots.miners, spots.mineralMiner]);
  });

  test("drains every spawn and extension, and is small", () => {
    expect(sortTiles(book.energyOrder)).toEqual(sortTiles(base.tiles("spawn", "extension")));
    expect(JSON.stringify(book).length).toBeLessThan(6000);
  });

  test("spawns creeps where they get out", () => {
    const outward = flood(
      base.exits,
      (tile) => base.exits.includes(tile) || (base.canStand(tile) && !still.has(tile)),
    );
    expect(book.spawnDirections).toHaveLength(3);
    for (const { x, y, directions } of book.spawnDirections) {
      const tiles = directions.map((direction) =>
        tileAt({ x: x + STEPS[direction - 1][0], y: y + STEPS[direction - 1][1] }),
      );
      expect(base.roads.has(tiles[0])).toBe(true);
      expectNone(
        base,
        tiles.filter((tile) => !outward.has(tile) || base.outside.has(tile)),
      );
    }
  });

  test("boosts and parks creeps where they shut nothing off", () => {
    expect(book.boostSpots.length).toBeGreaterThan(0);
    for (const { lab, spot } of book.boostSpots) {
      expect([base.tiles("lab").includes(tileAt(lab)), range(lab, spot)]).toEqual([true, 1]);
      expect(base.shutOffBy(tileAt(spot))).toBe(0);
    }
    const parking = book.parking.map(tileAt);
    expectNone(
      base,
      parking.filter((tile) => !base.isSafe(tile) || base.roads.has(tile) || still.has(tile)),
    );
    const walkWithout = (tiles) =>
      flood(base.doors, (tile) => base.isSafe(tile) && !still.has(tile) && !tiles.includes(tile));
    const [before, after] = [[], parking].map(walkWithout);
    expectNone(
      base,
      [...before].filter((tile) => !after.has(tile) && !parking.includes(tile)),
    );
    expectNone(
      base,
      [...base.tiles(...VISITED), ...parking].filter(
        (tile) => touches(tile, before) && !touches(tile, after),
      ),
    );
  });

  test("splits the perimeter into connected sections", () => {
    const { sections } = book;
    expect(sortTiles(sections.flatMap(({ walls }) => walls))).toEqual(sortTiles(base.perimeter));
    for (const { walls, posts, attackSpots, exits } of sections) {
      expect(flood([tileAt(walls[0])], (tile) => base.perimeter.includes(tile)).size).toBe(
        walls.length,
      );
      expect(new Set(attackSpots.map(tileAt))).toEqual(
        new Set(walls.flatMap(neighbors).filter((tile) => base.outside.has(tile))),
      );
      expect(attackSpots.every((spot) => isNear(spot, posts, 1))).toBe(true);
      const approach = [...flood(attackSpots.map(tileAt), (tile) => base.outside.has(tile))];
      const sides = [
        ({ y }) => y === 0,
        ({ x }) => x === 49,
        ({ y }) => y === 49,
        ({ x }) => x === 0,
      ];
      expect(exits).toEqual([1, 3, 5, 7].filter((_, side) => approach.some(sides[side])));
    }
    expect(Math.min(...sections.map(({ towerDamage }) => towerDamage))).toBe(
      base.plan.figures.towers,
    );
  });

  test("has the key ramparts, the storage first", () => {
    expect(sortTiles(book.keyRamparts)).toEqual(
      sortTiles(base.tiles("spawn", "tower", "storage", "terminal")),
    );
    expect(book.keyRamparts[0]).toEqual(base.tiles("storage")[0]);
  });
});

test("a base with space to spare has parking, and a 2×2 for its defenders", () => {
  const { parking, muster } = runbook(ROOM, planRoom(ROOM, { ...QUICK, enclose: "sources" }));
  expect(parking).toHaveLength(16);
  expect(muster.map((tile) => muster.some((other) => range(tile, other) > 1))).toEqual([
    false,
    false,
    false,
    false,
  ]);
});

test("roles do not change with the level, and what is not built yet is null or empty", () => {
  const whole = runbook(ROOM, PLAN).links;
  const at = (rcl) => runbook(ROOM, PLAN, { rcl });
  expect(at(3)).toMatchObject({
    links: { hub: null, controller: null, sources: [null, null], others: [] },
    containers: { mineral: null },
    boostSpots: [],
    sections: [],
  });
  expect(at(5).links).toMatchObject({ hub: whole.hub, controller: null });
  expect(at(5).links.sources.filter(Boolean)).toHaveLength(1);
  expect(at(7).links).toEqual({ ...whole, others: [] });
  expect(at(1).spawnDirections[0].directions.length).toBeGreaterThan(0);
});

test("a plan without spots or levels gets the same roles", () => {
  const buildings = Object.fromEntries(
    Object.entries(PLAN.buildings).map(([type, list]) => [
      type,
      list.map(({ x, y }) => ({ x, y })),
    ]),
  );
  expect(runbook(ROOM, { buildings }).links).toEqual(runbook(ROOM, PLAN).links);
  expect(runbook(ROOM, { buildings }, { rcl: 3 }).energyOrder).toHaveLength(11);
});

test("no heap of structures makes a call throw", () => {
  const place = fc.record({ x: between(0, 49), y: between(0, 49) });
  const piece = fc.record({
    type: fc.constantFrom(...TYPES),
    dx: between(0, 6),
    dy: between(0, 6),
    rcl: fc.option(between(1, 8)),
  });
  forAll(
    fc.tuple(place, fc.array(piece, { maxLength: 60, size: "max" }), between(1, 8)),
    150,
    ([corner, pieces, rcl]) => {
      const buildings = Object.fromEntries(TYPES.map((type) => [type, []]));
      for (const { type, dx, dy, rcl: level } of pieces)
        buildings[type].push({ x: (corner.x + dx) % 50, y: (corner.y + dy) % 50, rcl: level });
      const plan = { buildings, spots: { hub: corner, upgraders: buildings.road } };
      expect(runbook(ROOM, plan, { rcl }).links.sources).toHaveLength(2);
      expect(
        nukeRamparts(ROOM, plan, [corner], { rcl }).every((at) => range(at, corner) <= 2),
      ).toBe(true);
      expect(siegeMatrix(ROOM, plan, { rcl }).get(corner.x, corner.y)).toBeLessThanOrEqual(255);
      return fillRoute(ROOM, plan, { rcl }).length > 0;
    },
  );
});

describe("pictures", () => {
  const book = runbook(ROOM, PLAN);
  const notes = { route: fillRoute(ROOM, PLAN), roles: book, sections: book.sections };

  test("show the route, the roles and the sections", () => {
    const svg = planToSvg(ROOM, PLAN, notes);
    const drawn = { circle: [], rect: [], poly: [], line: [], text: [] };
    const visual = Object.fromEntries(
      Object.entries(drawn).map(([shape, calls]) => [shape, (...args) => calls.push(args)]),
    );
    drawPlan(PLAN, visual, notes);
    for (const label of ["hub", "upgrade", "in 1", "B", String(book.sections[0].towerDamage)]) {
      expect(svg).toContain(`>${label}</text>`);
      expect(drawn.text.map(([text]) => text)).toContain(label);
    }
    const linesIn = (options) => planToSvg(ROOM, PLAN, options).split("<line").length - 1;
    expect(linesIn({})).toBe(0);
    expect(linesIn({ route: notes.route })).toBeGreaterThan(63 + 20);
  });

  test.each([
    [{ route: true }, /route must be a list/],
    [{ roles: [] }, /roles must be a runbook/],
    [{ sections: [1] }, /sections\[0\]/],
  ])("refuse %j", (options, cause) => {
    expectFailure(() => planToSvg(ROOM, PLAN, options), "INVALID_INPUT", cause);
  });
});
