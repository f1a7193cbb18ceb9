import { build } from "esbuild";
import { root, writeAtomically } from "../lib/files";
import { embedWasm } from "./embed-wasm";
import type { Bundle } from "./entries";

export const BANNER = "/*! screeps-bastion | MIT licence | (c) the screeps-bastion authors */";

async function compile(bundle: Bundle): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [bundle.source],
    bundle: true,
    minify: true,
    platform: "neutral",
    mainFields: ["module", "main"],
    target: "es2018",
    banner: { js: BANNER },
    // The glue's AMD branch would send a user's bundler looking for a loader.
    define: { define: "undefined" },
    plugins: [embedWasm(bundle.flavour, bundle.alwaysCuts)],
    logLevel: "silent",
    format: "esm",
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Turns the export list that ends esbuild's output into assignments. Its own CommonJS output hides
 * the names behind getters, where Node and Rollup do not find them, and a wrapping function would
 * have the game parse everything twice.
 */
function toCommonJs(esm: string): string {
  const list = /export\{([^{}]*)\};\s*$/.exec(esm);
  if (list === null) throw new Error("The bundle does not end with its exports.");
  const assignments = list[1].split(",").map((item) => {
    const [local, name = local] = item.split(" as ");
    return `exports.${name}=${local};`;
  });
  return `"use strict";${esm.slice(0, list.index)}${assignments.join("")}\n`;
}

/** Writes a bundle as a self-contained ES module and a self-contained CommonJS file. */
export async function writeCode(bundle: Bundle): Promise<void> {
  const esm = await compile(bundle);
  writeAtomically(`${bundle.stem}.mjs`, esm);
  writeAtomically(`${bundle.stem}.js`, toCommonJs(esm));
}
