import { FIGURES } from "../model/facts";
import type { PlanFigures } from "../model/figures";

/** The figures that a player feels the most, and the factor by which one must be better to be worth a word. */
const COMPARED = ["ramparts", "refill", "haul", "towers"] as const;
const CLEARLY = 1.25;

/** Where the figures of one base are clearly better than those of another, such as "ramparts 20 in place of 31". */
export function gainsOf(one: PlanFigures, other: PlanFigures): string[] {
  return COMPARED.filter((name) => {
    const [gained, lost] = [one[name] ?? Infinity, other[name] ?? Infinity];
    return FIGURES[name].better === "less" ? gained * CLEARLY < lost : gained > lost * CLEARLY;
  }).map((name) => `${name} ${one[name]} in place of ${other[name]}`);
}
