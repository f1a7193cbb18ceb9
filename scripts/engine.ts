// Installs the official engine and runs against it: `engine.ts [test files]`, or
// `engine.ts --bench|--play [arguments]`.
import fs from "node:fs";
import path from "node:path";
import { fromRoot, writeAtomically } from "./lib/files";
import { hashFiles, stampMatches } from "./lib/hash";
import { type Environment, main, outputOf, run } from "./lib/process";
import { engineEnvironment, installNode } from "./lib/toolchain";

const FOLDER = "tests/engine";
const STAMP = `${FOLDER}/node_modules/.installed`;
const PROGRAMS = new Map([
  ["--bench", "bench.js"],
  ["--play", "play/main.js"],
]);
const NODES_TEST = "nodes.test.js";
/** What older private servers run on, and the versions in use today. */
const NODES = [10, 12, 20, 22, 24];

function installEngine(env: Environment): void {
  // Native addons fit one version of Node's ABI.
  const abi = outputOf("node", ["--print", "process.versions.modules"], { env });
  const wanted = `${abi} ${hashFiles([`${FOLDER}/package.json`, `${FOLDER}/package-lock.json`])}`;
  if (stampMatches(STAMP, wanted)) return;
  run("npm", ["ci"], { cwd: fromRoot(FOLDER), env });
  writeAtomically(STAMP, wanted);
}

function allTests(): string[] {
  const names = fs.readdirSync(fromRoot(FOLDER)).filter((name) => name.endsWith(".test.js"));
  if (names.length === 0) throw new Error(`${FOLDER} has no tests.`);
  return names.map((name) => `${FOLDER}/${name}`);
}

/** The programs for NODES_TEST, as a list like PATH. */
function testNodes(): string {
  const alternative = `Set TEST_NODES to the programs of Node ${NODES.join(", ")}, as in PATH.`;
  const programOf = (version: number) => path.join(installNode(version, alternative), "bin/node");
  return process.env.TEST_NODES ?? NODES.map(programOf).join(path.delimiter);
}

main(() => {
  const args = process.argv.slice(2);
  const env = engineEnvironment();
  installEngine(env);
  const program = PROGRAMS.get(args[0]);
  if (program) {
    run("node", [`${FOLDER}/${program}`, ...args.slice(1)], { env });
  } else {
    const files = args.length > 0 ? args : allTests();
    const extra = files.some((file) => file.endsWith(NODES_TEST)) && { TEST_NODES: testNodes() };
    run("node", ["--test", "--test-concurrency=1", ...files], { env: { ...env, ...extra } });
  }
});
