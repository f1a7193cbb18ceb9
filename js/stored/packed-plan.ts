import { BastionError, describe, mustBe } from "../errors";
import { readPartialPlan } from "../input/plan";
import type { PartialPlan, Plan, PlanLike } from "../model/plan";
import { ByteReader, ByteWriter } from "./bytes";
import { seal, unseal } from "./envelope";
import { readPlanV1 } from "./plan-v1";
import { readPlanV2, writePlanV2 } from "./plan-v2";

/** The reader of each version, from 1 on. */
const READERS = [readPlanV1, readPlanV2];
const VERSION = 2;

/** A short string for `Memory`, a segment or a URL, which every later release can unpack. */
export function packPlan(plan: PlanLike): string {
  const writer = new ByteWriter();
  writePlanV2(writer, readPartialPlan(plan));
  return seal(`bp${VERSION}`, writer.finish());
}

const versionOf = (packed: string) => Number(/^bp(\d{1,4})\./.exec(packed)?.[1]);

export const isFromLaterRelease = (packed: string) => versionOf(packed) > VERSION;

function refusal(packed: string): BastionError {
  const version = versionOf(packed);
  let cause = `${describe(packed)} is not a string from packPlan`;
  if (version >= 1 && version <= VERSION) {
    cause = "the packed plan is damaged or cut short; restore it, or plan the room again";
  } else if (version > VERSION) {
    cause = `the plan was packed in format ${version} by a later release; update screeps-bastion`;
  }
  return new BastionError("UNSUPPORTED_FORMAT", cause);
}

/**
 * The plan that `packPlan` was given, from any tool. It gets empty lists for those that it lacked,
 * and stays without the levels, hub and figures that it lacked.
 */
export function unpackPartialPlan(packed: string): PartialPlan {
  if (typeof packed !== "string") throw mustBe("the packed plan", "a string from packPlan", packed);
  const version = versionOf(packed);
  const bytes = version - 1 in READERS && unseal(`bp${version}`, packed);
  if (!bytes) throw refusal(packed);
  return READERS[version - 1](new ByteReader(bytes, () => refusal(packed)));
}

/**
 * `unpackPartialPlan`, typed for a string that holds a whole plan, such as `planRoom` gives. For any other, take
 * `unpackPartialPlan`, and narrow its result with `isWholePlan`.
 */
export function unpackPlan(packed: string): Plan {
  return unpackPartialPlan(packed) as Plan;
}

/** Whether a plan has every level, its hub, and figures. */
export function isWholePlan(plan: PartialPlan): plan is Plan {
  const { buildings, spots, figures } = readPartialPlan(plan);
  return (
    spots.hub !== undefined &&
    Object.keys(figures).length > 0 &&
    Object.values(buildings).every((list) => list.every(({ rcl }) => rcl !== undefined))
  );
}
