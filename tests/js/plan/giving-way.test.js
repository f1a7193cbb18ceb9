const {
  checkPlan,
  createPlanner,
  planRoom,
  resumePlanner,
  reviewPlan,
} = require("screeps-bastion");
const { Base, flood, neighbors, tileAt, touches } = require("../support/base");
const { expectFailure } = require("../support/expectations");
const { ROOM_TILES, rooms } = require("../support/fixtures");
const { contentsOf, listed, livedIn } = require("../support/lived-in");
const { mockRoom } = require("../support/live-room");
const { PLANNABLE, QUICK, ROOMY, roomAround, soundBase } = require("../support/plan-rooms");
const { range } = require("../support/tiles");

/** What gives way in a plan that passes `checkPlan`, without the tiles. */
function concessionsOf(room, options = {}) {
  const plan = planRoom(room, options);
  expect(checkPlan(room, plan, options)).toEqual([]);
  return reviewPlan(room, plan, options).map(
    ({ concern, message }) => `${concern}: ${message.split(". At fault")[0]}`,
  );
}

/** A field whose walls are `walls`, which has exits all around. */
function field(walls, features) {
  const terrain = ROOM_TILES.map((tile) =>
    Number(walls.some((wall) => range(wall, tile) === 0)),
  ).join("");
  return { terrain, controller: { x: 25, y: 25 }, sources: [{ x: 20, y: 20 }], ...features };
}
const around = (middle, ...open) =>
  [middle, ...neighbors(middle)].filter((tile) => !open.some((one) => range(one, tile) === 0));

test("a plan in an ordinary room has no rule that gave way", () => {
  const advice = PLANNABLE.flatMap((room) => reviewPlan(room, planRoom(room, QUICK)));
  // Strong towers may take the default effort.
  expect(advice.filter(({ concern }) => concern !== "weakTowers")).toEqual([]);
});

describe("the terrain", () => {
  test("leaves a source at an exit without its link", () => {
    const source = { x: 2, y: 20 };
    const walls = [19, 20, 21].flatMap((y) => around({ x: 3, y }));
    const room = field(walls, { sources: [source] });
    const [advice, ...others] = reviewPlan(room, planRoom(room, QUICK));
    expect([advice, others]).toEqual([
      {
        concern: "economy",
        message: expect.stringMatching(/source has no link/),
        positions: [source],
      },
      [],
    ]);
  });

  test("does not where the road can go round the link's only tile", () => {
    const room = field(
      [20, 21].flatMap((y) => around({ x: 3, y })),
      { sources: [{ x: 2, y: 19 }] },
    );
    room.terrain = `${room.terrain.slice(0, 18 * 50 + 3)}1${room.terrain.slice(18 * 50 + 4)}`;
    const { plan } = soundBase(room, { anchor: { x: 12, y: 10 } });
    expect(
      plan.buildings.link.filter((link) => range(link, plan.spots.miners[0]) === 1),
    ).toHaveLength(1);
  });

  test("gives source-beside-exit a plan", () => {
    expect(
      soundBase(livedIn("source-beside-exit")).tiles("container").length,
    ).toBeGreaterThanOrEqual(3);
  });

  test("keeps a link out of the controller's corridor, and puts it at its mouth", () => {
    const room = livedIn("controller-in-corridor");
    expect(concessionsOf(room)).toEqual(["economy: the upgraders have no link"]);
    const base = soundBase(room);
    expect(touches(room.controller, base.walk())).toBe(true);
    expect(base.tiles("link").some((link) => range(link, room.controller) <= 8)).toBe(true);
  });

  test("allows no extractor beside an exit, which is a fault in a plan that has one", () => {
    const mineral = { x: 1, y: 20 };
    const room = field([mineral], { mineral });
    expect(concessionsOf(room, QUICK)).toEqual([expect.stringMatching(/^counts: .*no extractor/)]);
    const { buildings, spots } = planRoom(room, QUICK);
    expect([buildings.extractor, spots.mineralMiner]).toEqual([[], null]);
    const faults = checkPlan(room, {
      buildings: { ...buildings, extractor: [{ ...mineral, rcl: 6 }] },
    });
    expect(faults).toEqual([expect.objectContaining({ rule: "placement", positions: [mineral] })]);
  });
});

