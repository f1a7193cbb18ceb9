import fs from "node:fs";
import type { Plugin } from "esbuild";
import type { InlineBinary } from "../../js/runtime/binary";
import { fromRoot } from "../lib/files";
import { type Flavour, WASM_FOLDER } from "../lib/wasm";

const PREFIX = "#wasm/";
const NAMESPACE = "embedded-wasm";
const WORDS_PER_CHUNK = 4096;
/** Below this many bytes, the longer text of words costs a bundle next to nothing. */
const SMALL_MODULE = 30_000;

/** The characters from "?" to "~" differ in their low six bits. */
const characterOf = (bits: number) => String.fromCharCode(((bits + 1) & 63) + 63);

function asSextets(bytes: Buffer): ReturnType<InlineBinary> {
  const padded = Buffer.concat([bytes], 12 * Math.ceil(bytes.length / 12));
  let sextets = "";
  for (let start = 0; start < padded.length; start += 12) {
    const words = [0, 4, 8].map((offset) => padded.readUInt32LE(start + offset));
    sextets += characterOf(
      words.reduce((tops, word, index) => tops | ((word >>> 30) << (2 * index)), 0),
    );
    for (const word of words)
      for (let shift = 0; shift < 30; shift += 6) sextets += characterOf(word >>> shift);
  }
  return { byteLength: bytes.length, sextets };
}

function asWords(bytes: Buffer): ReturnType<InlineBinary> {
  const words = new Uint16Array(Math.ceil(bytes.length / 2));
  new Uint8Array(words.buffer).set(bytes);
  const chunks = [];
  for (let start = 0; start < words.length; start += WORDS_PER_CHUNK) {
    chunks.push(`[${words.subarray(start, start + WORDS_PER_CHUNK).join()}]`);
  }
  return { byteLength: bytes.length, words: chunks };
}

/**
 * Resolves "#wasm/<module>" to one flavour's glue and bytes: see js/runtime/embedded.d.ts.
 * `alwaysCuts` says that the bundle is hardly ever loaded without a call to its WebAssembly.
 */
export function embedWasm(flavour: Flavour, alwaysCuts = false): Plugin {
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
        const bytes = fs.readFileSync(wasm);
        const isSmall = bytes.length < SMALL_MODULE;
        const text = JSON.stringify((alwaysCuts || isSmall ? asWords : asSextets)(bytes));
        // What a function holds is skimmed at first, and read again when it is called.
        const binary = isSmall
          ? `inline = ${text}, binary = () => inline`
          : `binary = () => (${text})`;
        // The glue runs anew for each instance. As a required module it would be cached before it
        // has run, and a CPU timeout in between would leave it empty until the next global reset.
        return {
          contents: `
            function createModule(options) {
              const exports = {}, module = { exports };
              ${fs.readFileSync(fromRoot(folder, `${name}.js`), "utf8")}
              return module.exports(options);
            }
            const ${binary};
            export default { simd: ${flavour === "simd"}, binary, createModule };`,
        };
      });
    },
  };
}
