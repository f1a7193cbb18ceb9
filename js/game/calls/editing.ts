// The public calls for a plan that is changed by hand.

import { readPartialPlan } from "../../input/plan";
import type { PlanLike } from "../../model/plan";
import { type Audit, audit, rework, type Reworked } from "../../plan/editing";
import type { PlanOptions } from "../../plan/options";
import { readProblem } from "../problems";
import type { RoomLike } from "../rooms";

/**
 * Faults, advice and figures as a person wants them. A gap in the perimeter is one fault with the way
 * in, and missing levels are none.
 */
export function auditPlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): Audit {
  return audit(readProblem(room, options), readPartialPlan(plan));
}

/** A copy of a plan whose spots, input labs, levels and figures follow its structures again. */
export function mendPlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): Reworked {
  return rework("mendPlan", readProblem(room, options), readPartialPlan(plan));
}

/** A mended copy of a plan, with the ramparts cut anew around the other structures. */
export function redoRamparts(room: RoomLike, plan: PlanLike, options?: PlanOptions): Reworked {
  return rework("redoRamparts", readProblem(room, options), readPartialPlan(plan));
}
