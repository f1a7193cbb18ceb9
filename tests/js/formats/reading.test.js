const { findPlan, readPlan, readRooms, scanRooms } = require("screeps-bastion/formats");
const { rooms } = require("../support/fixtures");
const {
  BUILDINGS,
  FILES,
  GIVEN,
  ROOM,
  TOOLS,
  at,
  built,
  databaseOf,
  json,
  mapFileOf,
  objectsOf,
  rowsOf,
  textMapOf,
} = require("./samples");

const { name, ...NAMELESS } = ROOM;
const DRAWN = { ...NAMELESS, mineral: at(ROOM.mineral) };
const PLANNED = { ...ROOM, structures: readPlan(FILES.tools).buildings, rcl: 2 };

const ROOM_FILES = [
  [["room"], ROOM],
  [["list"], ROOM],
  [["textMap"], DRAWN],
  [["encodedTerrain", "objects"], ROOM],
  [["objects", "listedTerrain"], ROOM],
  [["mapFile"], ROOM],
  [["database"], ROOM],
  [["tools"], PLANNED],
  [["hostedTools"], PLANNED],
  [["module"], PLANNED],
  [["typedModule"], PLANNED],
  [["mockup"], ROOM],
  [["history", "encodedTerrain"], ROOM],
  [["link"], PLANNED],
  [["textMap", "objects", "oldTools"], PLANNED],
  [["oldRoomPlanner", "room"], PLANNED],
  [["room", "database"], ROOM],
];

const utf16 = (text) => Buffer.from(text, "utf16le");
const WAYS_OF_SAVING = {
  "as it is": (text) => text,
  "as an ArrayBuffer": (text) => new TextEncoder().encode(text).buffer,
  "with a byte-order mark": (text) => Buffer.from(`\ufeff${text}`),
  "by PowerShell": (text) => utf16(`\ufeff${text.replace(/\n/g, "\r\n")}\r\n`),
  "in big-endian UTF-16": (text) => utf16(`\ufeff${text}`).swap16(),
  "with CR alone": (text) => text.replace(/\n/g, "\r"),
  "with blank lines": (text) => `\n\n${text.replace(/\n/g, "\n\n")}\n\n`,
  indented: (text) => text.replace(/^/gm, " \t "),
  "under a title": (text) => `# My second room...\n${text}`,
  "in a code fence": (text) => `\`\`\`\n${text}\n\`\`\``,
  "from the console": (text) => `[12:00:00][shard3]${text}`,
  "from the console, line by line": (text) => text.replace(/^/gm, "[1:02:03 PM][shardSeason] "),
  "as a JSON string": (text) => JSON.stringify(text),
  "with numbers as strings": (text) => text.replace(/("[xy]": ?)(\d+)/g, '$1"$2"'),
  "in lower case": (text) =>
    text[0] === "#" ? text.toLowerCase() : text.replace(name, name.toLowerCase()),
};

describe.each(Object.entries(WAYS_OF_SAVING))("a file saved %s", (_, save) => {
  test.each(ROOM_FILES)("%j is the room", (files, room) => {
    expect(readRooms(...files.map((file) => save(FILES[file])))).toEqual([room]);
  });

  test.each(["tools", "link", "oldTools", "oldRoomPlanner"])("%s is the plan", (file) => {
    const { buildings } = readPlan(save(FILES[file]));
    expect(built(buildings)).toEqual(BUILDINGS);
    expect(Object.keys(buildings)).toHaveLength(16);
  });
});

describe("terrain", () => {
  const rows = rowsOf(GIVEN.terrain);
  const digits = Array.from(GIVEN.terrain, Number);

  test.each([
    ["broken into rows", rows.join("\r\n")],
    ["wrapped at 80 columns", GIVEN.terrain.match(/.{1,80}/g).join("\n")],
    ["a list of rows", rows],
    ["a list of numbers", digits],
    ["a list of lists", rows.map((row) => Array.from(row, Number))],
    ["a Buffer", Buffer.from(digits)],
    ["a Uint8Array", Uint8Array.from(digits)],
  ])("may be %s", (_, terrain) => {
    expect(readRooms(json({ ...GIVEN, terrain }))).toEqual([ROOM]);
  });

  test("may have bare line breaks inside its JSON string", () => {
    expect(readRooms(FILES.room.replace(GIVEN.terrain, rows.join("\n   ")))).toEqual([ROOM]);
  });

  test.each([GIVEN.terrain, rows.join("\n"), json(digits)])("may be a file of its own", (text) => {
    expect(readRooms(text, FILES.objects)).toEqual([ROOM]);
  });
});

