// What we write, read as the other planners' own source reads it.

const { compressToEncodedURIComponent, decompressFromEncodedURIComponent } = require("lz-string");
const { planRoom } = require("screeps-bastion");
const { readPlan, readRooms, writePlan } = require("screeps-bastion/formats");
const { ROOM_TILES } = require("../support/fixtures");
const { GIVEN, ROOM, TOOLS, at, built, linkOf } = require("./samples");

const PLAN = planRoom(GIVEN, { effort: "quick" });
const LETTERS = [..."HOULKZX"];
const UNTYPED = { ...ROOM, mineral: at(ROOM.mineral) };
const positionsOf = (lists) =>
  Object.fromEntries(Object.entries(lists).map(([type, list]) => [type, list.map(at)]));

function digitsOf({ wall = [], swamp = [] }) {
  const digits = Array(2500).fill(0);
  for (const { x, y } of swamp) digits[y * 50 + x] = 2;
  for (const { x, y } of wall) digits[y * 50 + x] = 1;
  return digits.join("");
}

/** screepers/screeps-tools, branch gh-pages: without one of four keys, it would fetch the room. */
function onHostedPage(data) {
  expect(data.terrain ?? data.controller ?? data.sources ?? data.mineral).toBeDefined();
  const { controller, ...buildings } = positionsOf(data.buildings);
  const mineral = LETTERS.includes(data.mineral?.mineralType) ? at(data.mineral) : undefined;
  return {
    terrain: digitsOf(data.terrain),
    controller: controller[0],
    sources: data.sources,
    mineral,
    buildings,
  };
}

/** admon84/screeps-room-planner refuses a file for any key of these two that it does not know. */
function inRoomPlanner({ rcl, buildings, roomFeatures }) {
  const known = [...Object.keys(PLAN.buildings), "controller", "source", ...LETTERS];
  const { wall, swamp, ...objects } = roomFeatures;
  expect(
    [...Object.keys(buildings), ...Object.keys(objects)].filter((key) => !known.includes(key)),
  ).toEqual([]);
  expect(rcl).toBe(8);
  const { controller, source, ...minerals } = objects;
  const structures = { ...positionsOf(buildings), controller: undefined };
  return {
    terrain: digitsOf({ wall, swamp }),
    controller: controller[0],
    sources: source,
    mineral: Object.values(minerals)[0][0],
    buildings: structures,
  };
}

describe.each([
  ["a known mineral", ROOM],
  ["a mineral of no known type", UNTYPED],
])("a room with %s", (_, room) => {
  const { terrain, controller, sources, mineral } = UNTYPED;
  const whole = {
    terrain,
    controller,
    sources,
    mineral,
    buildings: positionsOf(built(PLAN.buildings)),
  };

  test.each([onHostedPage, inRoomPlanner])("opens whole %p", (open) => {
    expect(open(JSON.parse(writePlan(room, PLAN, "tools")))).toEqual(whole);
  });

  test("opens from a link, of which the host gets no part", () => {
    const link = writePlan(room, PLAN, "link");
    expect(link.split("#")[0]).toBe("https://screepers.github.io/screeps-tools/");
    expect(new URL(link).hash).toMatch(/^#\/building-planner\?share=/);
    const share = new URLSearchParams(link.split("?")[1]).get("share");
    expect(onHostedPage(JSON.parse(decompressFromEncodedURIComponent(share)))).toEqual(whole);
  });

  test("reads back as it was", () => {
    expect(readRooms(writePlan(room, PLAN, "tools"))[0].mineral).toEqual(room.mineral);
  });
});

test("the files and links of release 0.1 open", () => {
  const { [ROOM.mineral.mineralType]: mineral, ...features } = TOOLS.roomFeatures;
  const file = {
    ...TOOLS,
    buildings: { ...TOOLS.buildings, controller: [ROOM.controller] },
    roomFeatures: { ...features, mineral },
  };
  const link = `https://screepers.github.io/screeps-tools/?share=${compressToEncodedURIComponent(JSON.stringify(file))}#/building-planner`;
  for (const content of [JSON.stringify(file), link])
    expect(readRooms(content)).toMatchObject([UNTYPED]);
});

test("the link of a room with a road and a rampart on every tile opens", () => {
  const everywhere = ROOM_TILES.map((tile, index) => ({ ...tile, rcl: 1 + (index % 7) }));
  const plan = { buildings: { road: everywhere, rampart: everywhere } };
  const room = { ...ROOM, terrain: ROOM.terrain.replace(/0/g, "2") };
  expect(built(readPlan(writePlan(room, plan, "link")).buildings)).toEqual(plan.buildings);
});

test("a link says that it is cut short wherever it is cut", () => {
  const [link] = linkOf(TOOLS).split("#");
  const start = link.indexOf("share=") + "share=".length;
  // The last character may hold nothing but padding.
  for (let length = start + 1; length < link.length - 1; length++)
    expect(() => readPlan(link.slice(0, length))).toThrow(/link is damaged or cut short/);
});

test("a link that is followed by a long text opens", () => {
  expect(readRooms(linkOf(TOOLS).replace(/#.*/, " word".repeat(20_000)))).toMatchObject([ROOM]);
});
