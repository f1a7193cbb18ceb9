import fs from "node:fs";
import type { Plugin } from "esbuild";
import { fromRoot } from "../lib/files";
import { type Flavour, WASM_FOLDER } from "../lib/wasm";

const PREFIX = "#wasm/";
const NAMESPACE = "embedded-wasm";

/** Resolves "#wasm/<module>" to one flavour's glue and bytes: see js/runtime/embedded.d.ts. */
export function embedWasm(flavour: Flavour): Plugin {
  const folder = fromRoot(WASM_FOLDER, flavour);
  return {
    name: NAMESPACE,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${PREFIX}`) }, ({ path }) => ({
        path: path.slice(PREFIX.length),
        namespace: NAMESPACE,
        sideEffects: false,
      }));
      build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path: name }) => {
        const wasm = fromRoot(folder, `${name}.wasm`);
        if (!fs.existsSync(wasm)) {
          return { errors: [{ text: `${wasm} is missing: run \`npm run build:wasm\`.` }] };
        }
        return {
          resolveDir: folder,
          contents: `
            import createModule from "./${name}.js";
            const base64 = "${fs.readFileSync(wasm, "base64")}";
            export default { simd: ${flavour === "simd"}, base64, createModule };`,
        };
      });
    },
  };
}
