// Fails when the committed WebAssembly was built from other sources than today's.
import { stampMatches } from "./lib/hash";
import { main } from "./lib/process";
import { hashSources, SOURCES_STAMP, WASM_FOLDER } from "./lib/wasm";

main(() => {
  if (!stampMatches(SOURCES_STAMP, hashSources())) {
    throw new Error(`${WASM_FOLDER} is stale: run \`npm run build:wasm\` and commit the result.`);
  }
  console.log(`${WASM_FOLDER} matches the sources.`);
});
