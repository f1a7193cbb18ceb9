/* global Game, Memory */
// Finished bases whose spawns and extensions real creeps fill.
const assert = require("node:assert/strict");
const { fillRoute, packPlan, planRoom } = require("../../dist/screeps-bastion.js");
const fixtures = require("../fixtures/rooms.json");
const { addCreepFor, addFinishedBase } = require("./finished-bases");
const { bundles, startServer } = require("./harness");

const ROOMS = fixtures.filter(({ sources }) => sources.length === 2);
const LARGE = { carry: 32, move: 16 };
const MOST_TICKS = 400;

/** The bot's loop. It notes what `fill` answered. */
function loop() {
  const { getBase, tendRooms } = require("screeps-bastion");
  tendRooms({ sitesPerRoom: 0 });
  Memory.answers = [];
  for (const creep of Object.values(Game.creeps)) {
    if (creep.name.startsWith("filler")) Memory.answers.push(getBase(creep.room.name).fill(creep));
  }
}

class FilledBases {
  /** `t` stops the server in its `after`. */
  static async start(t, { rooms = ROOMS.slice(0, 1), level = 8, main = loop } = {}) {
    const plans = Object.fromEntries(rooms.map((room) => [room.name, planRoom(room)]));
    const server = await startServer({ rooms });
    t.after(() => server.stop());
    const modules = { main: `module.exports.loop = ${main}`, ...bundles("screeps-bastion") };
    const bot = await server.addBot({ room: rooms[0].name, level, modules, cpu: 300 });
    const records = rooms.map(({ name }) => [name, { plan: packPlan(plans[name]) }]);
    await bot.setMemory({ bastion: { version: 1, rooms: Object.fromEntries(records) } });
    for (const { name } of rooms) await addFinishedBase(server, bot, name, plans[name], level);
    return Object.assign(new FilledBases(), {
      server,
      bot,
      rooms,
      level,
      plans,
      name: rooms[0].name,
      plan: plans[rooms[0].name],
    });
  }

  addCreep(...args) {
    return addCreepFor(this.server, this.bot, ...args);
  }

  /** The sum of `ticksByRoom`, in which every room must be filled. */
  async ticksToFill(options) {
    const ticks = await this.ticksByRoom(options);
    const unfilled = this.rooms.map(({ name }) => name).filter((name) => !(name in ticks));
    assert.deepEqual(unfilled, [], `still empty: ${unfilled}`);
    return Object.values(ticks).reduce((sum, each) => sum + each);
  }

  /** Empties the `types`, and gives the ticks that new fillers take in each room that they do fill. */
  async ticksByRoom({
    types = ["spawn", "extension"],
    body = LARGE,
    count = 1,
    step = () => this.server.tick(),
  } = {}) {
    const { server, bot, rooms, level } = this;
    await server.updateObjects({ type: { $in: types } }, { store: { energy: 0 } });
    for (const room of rooms) {
      const route = fillRoute(room, this.plans[room.name], { rcl: level });
      const tiles = [...new Map(route.map(({ x, y }) => [`${x} ${y}`, { x, y }])).values()];
      for (let index = 0; index < count; index++)
        await this.addCreep(
          `filler ${room.name}${"+".repeat(index)}`,
          room.name,
          tiles[index],
          body,
        );
    }
    const ticks = {};
    for (let tick = 1; tick < MOST_TICKS && Object.keys(ticks).length < rooms.length; tick++) {
      await step(tick);
      assert.deepEqual(bot.errors, []);
      const stores = await server.findObjects({ type: { $in: types } });
      const empty = stores.filter(
        ({ store, storeCapacityResource }) => store.energy < storeCapacityResource.energy,
      );
      for (const { name } of rooms)
        if (!empty.some(({ room }) => room === name)) ticks[name] ??= tick;
    }
    await server.tick();
    this.lastAnswers = (await bot.getMemory()).answers;
    await server.removeObjects({ name: { $regex: "^filler" } });
    return ticks;
  }

  /** Calls `read(base, room)` in the sandbox, after `tendRooms`. */
  read(read) {
    const job = `(name) => {
      const { getBase, tendRooms } = require("screeps-bastion");
      tendRooms({ sitesPerRoom: 3, cpu: 200 });
      return (${read})(getBase(name), Game.rooms[name]);
    }`;
    return this.bot.run(job, this.name);
  }
}

module.exports = { FilledBases, ROOMS };
