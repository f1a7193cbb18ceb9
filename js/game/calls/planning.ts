// The public calls that plan and judge a base, in a live room or a plain one.

import { mustBe } from "../../errors";
import { readPartialPlan } from "../../input/plan";
import { readOptions } from "../../input/values";
import type { PlanFigures } from "../../model/figures";
import type { Plan, PlanLike } from "../../model/plan";
import { type Finding, findAdvice, findFaults, levelBuildings, measure } from "../../plan/judge";
import { PLAN_OPTIONS, type PlanOptions } from "../../plan/options";
import { openPlanner, type Planner } from "../../plan/planner";
import { rate, solve } from "../../plan/solve";
import { readProblem, readSearchProblem } from "../problems";
import type { RoomLike } from "../rooms";

/** The whole base for levels 1 to 8. Throws `NO_FIT`, and says what did not, where none fits. */
export function planRoom(room: RoomLike, options?: PlanOptions): Plan {
  return solve(readSearchProblem(room, options));
}

/**
 * A number to choose the next room to claim by: its sources, with those of `world`, over the cost of a quick plan. Higher
 * is better, and 0 means that no base fits.
 */
export function rateRoom(room: RoomLike, options?: PlanOptions | number | string): number {
  // A callback of `map` or `mapValues` gets the room's key and the whole collection too.
  const isCallback =
    typeof options === "number" || (typeof options === "string" && arguments.length > 2);
  const given = isCallback ? {} : readOptions(options, PLAN_OPTIONS);
  return rate(
    readSearchProblem(room, {
      ...given,
      effort: (given.effort as PlanOptions["effort"]) ?? "quick",
    }),
  );
}

/** A planner that works when it is told to `step`. It ends with the plan that `planRoom` gives. */
export function createPlanner(room: RoomLike, options?: PlanOptions): Planner {
  return openPlanner(readSearchProblem(room, options));
}

/**
 * Continues from what a planner's `save` gave. It starts anew if `saved` is missing or damaged, or
 * is from another release, room or set of options.
 */
export function resumePlanner(
  room: RoomLike,
  saved: string | null | undefined,
  options?: PlanOptions,
): Planner {
  if (saved != null && typeof saved !== "string")
    throw mustBe("saved", "a string from save()", saved);
  return openPlanner(readSearchProblem(room, options), saved);
}

/** Every rule that a plan from any tool breaks. A rule gives way to what `options` ask for. */
export function checkPlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): Finding[] {
  return findFaults(readProblem(room, options), readPartialPlan(plan));
}

/**
 * Advice on a plan from any tool: each rule that gave way to the terrain or to `options`, and each
 * hazard.
 */
export function reviewPlan(
  room: RoomLike,
  plan: PlanLike,
  options?: PlanOptions,
): Finding<"concern">[] {
  return findAdvice(readProblem(room, options), readPartialPlan(plan));
}

/** The figures of a plan from any tool. */
export function scorePlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): PlanFigures {
  return measure(readProblem(room, options), readPartialPlan(plan));
}

/**
 * A copy of a plan from any tool in build order, in which each structure without a level has the one
 * that the planner would give it.
 */
export function assignLevels<Given extends PlanLike>(
  room: RoomLike,
  plan: Given,
  options?: PlanOptions,
): Omit<Given, "buildings"> & Pick<Plan, "buildings"> {
  const buildings = levelBuildings(readProblem(room, options), readPartialPlan(plan));
  return { ...plan, buildings };
}
