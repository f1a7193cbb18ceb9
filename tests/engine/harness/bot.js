const fs = require("node:fs");
const { completeSites } = require("./construction");

const FULL_BUCKET = 10_000;
const BOT_MAIN = fs.readFileSync(require.resolve("./bot-main.js"), "utf8");
const IDLE_MAIN = "module.exports.loop = function () {};";

/** A player on a `Server`. */
class Bot {
  /** The lines that the bot has printed. */
  logs = [];
  /** The errors that have ended its ticks, as the game's console shows them. */
  errors = [];
  #server;
  #engine;
  #version = 0;

  constructor(id, server, engine) {
    this.id = id;
    this.#server = server;
    this.#engine = engine;
    engine.on("console", ({ userId, messages, error }) => {
      if (userId !== id) return;
      if (messages) this.logs.push(...messages.log);
      if (error) this.errors.push(error);
    });
  }

  /**
   * Calls `job(...args)` inside the sandbox, in place of the bot's loop for one tick of the whole
   * server. The function travels as text, so it sees the game's globals and none of the test's
   * variables; arguments and result travel as JSON. Rejects with the error that ended the tick.
   */
  async run(job, ...args) {
    await this.setMemory({ ...(await this.getMemory()), harnessJob: { source: `${job}`, args } });
    const earlierErrors = this.errors.length;
    await this.#server.tick();
    const { harnessJob, ...memory } = await this.getMemory();
    await this.setMemory(memory);
    if (harnessJob?.done) return harnessJob.result;
    throw new Error(this.errors[earlierErrors] ?? "The engine did not finish the bot's tick");
  }

  /** Enters an expression in the game's console, and runs the tick that evaluates it. */
  async type(expression) {
    await this.#server.db("users.console", "insert", { user: this.id, expression });
    await this.#server.tick();
  }

  /** Replaces the code, by module name, which causes a global reset. `main` is optional. */
  async upload({ main = IDLE_MAIN, ...modules }) {
    await this.#updateCode({ modules: { ...modules, main: BOT_MAIN, "player-main": main } });
  }

  /** The next tick starts in a new isolate; only Memory survives. */
  async resetGlobal() {
    await this.#updateCode({});
  }

  /** A tick is cut off after `limit + bucket` ms, though not before 30 nor much after 500. */
  async setCpu({ limit, bucket = FULL_BUCKET }) {
    const fields = { cpu: limit, cpuAvailable: bucket };
    await this.#server.db("users", "update", { _id: this.id }, { $set: fields });
  }

  async getMemory() {
    return JSON.parse(await this.#engine.call("getEnv", "MEMORY", this.id));
  }

  async setMemory(memory) {
    await this.#engine.call("setEnv", "MEMORY", this.id, JSON.stringify(memory));
  }

  /** Finishes the bot's construction sites in one tick. */
  completeSites() {
    return completeSites(this.#server, this);
  }

  #updateCode(fields) {
    const change = { $set: { ...fields, timestamp: ++this.#version } };
    return this.#server.db("users.code", "update", { user: this.id }, change);
  }
}

module.exports = { Bot };
