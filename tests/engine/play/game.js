// One room, played by the bot of examples/colony at the game's real costs.
const fs = require("node:fs");
const path = require("node:path");
const { CONSTRUCTION_COST } = require("@screeps/common/lib/constants");
const { getRoomNameFromXY, roomNameToXY } = require("@screeps/common");
const { packPlan } = require("../../../dist/screeps-bastion.js");
const { addBuildings } = require("../finished-bases");
const { bundles, startServer } = require("../harness");

const BOT = path.join(__dirname, "../../../examples/colony");
const CPU_LIMIT = 20;

const MAIN = `const { meter } = require("meter");
const { loop } = require("colony");
module.exports.loop = () => meter(loop);`;

const textOf = (...names) => fs.readFileSync(path.resolve(__dirname, ...names), "utf8");

function botModules() {
  const files = fs.readdirSync(BOT).filter((name) => name.endsWith(".js"));
  const { main, ...others } = Object.fromEntries(
    files.map((name) => [path.basename(name, ".js"), textOf(BOT, name)]),
  );
  return { ...others, ...bundles("screeps-bastion"), colony: main, meter: textOf("meter.js") };
}

/** Empty rooms on the four sides of one, for the scout to visit. */
function neighborsOf({ name }) {
  const [x, y] = roomNameToXY(name);
  const names = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ].map(([dx, dy]) => getRoomNameFromXY(x + dx, y + dy));
  return names.map((each) => ({ name: each, terrain: "0".repeat(2500) }));
}

class ColonyGame {
  tick = 0;

  /** The player has the plan's first spawn, and nothing else. `modules` are uploaded over the bot's. */
  static async start(room, plan, { modules, neighbors = neighborsOf(room) } = {}) {
    const server = await startServer({ rooms: [room, ...neighbors] });
    const bot = await server.addBot({
      room: room.name,
      spawn: plan.buildings.spawn[0],
      modules: { ...botModules(), main: MAIN, ...modules },
      cpu: CPU_LIMIT,
    });
    await bot.setMemory({
      bastion: { version: 1, rooms: { [room.name]: { plan: packPlan(plan) } } },
    });
    return Object.assign(new ColonyGame(), { server, bot, room });
  }

  /** Adds all the rest of the plan at level 8, with full extensions and a rich storage. */
  async finishBase({ buildings }, barrierHits = 10_000_000) {
    const { server, bot, room } = this;
    await addBuildings(server, bot, room.name, { ...buildings, spawn: buildings.spawn.slice(1) });
    await server.updateObjects({ type: "extension" }, { store: { energy: 200 } });
    await server.updateObjects({ type: "storage" }, { store: { energy: 500_000 } });
    const barriers = { type: { $in: ["rampart", "constructedWall"] } };
    await server.updateObjects(barriers, { hits: barrierHits, hitsMax: 300_000_000 });
  }

  async changeMemory(change) {
    const memory = await this.bot.getMemory();
    change(memory);
    await this.bot.setMemory(memory);
  }

  /** Plays some ticks, and gives the state of the room. Throws the bot's first error. */
  async play(ticks) {
    await this.server.tick(ticks);
    this.tick += ticks;
    if (this.bot.errors.length > 0) throw new Error(this.bot.errors[0]);
    const objects = await this.server.findObjects({ room: this.room.name });
    const { level } = objects.find(({ type }) => type === "controller");
    const structures = objects.filter(({ type }) => type in CONSTRUCTION_COST);
    const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
    const { totals } = await this.bot.getMemory();
    return {
      tick: this.tick,
      level,
      totals,
      upgraded: totals.upgraded ?? 0,
      stored: sum(objects, (each) => (each.type === "energy" ? each : each.store)?.energy ?? 0),
      creeps: objects.filter(({ type }) => type === "creep").length,
      cpu: totals.cpu / this.tick,
      buildings: Object.groupBy(
        structures.map(({ type, x, y }) => ({ type, x, y })),
        ({ type }) => type,
      ),
    };
  }

  stop() {
    return this.server.stop();
  }
}

module.exports = { ColonyGame, textOf };
