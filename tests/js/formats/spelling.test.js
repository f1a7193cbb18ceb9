const fc = require("fast-check");
const { readPlan, readRooms } = require("screeps-bastion/formats");
const { forAll } = require("../support/arbitraries");
const { expectFailure } = require("../support/expectations");
const { BUILDINGS, FILES, GIVEN, ROOM, TOOLS, built, json, objectsOf } = require("./samples");

const renamed = (text, key, other) => text.replaceAll(`"${key}"`, `"${other}"`);
const withObjects = (...more) =>
  json({ room: ROOM.name, terrain: ROOM.terrain, objects: [...objectsOf(GIVEN), ...more] });
const LIVED_IN = json({ ...GIVEN, structures: BUILDINGS });

describe.each([
  ["upper", (key) => key.toUpperCase()],
  ["Pascal", (key) => key[0].toUpperCase() + key.slice(1)],
  ["lower", (key) => key.toLowerCase()],
])("keys in %s case", (_, spell) => {
  test.each(["room", "list", "mapFile", "tools", "hostedTools", "mockup"])(
    "read the same in %s",
    (file) => {
      const respelt = FILES[file].replace(/"([a-z]\w*)":/g, (_, key) => `"${spell(key)}":`);
      expect(readRooms(respelt)).toEqual(readRooms(FILES[file]));
    },
  );
});

test.each(
  [
    [FILES.room, "mineral", "minerals"],
    [FILES.room, "sources", "source"],
    [FILES.tools, "wall", "walls"],
    [FILES.tools, "swamp", "swamps"],
    [FILES.tools, "extension", "extensions"],
    [FILES.tools, "roomFeatures", "room_features"],
    [FILES.tools, "buildings", "building"],
    [FILES.hostedTools, "wall", "walls"],
    [FILES.mapFile, "source", "Sources"],
    [LIVED_IN, "structures", "structure"],
    [LIVED_IN, "spawn", "STRUCTURE_SPAWN"],
  ].map(([file, key, other]) => [other, key, file]),
)("%s reads as %s", (other, key, file) => {
  expect(renamed(file, key, other)).not.toBe(file);
  expect(readRooms(renamed(file, key, other))).toEqual(readRooms(file));
});

test.each([
  ["soruce", "source", FILES.mapFile],
  ["controler", "controller", FILES.mapFile],
  ["minerl", "mineral", FILES.room],
  ["soruces", "sources", FILES.room],
  ["swmap", "swamp", FILES.tools],
  ["wal", "wall", FILES.hostedTools],
  ["strucutres", "structures", LIVED_IN],
  ["terain", "terrain", FILES.room],
  ["spwan", "spawn", withObjects({ type: "spawn", x: 20, y: 30 })],
])("%s is refused by name", (other, key, file) => {
  expectFailure(
    () => readRooms(renamed(file, key, other)),
    "INVALID_INPUT",
    new RegExp(`"${other}"; did you mean "${key}"`),
  );
});

test("the game's other objects, and keys that hold no tiles, pass", () => {
  const types =
    "nuke ruin tombstone energy resource flag portal deposit powerBank powerCreep invaderCore constructionSite scoreContainer reactor";
  expect(readRooms(withObjects(...types.split(" ").map((type) => ({ type, x: 9, y: 9 }))))).toEqual(
    [ROOM],
  );
  const notes = {
    minerals: 1,
    source: { tool: "mine" },
    resources: [{ x: 1, y: 1 }],
    walls: [{ x: 20, y: 20 }],
  };
  expect(readRooms(json({ ...GIVEN, ...notes }))).toEqual([ROOM]);
});

test("no typo in a word that matters gives another room", () => {
  const words = {
    room: "terrain controller sources mineral",
    mapFile: "terrain objects controller source mineral",
    tools: "buildings roomFeatures wall swamp source spawn",
    hostedTools: "terrain wall swamp sources mineral",
  };
  const places = Object.entries(words).flatMap(([file, list]) =>
    list.split(" ").map((word) => [FILES[file], word]),
  );
  const typos = [
    (word, at) => word.slice(0, at) + word.slice(at + 1),
    (word, at) => word.slice(0, at + 1) + word.slice(at),
    (word, at) => `${word.slice(0, at)}q${word.slice(at + 1)}`,
    (word, at) => word.slice(0, at) + word.charAt(at + 1) + word[at] + word.slice(at + 2),
  ];
  forAll(
    fc.tuple(fc.constantFrom(...places), fc.constantFrom(...typos), fc.nat()),
    400,
    ([[file, word], typo, at]) => {
      const typed = typo(word, at % word.length);
      let rooms;
      try {
        rooms = readRooms(renamed(file, word, typed));
      } catch (error) {
        expect(error.message).toContain(typed);
        return true;
      }
      expect(rooms).toEqual(readRooms(file));
      return false;
    },
  );
});

test("a plan that lies beside its room is read", () => {
  expect(
    built(readPlan(json({ room: GIVEN, plan: { buildings: TOOLS.buildings } })).buildings),
  ).toEqual(BUILDINGS);
});