describe("keep", () => {
  test.each([
    ["half-built", []],
    ["own-base", [/^industry: terminal/, /^industry: link/]],
    [
      "spawn-in-pocket",
      [/^growth: extension/, /^growth: tower/, /^defense: .*outside the perimeter/, /^underFire/],
    ],
    [
      "spawn-beside-exit",
      [/^growth: extension/, /^growth: tower/, /^sealed: attackers can walk/, /^underFire/],
    ],
  ])("takes all of %s", (name, concessions) => {
    const room = livedIn(name);
    expect(concessionsOf(room, { keep: room.structures })).toEqual(
      concessions.map((each) => expect.stringMatching(each)),
    );
  });

  test("what has no room at a kept storage stands near it", () => {
    const room = livedIn("own-base");
    const { buildings } = soundBase(room, { keep: room.structures }).plan;
    for (const [first] of [buildings.terminal, buildings.link])
      expect(range(first, buildings.storage[0])).toBeLessThanOrEqual(5);
  });

  test.each(PLANNABLE.filter((_, index) => index % 4 === 1))(
    "takes a first spawn in every sort of nook of $name",
    (room) => {
      const empty = new Base(room, { buildings: {} });
      const ground = flood(neighbors(room.controller), (tile) => empty.canStand(tile));
      const isNook = (tile) =>
        !touches(tile, empty.features) &&
        (range(tile, { x: 25, y: 25 }) >= 22 ||
          neighbors(tile).filter((next) => ground.has(next)).length <= 3);
      const nooks = [...ground].filter(isNook);
      for (const spawn of nooks.filter((_, index) => index % Math.ceil(nooks.length / 12) === 0)) {
        const options = { ...QUICK, keep: { spawn: [spawn] } };
        const plan = planRoom(room, options);
        expect([plan.buildings.spawn[0], checkPlan(room, plan, options)]).toEqual([
          { ...spawn, rcl: 1 },
          [],
        ]);
      }
    },
  );

  test("passes over the walls of a novice area", () => {
    const [room] = ROOMY;
    const { exits } = new Base(room, { buildings: {} });
    expect(planRoom(room, { ...QUICK, keep: { constructedWall: exits } })).toEqual(
      planRoom(room, QUICK),
    );
  });
});

describe("the walls that a live room keeps", () => {
  const BYSTANDER = { x: 44, y: 41 };
  const planOf = (name, options) => {
    const room = livedIn(name);
    const live = mockRoom(room, {
      level: 1,
      structures: [...contentsOf(room), ...listed({ constructedWall: [BYSTANDER] })],
    });
    const plan = planRoom(live, options);
    expect(checkPlan(live, plan, options)).toEqual([]);
    return new Base(room, plan);
  };

  test.each(["walled-source", "walled-exits"])(
    "give way in %s, but for one that shuts nothing in",
    (name) => {
      const base = planOf(name);
      const walk = base.walk();
      expect(
        [...base.features].filter((tile) => !touches(tile, walk) && !touches(tile, base.parked)),
      ).toEqual([]);
      expect(base.exits.some((exit) => touches(exit, walk))).toBe(true);
      expect(base.tiles("constructedWall")).toContain(tileAt(BYSTANDER));
      expect(base.plan.figures.towers).toBeGreaterThan(2000);
    },
  );

  test("stay around the controller, which upgraders reach over them", () => {
    const { constructedWall } = livedIn("walled-controller").structures;
    expect(planOf("walled-controller").tiles("constructedWall")).toEqual(
      expect.arrayContaining(constructedWall),
    );
  });

  test("stay where they are kept on purpose", () => {
    const { structures } = livedIn("walled-source");
    expect(
      expectFailure(() => planOf("walled-source", { keep: structures }), "NO_FIT", /option keep/)
        .option,
    ).toBe("keep");
  });
});

describe("a NO_FIT", () => {
  test("names the rule and the tiles, and no option where none is at fault", () => {
    const cramped = rooms.find((room) => !PLANNABLE.includes(room));
    const error = expectFailure(
      () => planRoom(cramped, { ...QUICK, walls: true, nukeSpacing: true }),
      "NO_FIT",
      /rule "counts".*At fault/,
    );
    expect([error.positions.length > 0, error.option]).toEqual([true, undefined]);
  });

  test("blames the kept spawn that stands on a source's only tile", () => {
    const room = roomAround("###...... #Sa..C... ###......");
    const error = expectFailure(
      () => planRoom(room, { keep: { spawn: room.find("a") }, nukeSpacing: true }),
      "NO_FIT",
      /kept spawn/,
    );
    expect([error.option, error.positions]).toEqual(["keep", room.find("a").concat(room.sources)]);
  });

  const [room] = ROOMY;
  const corners = [
    { x: 0, y: 0 },
    { x: 47, y: 47 },
  ];
  test.each([
    ["stamps", { stamps: { buildings: { extension: corners } } }],
    ["limits", { limits: { extension: 1400 } }],
    ["avoid", { avoid: ({ x, y }) => x % 2 === 0 && y > 0 }],
  ])("blames %s, also across resets", (option, options) => {
    const all = { ...QUICK, nukeSpacing: true, ...options };
    const { message } = expectFailure(
      () => planRoom(room, all),
      "NO_FIT",
      `The cause is the option ${option}`,
    );
    let planner = createPlanner(room, { ...all, clock: () => 0 });
    while (!planner.done)
      planner = resumePlanner(room, planner.step(7).save(), { ...all, clock: () => 0 });
    expect(planner.error).toMatchObject({ message, option });
  });
});
