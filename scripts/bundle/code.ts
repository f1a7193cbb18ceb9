import path from "node:path";
import { build, type BuildOptions } from "esbuild";
import { root, writeAtomically } from "../lib/files";
import { embedWasm } from "./embed-wasm";
import type { Bundle } from "./entries";
import { modulesIn, writeLicences } from "./licences";

export const BANNER = "/*! screeps-bastion | MIT licence | (c) the screeps-bastion authors */";

/** Node prints the line that throws, so even minified code has short ones. */
const MINIFIED: BuildOptions = { minify: true, lineLimit: 200 };

async function compile(bundle: Bundle, options?: BuildOptions) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [bundle.source],
    bundle: true,
    platform: "neutral",
    mainFields: ["module", "main"],
    target: "es2018",
    banner: { js: BANNER },
    // The glue's AMD branch would send a user's bundler looking for a loader.
    define: { define: "undefined" },
    plugins: [embedWasm(bundle.flavour, bundle.alwaysCuts)],
    logLevel: "silent",
    format: "esm",
    ...options,
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0].text, metafile };
}

/**
 * Turns the export list that ends esbuild's output into assignments. Its own CommonJS output hides
 * the names behind getters, where Node and Rollup do not find them, and a wrapping function would
 * have the game parse everything twice.
 */
function toCommonJs(esm: string): string {
  const list = /export\s*\{([^{}]*)\};\s*$/.exec(esm);
  if (list === null) throw new Error("The bundle does not end with its exports.");
  const assignments = list[1].split(",").map((item) => {
    const [local, name = local] = item.trim().split(/\s+as\s+/);
    return `exports.${name}=${local};\n`;
  });
  return `"use strict";${esm.slice(0, list.index)}${assignments.join("")}`;
}

/**
 * Writes a bundle three times, each self-contained. The file for the game is minified, which spares
 * a seventh of its load after every global reset. The ES module keeps the marks by which a bundler drops what
 * a bot does not import, and the file for Node keeps the names for a trace.
 */
export async function writeCode(bundle: Bundle): Promise<void> {
  const [minified, readable] = await Promise.all([compile(bundle, MINIFIED), compile(bundle)]);
  writeAtomically(`${bundle.stem}.js`, toCommonJs(minified.code));
  writeAtomically(`${bundle.stem}.mjs`, readable.code);
  writeAtomically(`dist/node/${path.basename(bundle.stem)}.js`, toCommonJs(readable.code));
  writeLicences(`${bundle.stem}.LICENSES.txt`, modulesIn(readable.metafile));
}
