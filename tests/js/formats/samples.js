// One fixture room and one small plan, written out the way each tool does it.

const { compressToEncodedURIComponent } = require("lz-string");
const { ROOM_TILES, rooms } = require("../support/fixtures");

const [GIVEN] = rooms;
/** What every format must read as. */
const ROOM = { ...GIVEN, terrain: GIVEN.terrain.replace(/3/g, "1") };
const BUILDINGS = {
  spawn: [{ x: 20, y: 30 }],
  extension: [
    { x: 22, y: 30 },
    { x: 23, y: 31 },
  ],
  rampart: [{ x: 20, y: 30 }],
};

const at = ({ x, y }) => ({ x, y });
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const tilesWith = (digits) => ROOM_TILES.filter((_, tile) => digits.includes(GIVEN.terrain[tile]));
const rowsOf = (text) => text.match(/.{50}/g);

function objectsOf({ name, controller, sources, mineral }) {
  return [
    { type: "controller", ...controller, level: 0 },
    ...sources.map((source) => ({ type: "source", ...source })),
    { type: "mineral", ...mineral },
    { type: "creep", x: 25, y: 25 },
  ].map((object) => ({ room: name, ...object }));
}

function textMapOf({ terrain, controller, sources, mineral }) {
  const tiles = Array.from(terrain, (digit) => ".#~#"[digit]);
  const draw = ({ x, y }, letter) => (tiles[y * 50 + x] = letter);
  draw(controller, "C");
  draw(mineral, "M");
  for (const source of sources) draw(source, "S");
  return rowsOf(tiles.join("")).join("\n");
}

function mapFileOf(list) {
  const entry = (room) => ({ room: room.name, terrain: room.terrain, objects: objectsOf(room) });
  const highway = { room: "W0N0", terrain: "0".repeat(2500), objects: [] };
  return { description: "A world", rooms: [highway, ...list.map(entry)] };
}

function databaseOf(list) {
  const entries = mapFileOf(list).rooms;
  const terrain = entries.map(({ room, terrain }) => ({ room, terrain }));
  const objects = [{ type: "powerCreep" }, ...entries.flatMap((entry) => entry.objects)];
  return {
    collections: [
      { name: "users", data: [] },
      { name: "rooms.objects", data: objects },
      { name: "rooms.terrain", data: terrain },
    ],
  };
}

const linkOf = (value) =>
  `https://example.org/?share=${compressToEncodedURIComponent(JSON.stringify(value))}#/planner`;

const TOOLS = {
  name: ROOM.name,
  rcl: 2,
  buildings: BUILDINGS,
  roomFeatures: {
    controller: [ROOM.controller],
    wall: tilesWith("13"),
    swamp: tilesWith("2"),
    source: ROOM.sources,
    [ROOM.mineral.mineralType]: [at(ROOM.mineral)],
  },
};

const json = (value) => JSON.stringify(value, null, 1);
const listed = (digits, type) =>
  tilesWith(digits).map((tile) => ({ room: ROOM.name, ...tile, type }));

const FILES = {
  room: json(GIVEN),
  list: json([GIVEN]),
  textMap: textMapOf(GIVEN),
  encodedTerrain: json({ ok: 1, terrain: [{ room: ROOM.name, terrain: GIVEN.terrain }] }),
  listedTerrain: json({ ok: 1, terrain: [...listed("13", "wall"), ...listed("23", "swamp")] }),
  objects: json({ ok: 1, objects: objectsOf(GIVEN), users: {} }),
  mapFile: json(mapFileOf([GIVEN])),
  database: json(databaseOf([GIVEN])),
  tools: JSON.stringify(TOOLS),
  hostedTools: JSON.stringify({
    ...TOOLS,
    roomFeatures: undefined,
    terrain: { wall: tilesWith("13"), swamp: tilesWith("2") },
    controller: ROOM.controller,
    sources: ROOM.sources,
    mineral: ROOM.mineral,
  }),
  module: `module.exports = ${JSON.stringify(TOOLS)};`,
  typedModule: `// My base\nexport default ${json(TOOLS)
    .replace(/"(\w+)":/g, "$1:")
    .replace(/"/g, "'")
    .replace(/\n}$/, ",\n}")};`,
  history: json({
    room: ROOM.name,
    base: 999,
    ticks: { 999: { ...objectsOf(GIVEN) }, 1000: { 1: { energy: 0 } } },
  }),
  mockup: json({
    [ROOM.name]: {
      serial: GIVEN.terrain,
      objects: objectsOf(GIVEN).map(({ type, x, y, ...attributes }) => ({
        type,
        x,
        y,
        attributes,
      })),
    },
    W0N0: { serial: "0".repeat(2500), objects: [] },
  }),
  link: linkOf(TOOLS),
  oldTools: json({
    name: ROOM.name,
    rcl: "2",
    buildings: mapValues(BUILDINGS, (pos) => ({ pos })),
  }),
  oldRoomPlanner: json({
    rcl: 2,
    structures: mapValues(BUILDINGS, (list) => list.map(({ x, y }) => `${x}-${y}`)),
  }),
};

/** Leaves out the types that have no building. */
const built = (buildings) =>
  Object.fromEntries(Object.entries(buildings).filter(([, list]) => list.length > 0));

module.exports = {
  BUILDINGS,
  FILES,
  GIVEN,
  ROOM,
  TOOLS,
  at,
  built,
  databaseOf,
  json,
  linkOf,
  mapFileOf,
  objectsOf,
  rowsOf,
  textMapOf,
};
