/* global Game, FIND_MY_SPAWNS, MOVE, RESOURCE_UTRIUM_HYDRIDE */
// The recipes of docs/running.md, word for word, with real creeps.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { it } = require("node:test");
const { runbook, siegeMatrix } = require("../../dist/screeps-bastion.js");
const { examplesOf } = require("../js/docs/run-page");
const { tileInTheWay } = require("../js/support/in-the-way");
const { range } = require("../js/support/tiles");
const { FilledBases } = require("./filled-bases");
const { addCreepFor } = require("./finished-bases");

const RECIPES = examplesOf(fs.readFileSync(require.resolve("../../docs/running.md"), "utf8"));

/** A finished base whose bot calls `use(recipes)` in each tick, with the recipes' functions by name. */
async function baseThat(t, use) {
  const names = RECIPES.flatMap((code) => code.match(/(?<=^function )\w+/gm) ?? []);
  const main = `(() => {
    ${RECIPES.join("\n")}
    return () => {
      require("screeps-bastion").tendRooms();
      (${use})({ ${names} });
    };
  })()`;
  const base = await FilledBases.start(t, { main });
  const find = async (query) => (await base.server.findObjects(query))[0];
  return Object.assign(base, {
    find,
    book: runbook(base.rooms[0], base.plan),
    async tickUntil(query, isDone) {
      for (let tick = 0; !isDone(await find(query)); tick++) {
        assert.ok(
          tick < 200,
          `${JSON.stringify(query)} is still ${JSON.stringify(await find(query))}`,
        );
        await base.server.tick();
        assert.deepEqual(base.bot.errors, []);
      }
    },
  });
}

it("the filler fills a tower, and then parks", async (t) => {
  const base = await baseThat(t, ({ runFiller }) => Game.creeps.new && runFiller(Game.creeps.new));
  await base.server.updateObjects({ type: "extension" }, { store: { energy: 200 } });
  const [{ x, y }] = base.plan.buildings.tower;
  await base.server.updateObjects({ type: "tower", x, y }, { store: { energy: 0 } });
  await base.addCreep("new", base.name, base.book.parking[1], { carry: 20, move: 10 });
  await base.tickUntil({ type: "tower", x, y }, ({ store }) => store.energy === 1000);
  await base.tickUntil({ name: "new" }, (creep) => range(creep, base.book.parking[0]) === 0);
});

it("a creep is spawned, and leaves in the best direction", async (t) => {
  const base = await baseThat(t, ({ spawnCreep }) =>
    spawnCreep(Object.values(Game.rooms)[0].find(FIND_MY_SPAWNS)[0], [MOVE], "new"),
  );
  await base.tickUntil({ name: "new" }, (creep) => creep && !creep.spawning);
  const creep = await base.find({ name: "new" });
  assert.ok(await base.find({ type: "road", x: creep.x, y: creep.y }));
});

it("a worker builds what was lost, and then repairs", async (t) => {
  const base = await baseThat(t, ({ work }) => Game.creeps.new && work(Game.creeps.new));
  const barriers = { type: "rampart" };
  await base.server.updateObjects(barriers, { hits: 1e7, hitsMax: 3e8 });
  const { x, y } = tileInTheWay(base.rooms[0], base.plan);
  await base.server.removeObjects({ type: "road", x, y });
  await base.server.updateObjects({ type: "storage" }, { hits: 1000 });
  await base.addCreep(
    "new",
    base.name,
    base.book.parking[0],
    { work: 8, carry: 32, move: 10 },
    1600,
  );
  await base.tickUntil({ type: "road", x, y }, Boolean);
  await base.tickUntil({ type: "storage" }, ({ hits, hitsMax }) => hits === hitsMax);
});

it("the sources' links feed the upgraders' link, and then the hub's", async (t) => {
  const base = await baseThat(t, ({ runLinks }) => runLinks(Object.values(Game.rooms)[0]));
  const { sources, controller, hub } = base.book.links;
  for (const at of sources)
    await base.server.updateObjects({ type: "link", ...at }, { store: { energy: 800 } });
  for (const at of [controller, hub])
    await base.tickUntil({ type: "link", ...at }, ({ store }) => store.energy === 776);
});

it("a creep walks to a lab and is boosted", async (t) => {
  const base = await baseThat(
    t,
    ({ boost }) => Game.creeps.new && boost(Game.creeps.new, RESOURCE_UTRIUM_HYDRIDE),
  );
  await base.server.updateObjects({ type: "lab" }, { mineralType: "UH" });
  await base.addCreep("new", base.name, base.book.parking[0], { attack: 5, move: 5 });
  await base.tickUntil({ name: "new" }, ({ body }) => body[0].boost === "UH");
});

it("a defender gets to an attacker under cover, round a creep in its way, and strikes it", async (t) => {
  const base = await baseThat(t, ({ defend }) => Game.creeps.new && defend(Game.creeps.new, 0));
  const { rooms, plan, book, name, server } = base;
  const [start] = book.parking;
  const [spot] = book.sections
    .flatMap(({ attackSpots }) => attackSpots)
    .sort((a, b) => range(b, start) - range(a, start));
  await addCreepFor(server, { id: await server.addStranger() }, "raider", name, spot, {
    attack: 9,
  });
  await base.addCreep("idle", name, tileInTheWay(rooms[0], plan), { move: 1 });
  await base.addCreep("new", name, start, { attack: 1, move: 1 });
  const costs = siegeMatrix(rooms[0], plan);
  await base.tickUntil({ name: "new" }, (creep) => {
    assert.ok(costs.get(creep.x, creep.y) < 255);
    return range(creep, spot) === 1;
  });
  await base.tickUntil({ name: "raider" }, ({ hits, hitsMax }) => hits < hitsMax);
});
