declare const Game: { cpu?: { getUsed?: () => number } } | undefined;
declare const performance: { now(): number } | undefined;

/** Looks the game's clock up on each call, since `Game` is a new object in every tick. */
export function defaultClock(): number {
  if (typeof Game !== "undefined" && Game.cpu?.getUsed) return Game.cpu.getUsed();
  return typeof performance === "undefined" ? Date.now() : performance.now();
}
