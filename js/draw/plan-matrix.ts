import { createCostMatrix, type GameCostMatrix } from "../input/cost-matrix";
import { BLOCKED, OBSTACLE_TYPES } from "../model/facts";
import type { PartialPlan } from "../model/plan";
import { layersOfPlan } from "./scene";

const ROAD_COST = 1;
/** The cost of a parked creep's tile, twice that of a swamp: a path goes round, but can still end there. */
const SPOT_COST = 20;

/** The costs of a plan's obstacles, spots and roads at a level. */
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
