const { gzipSync } = require("node:zlib");
const { MOST_FILE_BYTES, readPlan, readRooms, writePlan } = require("screeps-bastion/formats");
const { expectFailure } = require("../support/expectations");
const { BUILDINGS, FILES, GIVEN, ROOM, json, linkOf, rowsOf } = require("./samples");

const roomWith = (fields) => json({ ...GIVEN, ...fields });
const withRow = (rows, y, change) => rows.map((row, at) => (at === y ? change(row) : row));
const mapWith = (y, change) => withRow(FILES.textMap.split("\n"), y, change).join("\n");
const shorter = (row) => row.slice(1);
const written = (format) => writePlan(ROOM, { buildings: BUILDINGS }, format);

test.each([
  [/row 8 \(y = 7\) of the map has 49 tiles/, mapWith(7, shorter)],
  [/row 1 \(y = 0\) of the map has 51 tiles/, mapWith(0, (row) => `${row}#`)],
  [/the map has 49 rows/, mapWith(7, () => "")],
  [/the map has 51 rows/, mapWith(0, (row) => `${row}\n${row}`)],
  [/"\?" at \(0, 7\)/, mapWith(7, (row) => `?${shorter(row)}`)],
  [/controllers at both \(0, 0\) and/, mapWith(0, (row) => `C${shorter(row)}`)],
  [/has no controller/, FILES.textMap.replace("C", "#")],
  [
    /row 4 .* of the terrain has 49/,
    roomWith({ terrain: withRow(rowsOf(GIVEN.terrain), 3, shorter) }),
  ],
  [/"7" at \(0, 0\)/, roomWith({ terrain: `7${shorter(GIVEN.terrain)}` })],
  [
    /controller.x must be an integer from 0 to 49, but is "n\/a"/,
    roomWith({ controller: { x: "n/a", y: 1 } }),
  ],
  [/controller.x must be .* but is NaN/, FILES.room.replace(/"x": ?\d+/, '"x":NaN')],
  [/controller.y must be .* but is null/, roomWith({ controller: { x: 1, y: null } })],
  [/type of object 2 .* "source\."/, FILES.mapFile.replace('"source"', '"source."')],
  [/type of object 2 .* null/, FILES.objects.replace('"source"', "null")],
  [/E20S20: terrain with no objects/, FILES.encodedTerrain],
  [/objects with no terrain/, FILES.objects],
  [/a plan with no room/, FILES.oldTools],
  [/a plan with no room/, written("packed")],
  [/"spwan", which is none of spawn/, FILES.tools.replace("spawn", "spwan")],
  [/with different controller/, json([GIVEN, { ...GIVEN, controller: { x: 1, y: 1 } }])],
  [/the error "invalid room"/, '{"error":"invalid room"}'],
  [/no collection "rooms.terrain"/, '{"collections":[]}'],
  [/must be a string, a Uint8Array/, GIVEN],
])("what is incomplete or ambiguous says %s", (cause, content) => {
  expectFailure(() => readRooms(content), "INVALID_INPUT", cause);
});

test("files of different rooms are not joined", () => {
  const objects = FILES.objects.replaceAll(ROOM.name, "W1N1");
  expectFailure(() => readRooms(FILES.encodedTerrain, objects), "INVALID_INPUT", /no objects/);
});

test("two plans in a file are ambiguous", () => {
  expectFailure(() => readPlan(`${FILES.link}\n${FILES.link}`), "INVALID_INPUT", /2 plans/);
});

test.each([
  [/empty/, " \n"],
  [/starts with "hello"/, "hello"],
  [/no room and no plan/, '{"ok":1}'],
  [/cut short/, FILES.room.slice(0, -9)],
  [/on line 3 is broken: invalid character 'o' on line 4, column 9/, '\n\n{"a":1,\n"rcl": none}'],
  [/on line 3, column 4/, `{"terrain":"${"0".repeat(50)}\n${"0".repeat(50)}",\n"a"}`],
  [/on line 1 is broken: .* position 16000007/, `{"a":"${"a".repeat(16e6)}"!}`],
  [/UTF-16 without a byte-order mark/, Buffer.from(FILES.room, "utf16le")],
  [/link is damaged or cut short/, FILES.link.slice(0, 500)],
  [/damaged or cut short/, written("packed").slice(0, -3)],
  [/version 2 .* update/, written("json").replace('"version":1', '"version":2')],
  [/picture of a plan/, written("text")],
  [/picture of a plan/, written("svg")],
  [/is a picture;/, Buffer.from("89504e470d0a1a0a0a7b2200", "hex")],
  [/is a picture;/, Buffer.from("ffd8ffe000104a464946", "hex")],
  [/invalid character 'l' on line 1, column 28/, "module.exports = {terrain: load()};"],
  [/unpack it first/, gzipSync(FILES.room)],
])("what cannot be read says %s", (cause, content) => {
  expectFailure(() => readRooms(content), "UNSUPPORTED_FORMAT", cause);
});

test.each([
  [/larger than 512 MB/, () => new ArrayBuffer(MOST_FILE_BYTES + 1)],
  [/nested/, () => "[".repeat(1e6)],
  [/nested/, () => '{"a":'.repeat(1e5)],
  [/unpacks to 1000002 characters/, () => linkOf("a".repeat(1e6))],
  [/far longer/, () => `share=${"A".repeat(2e6)}`],
  [/100 share links/, () => `${FILES.link}\n`.repeat(101)],
])("what is too large says %s", (cause, make) => {
  expectFailure(() => readRooms(make()), "TOO_LARGE", cause);
});

describe("hostile text", () => {
  test.each(["__proto__", "constructor", '"><script>', "share=x", "bp1.AAAAAAAAAA", "<svg ]}\\"])(
    "%s is just a name",
    (name) => {
      for (const format of ["json", "tools", "link"]) {
        const file = writePlan({ ...ROOM, name }, { buildings: BUILDINGS }, format);
        expect(readRooms(file)).toMatchObject([{ ...ROOM, name }]);
      }
    },
  );

  test("a __proto__ key sets no prototype", () => {
    const [room] = readRooms(FILES.room.replace("{", '{"__proto__":{"rcl":3},'));
    expect([room.rcl, {}.rcl]).toEqual([undefined, undefined]);
    expectFailure(() => readPlan('{"buildings":{"__proto__":[]}}'), "INVALID_INPUT", /__proto__/);
  });

  test("a message carries no escape character", () => {
    const file = roomWith({ name: "\u001b[2J", sources: [] });
    expectFailure(() => readRooms(file), "INVALID_INPUT", /^[ -~]+$/);
    expectFailure(() => readRooms('{"a":\u001b[2J]}'), "UNSUPPORTED_FORMAT", /^[ -~]+$/);
  });
});
