// The process of the engine: its storage, runner and processor, and in place of its main loop a
// `tick` that advances the game only when asked. The engine's modules are singletons that never stop.
const { openStorage } = require("./storage");
const { storage } = require("@screeps/common");
const driver = require("@screeps/driver");

const queues = {};

async function drain(queue, ids) {
  await queue.addMulti(ids);
  await queue.whenAllDone();
}

const commands = {
  async connect() {
    await openStorage();
    await driver.connect("main");
    // Nobody watches the rooms' history.
    driver.history.saveTick = () => {};
    for (const name of ["users", "rooms"]) queues[name] = await driver.queue.create(name, "write");
  },

  /** The runner and the processor read the terrain as they start. */
  start() {
    require("@screeps/engine/dist/runner");
    require("@screeps/engine/dist/processor");
  },

  async clear() {
    for (const collection of Object.values(storage.db)) await collection.clear();
    await storage.env.del(storage.env.keys.ACTIVE_ROOMS);
  },

  db: (collection, method, ...args) => storage.db[collection][method](...args),
  driver: (method, ...args) => driver[method](...args),
  getEnv: (key, suffix) => storage.env.get(storage.env.keys[key] + suffix),
  setEnv: (key, suffix, value) => storage.env.set(storage.env.keys[key] + suffix, value),

  watchConsole(userId) {
    storage.pubsub.subscribe(`user:${userId}/console`, (event) =>
      process.send({ console: JSON.parse(event) }),
    );
  },

  async tick() {
    await driver.notifyTickStarted();
    const userIds = (await driver.getAllUsers()).map((user) => user._id);
    await drain(queues.users, userIds);
    await drain(queues.rooms, (await driver.getAllRoomsNames()) ?? []);
    await driver.commitDbBulk();
    await require("@screeps/engine/dist/processor/global")();
    await driver.commitDbBulk();
    await driver.notifyRoomsDone(await driver.incrementGameTime());
  },
};

process.on("message", async ({ id, command, args }) => {
  try {
    process.send({ id, value: await commands[command](...args) });
  } catch (error) {
    process.send({ id, error: String(error?.stack ?? error) });
  }
});
process.on("disconnect", () => process.exit());
