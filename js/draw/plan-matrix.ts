import { createCostMatrix, type GameCostMatrix } from "../input/cost-matrix";
import { readPartialPlan } from "../input/plan";
import { readOptions } from "../input/values";
import { BLOCKED, OBSTACLE_TYPES } from "../model/facts";
import type { PartialPlan, PlanLike } from "../model/plan";
import { layersOfPlan, readShownLevel } from "./scene";

export interface PlanMatrixOptions {
  /** Counts only what is built up to this controller level. The default is 8. */
  rcl?: number;
}

const ROAD_COST = 1;
/** The cost of a parked creep's tile, twice that of a swamp: a path goes round, but can still end there. */
const SPOT_COST = 20;

/**
 * A matrix for `PathFinder` that keeps clear of a plan: 255 on obstacles, 20 where a creep stands
 * for good, 1 on roads, and 0 elsewhere. It knows nothing of what stands in the room.
 */
export function planToCostMatrix(plan: PlanLike, options?: PlanMatrixOptions): GameCostMatrix {
  return costMatrixOf(readPartialPlan(plan), readShownLevel(readOptions(options, ["rcl"]).rcl));
}

export function costMatrixOf(data: PartialPlan, rcl: number): GameCostMatrix {
  const costOf = (mark: string): number => {
    if (mark === "road") return ROAD_COST;
    if (mark === "hub" || mark in data.spots) return SPOT_COST;
    return OBSTACLE_TYPES.some((type) => type === mark) ? BLOCKED : 0;
  };
  const matrix = createCostMatrix();
  for (const { mark, tiles } of layersOfPlan(data, rcl)) {
    const cost = costOf(mark);
    for (const { x, y } of tiles) if (cost > matrix.get(x, y)) matrix.set(x, y, cost);
  }
  return matrix;
}
