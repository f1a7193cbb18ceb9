export { findPaths } from "./find-paths";
export { type Flood, flood, type Parents } from "./flood";
export type { FloodOptions, StepTest } from "./area";
