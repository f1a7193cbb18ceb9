const { fork } = require("node:child_process");
const { EventEmitter, once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

/** Runs backend.js. Emits "console" for whatever a watched bot prints or throws. */
class EngineProcess extends EventEmitter {
  #folder = fs.mkdtempSync(path.join(os.tmpdir(), "bastion-engine-"));
  #crash = Promise.withResolvers();
  #replies = new Map();
  #nextId = 0;
  #child;
  #closed;

  constructor(nodeFlags) {
    super();
    this.#crash.promise.catch(() => {}); // Reported by whichever call comes next.
    const env = {
      ...process.env,
      STORAGE_PORT: "unused",
      DB_PATH: path.join(this.#folder, "db.json"),
      MODFILE: path.join(this.#folder, "mods.json"),
      DRIVER_MODULE: "@screeps/driver",
      RUNNER_THREADS: "1",
    };
    fs.writeFileSync(env.MODFILE, "{}");
    fs.copyFileSync(require.resolve("@screeps/storage/db.original.json"), env.DB_PATH);

    // isolated-vm cannot create isolates in a process started from Node's snapshot.
    const execArgv = ["--no-node-snapshot", ...nodeFlags];
    this.#child = fork(require.resolve("./backend.js"), { env, execArgv, silent: true });
    let output = "";
    for (const stream of [this.#child.stdout, this.#child.stderr])
      stream.on("data", (text) => (output += text));
    this.#child.on("message", (message) => this.#receive(message));
    this.#child.on("error", this.#crash.reject);
    this.#closed = once(this.#child, "close").then(([code, signal]) =>
      this.#crash.reject(new Error(`The engine ended with ${code ?? signal}:\n${output}`)),
    );
  }

  /** Runs one of the commands in backend.js. */
  call(command, ...args) {
    const id = this.#nextId++;
    const reply = Promise.withResolvers();
    this.#replies.set(id, reply);
    this.#child.send({ id, command, args });
    return Promise.race([reply.promise, this.#crash.promise]);
  }

  async stop() {
    this.#child.kill("SIGKILL");
    await this.#closed;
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
}

module.exports = { EngineProcess };
