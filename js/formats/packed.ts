// Packed plans in a text.

import { unpackPartialPlan } from "../stored";
import { nameOf } from "./names";
import type { FilePlan, RoomPart } from "./parts";

export const PACKED_START = /\bbp\d{1,4}\.[\w-]{6}/;
/** A plan with every structure on every tile packs to far fewer characters than this. */
const LONGEST_PACKED = 1_000_000;

/** Unpacks a plan that may have other text after it, or be wrapped over lines. */
function unpackWritten(written: string): FilePlan {
  const pieces = written
    .slice(0, LONGEST_PACKED)
    .split(/[^\w.\s-]/, 1)[0]
    .split(/\s+/);
  try {
    return unpackPartialPlan(pieces[0].replace(/\.$/, ""));
  } catch {
    return unpackPartialPlan(pieces.join(""));
  }
}

export function packedParts(text: string): RoomPart[] {
  const plans = text
    .slice(text.search(PACKED_START))
    .split(/\s(?=bp\d{1,4}\.)/)
    .map(unpackWritten);
  return plans.map((plan) => ({ name: nameOf(plan.name), plan }));
}
