import type { Adapter } from "./adapter";
import type { Room } from "./rooms";

export interface SuiteOptions {
  rooms: Room[];
  /** The implementation given with `--compare`. */
  peer?: Adapter;
  /** How many calls a test of endurance makes. */
  calls: number;
}

/** Measures one subject and prints its table. Throws if a result of this package is wrong. */
export type Suite = (options: SuiteOptions) => void;
