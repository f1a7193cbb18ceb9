// Runs the built executable as a user would, in a folder of its own.
const { spawn } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { bin } = require("../../../package.json");

const BIN = path.resolve(__dirname, "../../..", bin.bastion);

jest.setTimeout(60_000);

let folder;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "bastion-cli-"));
});
afterEach(() => fs.rmSync(folder, { recursive: true, force: true }));

const pathOf = (name) => path.join(folder, name);
const read = (name) => fs.readFileSync(pathOf(name), "utf8");
const listing = () => fs.readdirSync(folder).sort();

function write(name, content) {
  const isRaw = typeof content === "string" || Buffer.isBuffer(content);
  fs.mkdirSync(path.dirname(pathOf(name)), { recursive: true });
  fs.writeFileSync(pathOf(name), isRaw ? content : JSON.stringify(content));
}

/** `call` is split at spaces. `result` resolves to {status, stdout, stderr}. */
function start(call, { input = "", env, terminal, executable = BIN } = {}) {
  const preload = terminal ? ["--require", require.resolve("./fake-terminal")] : [];
  const child = spawn(process.execPath, [...preload, executable, ...(call.match(/\S+/g) ?? [])], {
    cwd: folder,
    env: { TERM: "xterm", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
  }
  child.stdin.end(input);
  const result = new Promise((resolve) => {
    child.on("close", (status) => resolve({ status, ...output }));
  });
  return { child, result };
}

const bastion = (call, options) => start(call, options).result;

/** The standard output of a call that must succeed. */
async function outputOf(call, options) {
  const result = await bastion(call, options);
  expect(result).toMatchObject({ status: 0, stderr: "" });
  return result.stdout;
}

function expectRefusal({ status, stdout, stderr }, message, expectedStatus = 2) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: expectedStatus, stdout: "" });
}

module.exports = { BIN, bastion, expectRefusal, listing, outputOf, pathOf, read, start, write };
