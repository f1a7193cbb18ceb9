import { mustBe } from "../errors";

declare const Game: { cpu?: { getUsed?: () => number } } | undefined;
declare const performance: { now(): number } | undefined;

/** Milliseconds since any fixed moment. */
export type Clock = () => number;

/** Looks the game's clock up on each call, since `Game` is a new object in every tick. */
export function defaultClock(): number {
  if (typeof Game !== "undefined" && Game.cpu?.getUsed) return Game.cpu.getUsed();
  return typeof performance === "undefined" ? Date.now() : performance.now();
}

export function timeOn(clock: Clock): number {
  const time: unknown = clock();
  if (typeof time === "number" && Number.isFinite(time)) return time;
  throw mustBe("what clock returns", "a finite number of milliseconds", time);
}
