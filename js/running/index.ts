export type { EmptyStructure, FillOptions } from "./fill-route";
export type { RunOptions } from "./plan-at-level";
