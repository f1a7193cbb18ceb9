// The official storage, in the engine's own process. Over its socket, most of a tick would go into
// writing and parsing the bots' code and the rooms as JSON.
const { EventEmitter } = require("node:events");
const net = require("node:net");
const { mock } = require("node:test");
const q = require("q");
const rpc = require("@screeps/common/lib/rpc");

/** What a trip through JSON gives, but with the strings shared. */
function copyOf(value) {
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value !== "object" || value === null) return value;
  if (value.toJSON) return value.toJSON();
  if (Array.isArray(value)) return value.map((item) => copyOf(item) ?? null);
  const copy = {};
  for (const key of Object.keys(value))
    if (value[key] !== undefined) copy[key] = copyOf(value[key]);
  return copy;
}

let methods;

/** Takes the place of the storage's client, which must happen before `@screeps/common` loads. */
rpc.RpcClient = class {
  request(method, ...args) {
    return q.Promise((resolve, reject) =>
      methods[method](...copyOf(args), (error, result) =>
        error ? reject(error) : resolve(copyOf(result)),
      ),
    );
  }

  subscribe(channel, listener) {
    methods.subscribe(channel, ({ data }) => listener(data));
  }
};

async function openStorage() {
  const { configManager, storage } = require("@screeps/common");
  require("@screeps/storage");
  methods = {
    ...require("@screeps/storage/lib/db"),
    ...require("@screeps/storage/lib/queue"),
    ...require("@screeps/storage/lib/pubsub").create().methods,
  };
  configManager.config.storage.dbOptions.autosave = false;
  await configManager.config.storage.loadDb();
  const connect = mock.method(net, "connect", () => new EventEmitter());
  await storage._connect();
  connect.mock.restore();
}

module.exports = { openStorage };
