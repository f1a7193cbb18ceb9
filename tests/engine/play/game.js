// One room, played by the bot of examples/colony at the game's real costs.
const fs = require("node:fs");
const path = require("node:path");
const { CONSTRUCTION_COST, CONTROLLER_LEVELS } = require("@screeps/common/lib/constants");
const { packPlan } = require("../../../dist/screeps-bastion.js");
const { bundles, startServer } = require("../harness");

const BOT = path.join(__dirname, "../../../examples/colony");
const CPU_LIMIT = 20;

/** Runs the bot's loop, and adds up its CPU in Memory. */
const MAIN = `const { loop } = require("colony");
module.exports.loop = () => {
  loop();
  Memory.cpu = (Memory.cpu || 0) + Game.cpu.getUsed();
};`;

function botModules() {
  const read = (name) => fs.readFileSync(path.join(BOT, name), "utf8");
  const files = fs.readdirSync(BOT).filter((name) => name.endsWith(".js"));
  const { main, ...others } = Object.fromEntries(
    files.map((name) => [path.basename(name, ".js"), read(name)]),
  );
  return { ...others, ...bundles("screeps-bastion"), colony: main, main: MAIN };
}

/** Empty rooms on the four sides of one that lies to the south-east, for the scout to visit. */
function neighborsOf({ name }) {
  const [x, y] = name.match(/\d+/g).map(Number);
  const names = [`E${x - 1}S${y}`, `E${x + 1}S${y}`, `E${x}S${y - 1}`, `E${x}S${y + 1}`];
  return names.map((each) => ({ name: each, terrain: "0".repeat(2500) }));
}

class ColonyGame {
  tick = 0;

  /** The player has the plan's first spawn, and nothing else. */
  static async start(room, plan) {
    const server = await startServer({ rooms: [room, ...neighborsOf(room)] });
    const [spawn] = plan.buildings.spawn;
    const modules = botModules();
    const bot = await server.addBot({ room: room.name, spawn, modules, cpu: CPU_LIMIT });
    await bot.setMemory({
      bastion: { version: 1, rooms: { [room.name]: { plan: packPlan(plan) } } },
    });
    return Object.assign(new ColonyGame(), { server, bot, room });
  }

  /** Plays some ticks, and gives the state of the room. Throws the bot's first error. */
  async play(ticks) {
    await this.server.tick(ticks);
    this.tick += ticks;
    if (this.bot.errors.length > 0) throw new Error(this.bot.errors[0]);
    const objects = await this.server.findObjects({ room: this.room.name });
    const { level, progress } = objects.find(({ type }) => type === "controller");
    const structures = objects.filter(({ type }) => type in CONSTRUCTION_COST);
    const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
    const passed = Object.values(CONTROLLER_LEVELS).slice(0, level - 1);
    return {
      tick: this.tick,
      level,
      upgraded: sum(passed, Number) + (progress ?? 0),
      stored: sum(objects, (each) => (each.type === "energy" ? each : each.store)?.energy ?? 0),
      creeps: objects.filter(({ type }) => type === "creep").length,
      cpu: ((await this.bot.getMemory()).cpu ?? 0) / this.tick,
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

module.exports = { ColonyGame };
