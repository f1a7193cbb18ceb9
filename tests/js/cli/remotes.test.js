const { colonyToSvg, planRemotes, planRoom, rateRoom } = require("screeps-bastion");
const { readWorld } = require("screeps-bastion/formats");
const { worldAround } = require("../support/colony");
const { bastion, expectRefusal, outputOf, write } = require("./process");

const [HOME, keepers, owned, highway, ...others] = worldAround("W5N5", 1);
const WORLD = [
  HOME,
  { ...keepers, controller: undefined, keeperLairs: [{ x: 3, y: 4 }] },
  { ...owned, owner: "Rival" },
  { name: highway.name, terrain: highway.terrain, sources: [] },
  ...others,
];

test("plan --remotes draws the colony, or gives it as data or a table", async () => {
  write("world.json", WORLD);
  const plan = planRoom(HOME, { effort: "quick", world: WORLD, remotes: { parts: 200 } });
  const remotes = planRemotes(HOME, plan, WORLD, { parts: 200 });
  const call = "plan world.json --room W5N5 --remotes --parts 200 --effort quick";
  const read = readWorld(JSON.stringify(WORLD));
  expect(await outputOf(call)).toBe(colonyToSvg(read[0], plan, remotes, read));
  expect(JSON.parse(await outputOf(`${call} --format json`))).toMatchObject({
    buildings: plan.buildings,
    remotes,
  });
  expect(await outputOf(`${call} --format text`)).toContain(
    `${remotes.sources.length} mines, ${remotes.net.toFixed(1)} energy a tick`,
  );
});

test("survey --remotes counts each room's mines", async () => {
  write("world.json", WORLD);
  const rows = (await outputOf("survey world.json --remotes --format jsonl"))
    .trim()
    .split("\n")
    .map(JSON.parse);
  const claimable = WORLD.filter(({ controller }) => controller);
  expect(rows.map(({ rating }) => rating)).toEqual(
    claimable.map((room) => rateRoom(room, { world: WORLD })),
  );
  expect(rows[0].rating).toBeGreaterThan(rateRoom(HOME));
});

test("a server's database gives a world with its keepers and owners", () => {
  const objects = [
    { room: keepers.name, type: "keeperLair", x: 3, y: 4 },
    { room: owned.name, type: "controller", user: "a1", level: 3, ...owned.controller },
  ];
  const terrain = [keepers, owned].map(({ name, terrain: digits }) => ({
    room: name,
    terrain: digits,
  }));
  const collections = [
    { name: "rooms.terrain", data: terrain },
    { name: "rooms.objects", data: objects },
  ];
  expect(readWorld(JSON.stringify({ collections }))).toMatchObject([
    { name: keepers.name, keeperLairs: [{ x: 3, y: 4 }] },
    { name: owned.name, owner: "a1" },
  ]);
});

test.each([
  ["plan room.json --remotes", "needs the rooms around"],
  ["plan room.json --parts 100", "need --remotes"],
  ["plan room.json --remotes --format packed", "the formats are"],
])("%s is refused", async (call, cause) => {
  write("room.json", HOME);
  expectRefusal(await bastion(call), cause);
});
