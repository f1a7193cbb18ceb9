import { listFiles } from "./files";
import { hashFiles } from "./hash";

/** Every module is built twice: with SIMD128, and as MVP WebAssembly for Node 10 and 12. */
export const FLAVOURS = ["simd", "legacy"] as const;
export type Flavour = (typeof FLAVOURS)[number];

export const WASM_FOLDER = "js/wasm";
export const SOURCES_STAMP = `${WASM_FOLDER}/sources.sha256`;

/** The hash of everything that the committed WebAssembly is made from. */
export function hashSources(): string {
  return hashFiles(listFiles("src", "bindings", "cmake", "CMakeLists.txt"));
}
