const zlib = require("node:zlib");
const fc = require("fast-check");
const {
  BastionError,
  colonyToSvg,
  drawRemotes,
  packRemotes,
  planRemotes,
  planRoom,
  scoutRoom,
  unpackRemotes,
} = require("screeps-bastion");
const stored = require("../../fixtures/packed-remotes-v1.json");
const { between, forAll } = require("../support/arbitraries");
const { worldAround } = require("../support/colony");
const { expectFailure } = require("../support/expectations");
const { RoomPosition, Terrain } = require("../support/game-mocks");
const { mockRoom } = require("../support/live-room");
const { QUICK } = require("../support/plan-rooms");

const WORLD = worldAround("W5N5");
const [HOME] = WORLD;
const PLAN = planRoom(HOME, QUICK);
const REMOTES = planRemotes(HOME, PLAN, WORLD);

afterEach(() => ["Game", "RoomVisual", "RoomPosition"].forEach((name) => delete global[name]));

describe("packed remotes", () => {
  test("come back whole, also from a string that version 1 wrote", () => {
    expect(unpackRemotes(packRemotes(REMOTES))).toStrictEqual(REMOTES);
    expect(packRemotes(REMOTES)).toMatch(/^br1\.[\w-]{1,1196}$/);
    expect(unpackRemotes(stored.packed)).toEqual(stored.remotes);
    const byHand = {
      net: 0,
      parts: 0,
      sources: [],
      rooms: { W1N1: { buildings: { road: [{ x: 1, y: 2 }], container: [] } } },
    };
    expect(unpackRemotes(packRemotes(byHand))).toStrictEqual(byHand);
  });

  test("are refused where they are damaged, foreign or from a later release", () => {
    expectFailure(() => unpackRemotes(stored.packed.slice(0, -1)), "UNSUPPORTED_FORMAT", /damaged/);
    expectFailure(
      () => unpackRemotes("bp2.AAAAAA"),
      "UNSUPPORTED_FORMAT",
      /not a string from packRemotes/,
    );
    expectFailure(
      () => unpackRemotes(stored.packed.replace("br1", "br2")),
      "UNSUPPORTED_FORMAT",
      /update/,
    );
    expectFailure(() => packRemotes(PLAN), "INVALID_INPUT", /what planRemotes gave/);
  });

  test("with any bytes changed under a sound checksum, open or are refused", () => {
    const bytes = Buffer.from(stored.packed.slice(4), "base64url").subarray(0, -4);
    forAll(
      fc.array(fc.tuple(between(0, bytes.length - 1), between(0, 255)), {
        minLength: 1,
        maxLength: 3,
      }),
      400,
      (edits) => {
        const body = Buffer.from(bytes);
        for (const [at, value] of edits) body[at] = value;
        try {
          const remotes = unpackRemotes(
            `br1.${Buffer.concat([body, zlib.gzipSync(body).subarray(-8, -4)]).toString("base64url")}`,
          );
          expect(unpackRemotes(packRemotes(remotes))).toEqual(remotes);
          return false;
        } catch (error) {
          if (!(error instanceof BastionError) || error.code !== "UNSUPPORTED_FORMAT") throw error;
          return true;
        }
      },
    );
  });
});

test("scoutRoom gives a few bytes, which serve with the game's terrain", () => {
  const scouted = WORLD.map((room) => scoutRoom(mockRoom(room, { my: false })));
  expect(JSON.stringify(scouted[1]).length).toBeLessThan(150);
  global.Game = {
    map: {
      getRoomTerrain: (name) => new Terrain(WORLD.find((room) => room.name === name).terrain),
    },
  };
  expect(planRemotes(HOME, PLAN, scouted)).toEqual(REMOTES);

  const structures = [
    { structureType: "keeperLair", x: 5, y: 6 },
    { structureType: "constructedWall", x: 7, y: 8 },
  ];
  const room = mockRoom(HOME, { my: false, structures });
  room.controller.reservation = { username: "Rival" };
  expect(scoutRoom(room)).toMatchObject({
    keeperLairs: [{ x: 5, y: 6 }],
    obstacles: [{ x: 7, y: 8 }],
    reservedBy: "Rival",
  });
  room.controller.owner = { username: "Rival" };
  expect(scoutRoom(room).owner).toBe("Rival");
});

test("the map of a colony has each room, and each mine's distance and earnings", () => {
  const svg = colonyToSvg(HOME, PLAN, REMOTES, WORLD);
  for (const name of Object.keys(REMOTES.rooms)) expect(svg).toContain(`>${name}</text>`);
  REMOTES.sources.forEach(({ distance, net }, index) =>
    expect(svg).toContain(`>${index + 1}: ${distance} steps, ${net.toFixed(1)} a tick<`),
  );
  expect(svg).toContain('href="#sb-storage"');
  expect(svg).not.toMatch(/NaN|undefined/);
});

test("drawRemotes draws every road in its room and on the map", () => {
  expectFailure(() => drawRemotes(REMOTES), "INVALID_INPUT", /use colonyToSvg/);
  const [inRooms, onMap] = [new Set(), new Set()];
  global.RoomPosition = RoomPosition;
  global.RoomVisual = function (name) {
    return {
      rect() {},
      text() {},
      poly: (points) => points.forEach(([x, y]) => inRooms.add(`${name} ${x} ${y}`)),
    };
  };
  global.Game = {
    map: {
      visual: {
        text() {},
        poly: (points) =>
          points.forEach(({ roomName, x, y }) => onMap.add(`${roomName} ${x} ${y}`)),
      },
    },
  };
  drawRemotes(REMOTES);
  const roads = new Set(
    Object.entries(REMOTES.rooms).flatMap(([name, { buildings }]) =>
      buildings.road.map(({ x, y }) => `${name} ${x} ${y}`),
    ),
  );
  expect([inRooms, onMap]).toEqual([roads, roads]);
});
