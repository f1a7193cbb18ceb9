import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { CutCase } from "./cut-cases";
import type { Position } from "./rooms";

/**
 * What the module given to `--compare` exports, as CommonJS or as an ES module:
 *
 *     exports.name = "my min-cut";
 *     exports.prepareCut = ({ room, center, weights }) => {
 *       if (weights) return undefined; // not supported: left out of the table
 *       const input = toMyFormat(room.terrain, center); // not timed
 *       return () => myMinCut(input); // timed, and called many times
 *     };
 *
 * Each result is checked: it must seal the center from the exits at the least cost, with no wall
 * on the center, on a natural wall, or on or beside an exit. Cases that fail are listed, not timed.
 */
export interface Adapter {
  name: string;
  prepareCut?: (problem: CutCase) => (() => Position[]) | undefined;
}

export async function loadAdapter(file: string): Promise<Adapter> {
  const loaded = (await import(pathToFileURL(resolve(file)).href)) as Partial<Adapter> & {
    default?: Partial<Adapter>;
  };
  const adapter = loaded.default ?? loaded;
  if (typeof adapter.name !== "string" || typeof adapter.prepareCut !== "function") {
    throw new Error(`${file} must export name and prepareCut; see tests/bench/support/adapter.ts.`);
  }
  return { name: adapter.name, prepareCut: adapter.prepareCut };
}
