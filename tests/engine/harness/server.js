const { deflateSync } = require("node:zlib");
const constants = require("@screeps/common/lib/constants");
const { Bot } = require("./bot");
const { EngineProcess } = require("./engine-process");

/** The engine looks these two up by id. */
const SYSTEM_USERS = [
  { _id: "2", username: "Invader", cpu: 0, active: 0 },
  { _id: "3", username: "Source Keeper", cpu: 0, active: 0 },
];

const OWNERLESS = ["road", "container", "constructedWall"];
/** What the engine needs of any structure. Nothing with these decays during a test. */
const BUILT = {
  hits: 5000,
  hitsMax: 5000,
  store: { energy: 0 },
  storeCapacityResource: { energy: 50 },
  nextDecayTime: 1_000_000,
};

function naturalObjects({ controller, sources = [], mineral }) {
  const energy = constants.SOURCE_ENERGY_CAPACITY;
  return [
    controller && { type: "controller", level: 0, ...controller },
    ...sources.map((source) => ({ type: "source", energy, energyCapacity: energy, ...source })),
    mineral && { type: "mineral", density: 1, mineralAmount: 10_000, ...mineral },
  ].filter(Boolean);
}

/** The official engine, without its web backend. Time passes only in `tick`. */
class Server {
  #engine;

  /**
   * `rooms` have the shape of the fixtures, and all must be given now: the engine reads terrain
   * once. `runnerFlags` are Node options for the process that runs the bots.
   */
  static async start({ rooms, runnerFlags = [] }) {
    const server = new Server();
    server.#engine = new EngineProcess(runnerFlags);
    try {
      await server.#engine.call("connect");
      await server.#createWorld(rooms);
      await server.#engine.call("start");
    } catch (error) {
      await server.stop();
      throw error;
    }
    return server;
  }

  /**
   * A new player who owns `room` at `level`, with a spawn if `spawn` gives a position.
   * `modules` and `cpu` are as for `bot.upload` and `bot.setCpu`.
   */
  async addBot({ room, modules = {}, level = 1, spawn, cpu }) {
    const bot = await this.addPlayer(room, modules, cpu);
    await this.giveRoom(bot, { room, level, spawn });
    return bot;
  }

  /** A new player who owns nothing yet. */
  async addPlayer(username, modules, cpu = 100) {
    const { _id: id } = await this.db("users", "insert", { username, gcl: 1, active: 10_000 });
    const bot = new Bot(id, this, this.#engine);
    await this.#engine.call("watchConsole", id);
    await this.db("users.code", "insert", { user: id, branch: "default", activeWorld: true });
    await bot.setMemory({});
    await bot.setCpu({ limit: cpu });
    await bot.upload(modules);
    return bot;
  }

  /** Makes `bot` the owner of `room`, as `addBot` does with its first. */
  async giveRoom(bot, { room, level = 1, spawn }) {
    await this.updateObjects({ room, type: "controller" }, { user: bot.id });
    await this.setLevel(room, level);
    if (spawn) await this.#addSpawn({ room, user: bot.id, x: spawn.x, y: spawn.y });
  }

  async tick(count = 1) {
    for (let done = 0; done < count; done++) await this.#engine.call("tick");
  }

  /** Sets the clock forward, and runs nothing. */
  async skipTicks(count) {
    const time = await this.#engine.call("getEnv", "GAMETIME", "");
    await this.#engine.call("setEnv", "GAMETIME", "", time + count);
  }

  async setLevel(room, level) {
    const fields = { level, progress: 0, downgradeTime: null };
    await this.updateObjects({ room, type: "controller" }, fields);
    await this.#engine.call("driver", "activateRoom", room);
  }

  /** Room objects as the engine stores them, by a MongoDB-style query such as `{room, type}`. */
  findObjects(query) {
    return this.db("rooms.objects", "find", query);
  }

  addObject(object) {
    return this.db("rooms.objects", "insert", object);
  }

  /** Adds structures, given as lists of positions by type. Those that can have an owner get `user`. */
  async addStructures(room, byType, user) {
    for (const [type, list] of Object.entries(byType)) {
      for (const { x, y, ...fields } of list) {
        const place = { room, x, y, ...(!OWNERLESS.includes(type) && { user }), ...fields };
        if (type === "spawn") await this.#addSpawn(place);
        else await this.addObject({ type, ...BUILT, ...place });
      }
    }
  }

  /** A player without code, who only owns things. */
  async addStranger() {
    return (await this.db("users", "insert", { username: "Stranger", cpu: 0, active: 0 }))._id;
  }

  updateObjects(query, fields) {
    return this.db("rooms.objects", "update", query, { $set: fields });
  }

  removeObjects(query) {
    return this.db("rooms.objects", "removeWhere", query);
  }

  /** Any method of any collection in the engine's database. */
  db(collection, method, ...args) {
    return this.#engine.call("db", collection, method, ...args);
  }

  stop() {
    return this.#engine.stop();
  }

  async #createWorld(rooms) {
    await this.#engine.call("clear");
    await this.#engine.call("setEnv", "GAMETIME", "", 1);
    await this.db("users", "insert", SYSTEM_USERS);
    for (const room of rooms) {
      await this.db("rooms", "insert", { _id: room.name, status: "normal" });
      for (const object of naturalObjects(room))
        await this.addObject({ room: room.name, ...object });
    }
    const terrains = rooms.map(({ name, terrain }) => ({ room: name, terrain }));
    await this.db("rooms.terrain", "insert", terrains);
    const packed = deflateSync(JSON.stringify(terrains)).toString("base64");
    await this.#engine.call("setEnv", "TERRAIN_DATA", "", packed);
    await this.#engine.call("driver", "updateAccessibleRoomsList");
    await this.#engine.call("driver", "updateRoomStatusData");
  }

  async #addSpawn(place) {
    const others = await this.findObjects({ type: "spawn", user: place.user });
    return this.addObject({
      ...place,
      type: "spawn",
      name: `Spawn${others.length + 1}`,
      hits: constants.SPAWN_HITS,
      hitsMax: constants.SPAWN_HITS,
      store: { energy: constants.SPAWN_ENERGY_START },
      storeCapacityResource: { energy: constants.SPAWN_ENERGY_CAPACITY },
    });
  }
}

module.exports = { Server };
