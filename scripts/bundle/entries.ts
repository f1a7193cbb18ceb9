import { type Flavour, FLAVOURS } from "../lib/wasm";

/**
 * The package's entries, as js/entries/<name>.ts. A new one also goes into `exports` and `files` in
 * package.json, and its stub folder into .gitignore.
 */
const ENTRIES: { name: string; flavours: readonly Flavour[] }[] = [
  { name: "index", flavours: FLAVOURS },
  { name: "walls", flavours: FLAVOURS },
  { name: "compat", flavours: FLAVOURS },
  { name: "formats", flavours: ["simd"] },
];

/** One entry in one flavour. */
export interface Bundle {
  source: string;
  flavour: Flavour;
  /** Whether every use of the entry calls its WebAssembly. A bot that builds from stored plans never does. */
  alwaysCuts: boolean;
  /** What follows the package's name in an import: "legacy/walls", or "" for the main entry. */
  subpath: string;
  /** The output's path without its extension. */
  stem: string;
  /** The path of its typings without the extension. The flavours share them. */
  typings: string;
}

const stemOf = (parts: string[]) => ["dist/screeps-bastion", ...parts].join("-");

export const BUNDLES: Bundle[] = ENTRIES.flatMap(({ name, flavours }) =>
  flavours.map((flavour) => {
    const parts = [...(flavour === "simd" ? [] : [flavour]), ...(name === "index" ? [] : [name])];
    return {
      source: `js/entries/${name}.ts`,
      flavour,
      alwaysCuts: name === "walls" || name === "compat",
      subpath: parts.join("/"),
      stem: stemOf(parts),
      typings: stemOf(parts.filter((part) => part !== flavour)),
    };
  }),
);
