/* global Game, MOVE, FIND_MY_SPAWNS, FIND_MY_CREEPS */
// Real creeps run bases through `getBase`.
const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const { tileInTheWay } = require("../js/support/in-the-way");
const { FilledBases, ROOMS } = require("./filled-bases");
const { fillNearest } = require("./finished-bases");

describe("fill", { timeout: 900_000 }, () => {
  it("is quicker than going to the nearest, and goes round an idle creep on the route", async (t) => {
    const colony = await FilledBases.start(t, { rooms: ROOMS.slice(0, 3) });
    const nearest = { step: () => colony.bot.run(fillNearest) };
    const [usual, free] = [await colony.ticksToFill(nearest), await colony.ticksToFill()];
    assert.deepEqual(colony.lastAnswers, [false, false, false]);
    for (const room of colony.rooms) {
      await colony.addCreep(
        `idle ${room.name}`,
        room.name,
        tileInTheWay(room, colony.plans[room.name]),
        {
          move: 1,
        },
      );
    }
    const crowded = await colony.ticksToFill();
    t.diagnostic(JSON.stringify({ usual, free, crowded }));
    assert.ok(free < 0.8 * usual && crowded < 1.5 * free);
  });

  it("shares the work among fillers, fills towers, and goes on through resets", async (t) => {
    const colony = await FilledBases.start(t);
    const types = ["spawn", "extension", "tower"];
    const alone = await colony.ticksToFill({ types });
    const together = await colony.ticksToFill({ types, count: 2 });
    const step = async (tick) => [
      tick % 40 === 0 && (await colony.bot.resetGlobal()),
      await colony.server.tick(),
    ];
    const withResets = await colony.ticksToFill({ types, step });
    t.diagnostic(JSON.stringify({ alone, together, withResets }));
    assert.ok(together < 0.7 * alone && withResets < 1.5 * alone);
  });

  it("works from containers before there is a storage", async (t) => {
    const colony = await FilledBases.start(t, { level: 3 });
    const [miner] = colony.plan.spots.miners;
    await colony.server.updateObjects({ type: "container", ...miner }, { store: { energy: 2000 } });
    await colony.ticksToFill({ body: { carry: 6, move: 6 } });
    assert.deepEqual(colony.lastAnswers, [false]);
  });
});

describe("getBase", { timeout: 300_000 }, () => {
  const offeredEnergy = (base, room) => {
    const { energyStructures } = base.spawnOptions(room.find(FIND_MY_SPAWNS)[0]);
    const energy = energyStructures.reduce((sum, { store }) => sum + store.energy, 0);
    return [energy, room.energyAvailable, energyStructures.every((each) => each.isActive())];
  };

  it("hides no energy, off the plan or after a downgrade, and its spawn options work", async (t) => {
    const colony = await FilledBases.start(t);
    const { server, bot, plan, name } = colony;
    const [{ x, y }] = plan.buildings.extension;
    await server.updateObjects({ type: "extension" }, { store: { energy: 100 } });
    await server.updateObjects({ type: "extension", x, y }, plan.buildings.road.at(-1));
    assert.deepEqual(await colony.read(offeredEnergy), [6900, 6900, true]);
    await server.setLevel(name, 7);
    await server.tick(2);
    assert.deepEqual(await colony.read(offeredEnergy), [5600, 5600, true]);
    await colony.read((base, room) => {
      const spawn = room.find(FIND_MY_SPAWNS).find((each) => each.isActive());
      spawn.spawnCreep([MOVE], "new", base.spawnOptions(spawn));
    });
    await server.tick(4);
    assert.equal(await bot.run(() => Game.creeps.new.spawning), false);
  });

  it("gives roles, spots and costs as the game's objects", async (t) => {
    const colony = await FilledBases.start(t);
    const found = await colony.read(
      ({ links, containers, spots, parking, boostSpots, costMatrix }, room) => {
        const [creep] = room.find(FIND_MY_CREEPS);
        const path = room.findPath(creep.pos, room.storage.pos, {
          range: 1,
          costCallback: () => costMatrix,
        });
        return {
          isHubLinked: spots.hub.isNearTo(links.hub),
          miners: spots.miners.map(
            (spot, index) =>
              spot.isEqualTo(containers.sources[index]) && spot.isNearTo(links.sources[index]),
          ),
          isLinkForUpgraders: spots.upgraders[0].isNearTo(links.controller),
          isParkingFree:
            parking.length > 0 && parking.every((tile) => tile.lookFor("structure").length === 0),
          isBoostedBesideLab: boostSpots[0].spot.isNearTo(boostSpots[0].lab),
          costs: [room.storage.pos, spots.hub].map(({ x, y }) => costMatrix.get(x, y)),
          hasPath: Array.isArray(path),
        };
      },
    );
    assert.deepEqual(found, {
      isHubLinked: true,
      miners: [true, true],
      isLinkForUpgraders: true,
      isParkingFree: true,
      isBoostedBesideLab: true,
      costs: [255, 20],
      hasPath: true,
    });
  });
});
