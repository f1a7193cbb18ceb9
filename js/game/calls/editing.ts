// The public calls for a plan that is changed by hand.

import { readPlanData } from "../../input/plan";
import type { MendedPlan, PlanLike } from "../../model/plan";
import { type Audit, audit, rework } from "../../plan/editing";
import type { PlanOptions } from "../../plan/options";
import { readProblem } from "../problems";
import type { RoomLike } from "../rooms";

/**
 * Faults, advice and figures as a person wants them. A gap in the perimeter is one fault with the way
 * in, and missing levels are none.
 */
export function auditPlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): Audit {
  return audit(readProblem(room, options), readPlanData(plan));
}

/** A copy of a plan whose spots, input labs, levels and figures follow its structures again. */
export function mendPlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): MendedPlan {
  return rework("mendPlan", readProblem(room, options), readPlanData(plan));
}

/** The same, with the ramparts cut anew around the other structures. */
export function redoRamparts(room: RoomLike, plan: PlanLike, options?: PlanOptions): MendedPlan {
  return rework("redoRamparts", readProblem(room, options), readPlanData(plan));
}
