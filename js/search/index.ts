export type { Costs, TerrainCosts } from "./costs";
export {
  type DistanceMap,
  distanceMap,
  type DistanceOptions,
  findPath,
  type PathOptions,
} from "./distance-map";
export { distanceTransform, type TransformOptions } from "./distance-transform";
export type { Field } from "./field";
