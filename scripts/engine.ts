// Installs the official engine and runs against it: `engine.ts [test files]`, or
// `engine.ts --bench [arguments]`.
import fs from "node:fs";
import { fromRoot, writeAtomically } from "./lib/files";
import { hashFiles, stampMatches } from "./lib/hash";
import { type Environment, main, outputOf, run } from "./lib/process";
import { engineEnvironment } from "./lib/toolchain";

const FOLDER = "tests/engine";
const STAMP = `${FOLDER}/node_modules/.installed`;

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

main(() => {
  const args = process.argv.slice(2);
  const env = engineEnvironment();
  installEngine(env);
  if (args[0] === "--bench") {
    run("node", [`${FOLDER}/bench.js`, ...args.slice(1)], { env });
  } else {
    const files = args.length > 0 ? args : allTests();
    run("node", ["--test", "--test-concurrency=1", ...files], { env });
  }
});
