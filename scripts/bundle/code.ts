import { build, type BuildOptions } from "esbuild";
import { root, writeAtomically } from "../lib/files";
import { embedWasm } from "./embed-wasm";
import type { Bundle } from "./entries";

const BANNER = "/*! screeps-bastion | MIT licence | (c) the screeps-bastion authors */";
const LOCAL_NAME = "bastion";

async function compile(bundle: Bundle, options: BuildOptions) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [bundle.source],
    bundle: true,
    minify: true,
    platform: "neutral",
    target: "es2018",
    banner: { js: BANNER },
    // The glue's AMD branch would send a user's bundler looking for a loader.
    define: { define: "undefined" },
    plugins: [embedWasm(bundle.flavour)],
    logLevel: "silent",
    ...options,
    write: false,
    metafile: true,
  });
  return { code: outputFiles[0].text, names: Object.values(metafile.outputs)[0].exports };
}

/** Writes a bundle as a self-contained ES module and a self-contained CommonJS file. */
export async function writeCode(bundle: Bundle): Promise<void> {
  const esm = await compile(bundle, { format: "esm" });
  // esbuild's own CommonJS output hides the names behind getters. Node and Rollup's commonjs
  // plugin find them only in plain assignments to `exports`.
  const assignments = esm.names.map((name) => `exports.${name}=${LOCAL_NAME}.${name};`);
  const cjs = await compile(bundle, {
    format: "iife",
    globalName: LOCAL_NAME,
    footer: { js: assignments.join("") },
  });
  writeAtomically(`${bundle.stem}.mjs`, esm.code);
  writeAtomically(`${bundle.stem}.js`, cjs.code);
}
