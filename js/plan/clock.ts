import { mustBe } from "../errors";

/** Milliseconds since any fixed moment. */
export type Clock = () => number;

export function timeOn(clock: Clock): number {
  const time: unknown = clock();
  if (typeof time === "number" && Number.isFinite(time)) return time;
  throw mustBe("what clock returns", "a finite number of milliseconds", time);
}
