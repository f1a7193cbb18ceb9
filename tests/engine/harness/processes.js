const { fork } = require("node:child_process");
const { EventEmitter, once } = require("node:events");
const fs = require("node:fs");
const net = require("node:net");
const os = require("node:os");
const path = require("node:path");

const LOOPBACK = "127.0.0.1";

async function findFreePort() {
  const listener = net.createServer().listen(0, LOOPBACK);
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** The processes of one server. Emits "console" for whatever a watched bot prints or throws. */
class Processes extends EventEmitter {
  #folder = fs.mkdtempSync(path.join(os.tmpdir(), "bastion-engine-"));
  #children = new Set();
  #crash = Promise.withResolvers();
  #replies = new Map();
  #nextId = 0;
  #env;
  #backend;

  /** Starts the storage and connects the backend to it. */
  async start() {
    this.#crash.promise.catch(() => {}); // Reported by whichever call comes next.
    this.#env = {
      ...process.env,
      STORAGE_HOST: LOOPBACK,
      STORAGE_PORT: String(await findFreePort()),
      DB_PATH: path.join(this.#folder, "db.json"),
      MODFILE: path.join(this.#folder, "mods.json"),
      DRIVER_MODULE: "@screeps/driver",
      RUNNER_THREADS: "1",
    };
    fs.writeFileSync(this.#env.MODFILE, "{}");
    fs.copyFileSync(require.resolve("@screeps/storage/db.original.json"), this.#env.DB_PATH);

    const storage = this.launch("@screeps/storage/bin/start.js");
    await this.#unlessCrashed(
      new Promise((resolve) => {
        storage.on("message", (message) => message === "storageLaunched" && resolve());
      }),
    );
    this.#backend = this.launch("./backend.js");
    this.#backend.on("message", (message) => this.#receive(message));
    await this.call("connect");
  }

  launch(script, nodeFlags = []) {
    const child = fork(require.resolve(script), {
      env: this.#env,
      // isolated-vm cannot create isolates in a process started from Node's snapshot.
      execArgv: ["--no-node-snapshot", "--require", require.resolve("./preload.js"), ...nodeFlags],
      silent: true,
    });
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => (output += text));
    child.on("error", this.#crash.reject);
    child.on("close", (code, signal) => {
      this.#children.delete(child);
      this.#crash.reject(new Error(`${script} ended with ${code ?? signal}:\n${output}`));
    });
    this.#children.add(child);
    return child;
  }

  /** Runs one of the commands in backend.js. */
  call(command, ...args) {
    const id = this.#nextId++;
    const reply = Promise.withResolvers();
    this.#replies.set(id, reply);
    this.#backend.send({ id, command, args });
    return this.#unlessCrashed(reply.promise);
  }

  async stop() {
    const closed = [...this.#children].map((child) => once(child, "close"));
    for (const child of this.#children) child.kill("SIGKILL");
    await Promise.all(closed);
    fs.rmSync(this.#folder, { recursive: true, force: true });
  }

  #receive(message) {
    if (message.console) {
      this.emit("console", message.console);
      return;
    }
    const reply = this.#replies.get(message.id);
    this.#replies.delete(message.id);
    if (message.error) reply.reject(new Error(message.error));
    else reply.resolve(message.value);
  }

  #unlessCrashed(promise) {
    return Promise.race([promise, this.#crash.promise]);
  }
}

module.exports = { Processes };
