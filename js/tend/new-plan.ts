// Makes the result of a search the room's plan, and tells the player what it could not do.

import { log } from "../game/host";
import { FIGURES } from "../model/facts";
import type { PlanFigures } from "../model/figures";
import type { Plan } from "../model/plan";
import type { PlanOptions } from "../plan/options";
import { packPlan, unpackPlan } from "../stored/packed-plan";
import { digestsOf } from "./changed-options";
import { messageOf } from "./status";
import type { FirstPlan } from "./store";
import type { TendedRoom } from "./tended-room";

/** The figures that a player feels the most, and the factor by which one must be better to be worth a word. */
const COMPARED = ["ramparts", "refill", "haul", "towers"] as const;
const CLEARLY = 1.25;

/** Where the figures of one base are clearly better than those of another, such as "ramparts 20 in place of 31". */
function gainsOf(one: PlanFigures, other: PlanFigures): string[] {
  return COMPARED.filter((name) => {
    const [ones, others] = [one[name] ?? Infinity, other[name] ?? Infinity];
    return FIGURES[name].better === "less" ? ones * CLEARLY < others : ones > others * CLEARLY;
  }).map((name) => `${name} ${one[name]} in place of ${other[name]}`);
}

export function adoptPlan({ record }: TendedRoom, options: PlanOptions, packed: string): void {
  delete record.search;
  record.plan = packed;
  record.options = { digests: digestsOf(options) };
}

/** Takes the plan around all that must stay. */
export function adoptSecondPlan(
  tended: TendedRoom,
  options: PlanOptions,
  second: { plan: Plan; rating: number },
  first: FirstPlan,
): void {
  const { name } = tended.room;
  adoptPlan(tended, options, packPlan(second.plan));
  const gains = gainsOf(unpackPlan(first.plan).figures, second.plan.figures);
  if (first.rating <= second.rating || gains.length === 0) return;
  log(
    `${name} is planned around what stands. With demolish set to "all", ` +
      `setPlan("${name}", null) would give a better base: ${gains.join(", ")}`,
  );
}

/** Takes the first plan after all, since the second search has failed for this `cause`. */
export function adoptFirstPlan(
  tended: TendedRoom,
  options: PlanOptions,
  first: FirstPlan,
  cause: unknown,
): void {
  adoptPlan(tended, options, first.plan);
  log(
    `${tended.room.name} has no place for a base around all that stands (${messageOf(cause)}). ` +
      "Its plan needs some of that to go, which its blockers will name",
  );
}
