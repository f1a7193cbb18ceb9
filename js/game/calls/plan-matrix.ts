import { costMatrixOf } from "../../draw/plan-matrix";
import { readShownLevel } from "../../draw/scene";
import type { GameCostMatrix } from "../../input/cost-matrix";
import { readPartialPlan } from "../../input/plan";
import { readOptions } from "../../input/values";
import type { PlanLike } from "../../model/plan";
import { withoutUndugTunnels } from "../tunnels";

export interface PlanMatrixOptions {
  /** Counts only what is built up to this controller level. The default is 8. */
  rcl?: number;
}

/**
 * A matrix for `PathFinder` that keeps clear of a plan: 255 on obstacles, 20 where a creep stands
 * for good, 1 on roads, and 0 elsewhere. In the game, a tunnel counts once it is dug in the plan's room.
 */
export function planToCostMatrix(plan: PlanLike, options?: PlanMatrixOptions): GameCostMatrix {
  const built = withoutUndugTunnels(readPartialPlan(plan));
  return costMatrixOf(built, readShownLevel(readOptions(options, ["rcl"]).rcl));
}
