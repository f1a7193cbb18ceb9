import type { PlanOptions } from "screeps-bastion";
import type { Adapter } from "./adapter";
import type { Room } from "./rooms";

export type Effort = NonNullable<PlanOptions["effort"]>;

export interface SuiteOptions {
  rooms: Room[];
  /** The implementation given with `--compare`. */
  peer?: Adapter;
  /** How many calls a test of endurance makes. */
  calls: number;
  /** The efforts to plan at. */
  efforts: Effort[];
}

/** Measures one subject and prints its table. Throws if a result of this package is wrong. */
export type Suite = (options: SuiteOptions) => void;