describe("a share link", () => {
  const data = /share=([^#]+)/.exec(FILES.link)[1];

  test.each([
    ["after the #", `https://example.org/#/planner?share=${data}&other=1`],
    ["with spaces for +", `share=${data.replace(/\+/g, " ")}`],
    ["percent-encoded", `?share=${encodeURIComponent(data)}`],
    ["wrapped by mail", FILES.link.match(/.{1,72}/g).join("\r\n")],
    ["inside a sentence", `See <${FILES.link}>, and tell me.`],
  ])("is read %s", (_, link) => {
    expect(data).toContain("+");
    expect(readRooms(link)).toEqual([PLANNED]);
  });
});

test.each([
  ["as a file", ""],
  ["as a module", "module.exports = "],
])("JSON %s may be written as people write code", (_, head) => {
  const code = FILES.room
    .replace(/"(\w+)":/g, "$1:")
    .replaceAll('"', "'")
    .replace("{", `{ // it's 5" wide ]\n /* } */ note: '"]',`)
    .replace(/}\s*$/, ",}");
  expect(readRooms(head + code)).toEqual([ROOM]);
});

test("a tool's controller may be among its buildings", () => {
  const { controller, ...roomFeatures } = TOOLS.roomFeatures;
  const file = json({ ...TOOLS, roomFeatures, buildings: { ...BUILDINGS, controller } });
  expect(readRooms(file)).toEqual([PLANNED]);
});

test("keys of a room that we do not know are passed over", () => {
  expect(readRooms(json({ ...GIVEN, x: 20, y: -20, source: "survey" }))).toEqual([ROOM]);
});

test("titles name the maps of a text", () => {
  const text = rooms
    .slice(0, 3)
    .map((room) => `Room ${room.name.toLowerCase()}:\n${textMapOf(room)}`);
  expect(readRooms(text.join("\n"))).toMatchObject(
    rooms.slice(0, 3).map((room) => ({ name: room.name, controller: room.controller })),
  );
});

test("what stands in a room is its structures, and a plan", () => {
  const [controller, ...others] = objectsOf(GIVEN);
  const standing = Object.entries(BUILDINGS).flatMap(([type, list]) =>
    list.map((tile) => ({ room: name, type, ...tile })),
  );
  const thorium = { room: name, type: "mineral", mineralType: "T", x: 3, y: 3 };
  const objects = json({ objects: [thorium, { ...controller, level: 2 }, ...others, ...standing] });
  expect(readRooms(FILES.encodedTerrain, objects)).toEqual([PLANNED]);
  expect(readPlan(objects)).toEqual({ name, buildings: PLANNED.structures });
});

test("a history gives the room at its last tick", () => {
  const [spawn, road] = ["spawn", "road"].map((type) => ({ room: name, type, x: 20, y: 30 }));
  const ticks = {
    20: { ...objectsOf(GIVEN), road },
    21: null,
    22: { road: null, spawn, 0: { level: 1 } },
  };
  const [room] = readRooms(json({ room: name, base: 20, ticks }), FILES.encodedTerrain);
  expect([room.rcl, built(room.structures)]).toEqual([1, { spawn: BUILDINGS.spawn }]);
});

test("a layout with a name of its own goes with the only room, and a plan of another room does not", () => {
  const called = (title) => json({ name: title, buildings: BUILDINGS });
  expect(readRooms(FILES.room, called("my bunker"))).toEqual([{ ...PLANNED, rcl: undefined }]);
  expect(() => readRooms(FILES.room, called("W1N1"))).toThrow("a plan with no room");
});

test.each(["room", "textMap", "objects", "database"])("%s holds no plan", (file) => {
  expect(findPlan(FILES[file])).toBeUndefined();
  expect(() => readPlan(FILES[file])).toThrow("holds no plan");
});

describe.each([
  ["a map file", (list) => json(mapFileOf(list))],
  ["a database", (list) => json(databaseOf(list))],
  ["a list", (list) => json([{ ...GIVEN, name: "W0N0", controller: null }, ...list])],
  ["JSON Lines", (list) => list.map((room) => JSON.stringify(room)).join("\n")],
])("a world as %s", (_, write) => {
  const namesOf = (list) => list.map((room) => room.name);

  test("gives the rooms that have a controller", () => {
    expect(namesOf(readRooms(write(rooms)))).toEqual(namesOf(rooms));
  });

  test("is scanned past its bad rooms", () => {
    const [first, second, ...sound] = rooms;
    const world = write([{ ...first, terrain: "012" }, { ...second, sources: [] }, ...sound]);
    const scan = scanRooms(world);
    expect(namesOf(scan.rooms)).toEqual(namesOf(sound));
    expect(scan.problems).toEqual([
      { name: first.name, message: expect.stringContaining("has 3 tiles") },
      { name: second.name, message: expect.stringContaining("has 0 sources") },
    ]);
    expect(() => readRooms(world)).toThrow(scan.problems[0].message);
  });
});
