// Compiles the C++ into js/wasm. With --simd-only it skips the legacy flavour and marks the result
// as stale, so that a half-refreshed folder cannot pass `npm run check:wasm`.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { configureAndBuild } from "./lib/cmake";
import { writeFacts } from "./lib/facts";
import { fromRoot, listFiles, writeAtomically } from "./lib/files";
import { type Environment, main, run } from "./lib/process";
import { emscriptenEnvironment, emscriptenSetting } from "./lib/toolchain";
import { type Flavour, FLAVOURS, hashSources, SOURCES_STAMP, WASM_FOLDER } from "./lib/wasm";

/** Embind's typings name this type (see bindings/block.hpp), but cannot declare it. */
const BLOCK_TYPE = `
/** The address of a block of elements in the module's memory. */
export type Block<Element extends string> = number & { readonly element: Element };
`;

/** Rewrites a module in the encoding that Node 10 reads, and returns the new file. */
function lowerToMvp(wasm: string, env: Environment): string {
  const wasmOpt = path.join(emscriptenSetting("BINARYEN_ROOT", env), "bin", "wasm-opt");
  const lowered = `${wasm}.mvp`;
  run(wasmOpt, ["--mvp-features", "--quiet", wasm, "-o", lowered], { env });
  return lowered;
}

function publish(from: string, to: string, ending = ""): void {
  const content = Buffer.concat([fs.readFileSync(fromRoot(from)), Buffer.from(ending)]);
  writeAtomically(`${WASM_FOLDER}/${to}`, content);
}

async function buildFlavour(flavour: Flavour, env: Environment): Promise<void> {
  const folder = `build/wasm-${flavour}`;
  const simd = flavour === "simd";
  configureAndBuild({
    folder,
    variables: { CMAKE_BUILD_TYPE: "Release", BASTION_SIMD: simd ? "ON" : "OFF" },
    env,
    emscripten: true,
  });

  const modules = listFiles(`${folder}/wasm`).filter((file) => file.endsWith(".wasm"));
  if (modules.length === 0) throw new Error(`The build left no module in ${folder}/wasm.`);
  for (const built of modules) {
    const name = path.basename(built, ".wasm");
    const wasm = simd ? built : lowerToMvp(built, env);
    publish(wasm, `${flavour}/${name}.wasm`);
    publish(`${folder}/wasm/${name}.js`, `${flavour}/${name}.js`);
    if (simd) publish(`${folder}/wasm/${name}.d.ts`, `${name}.d.ts`, BLOCK_TYPE);
    console.log(
      `${WASM_FOLDER}/${flavour}/${name}.wasm: ${fs.statSync(fromRoot(wasm)).size} bytes`,
    );
  }
  if (simd) await writeFacts(`${folder}/facts.js`);
}

main(async () => {
  const { values } = parseArgs({ options: { "simd-only": { type: "boolean" } } });
  const env = emscriptenEnvironment();
  // Taken first: a source that is edited during the build must leave the result stale.
  const hash = hashSources();
  writeAtomically(SOURCES_STAMP, "stale\n");
  if (values["simd-only"]) {
    await buildFlavour("simd", env);
    return;
  }
  for (const flavour of FLAVOURS) await buildFlavour(flavour, env);
  writeAtomically(SOURCES_STAMP, `${hash}\n`);
});
