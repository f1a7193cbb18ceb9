// The player's construction sites, counted over all rooms.

import { type LiveRoom, sitesIn } from "./live-room";

declare const Game: { time?: number; constructionSites?: object } | undefined;
declare const MAX_CONSTRUCTION_SITES: number | undefined;

const USUAL_MOST_SITES = 100;

/** The game shows a site only from the next tick on, so those of this tick are noted by room. */
let thisTick: { game: object; time: number | undefined; rooms: Map<string, number> } | undefined;

function handedOut(): Map<string, number> {
  if (typeof Game === "undefined") return new Map();
  if (thisTick?.game !== Game || thisTick.time !== Game.time) {
    thisTick = { game: Game, time: Game.time, rooms: new Map() };
  }
  return thisTick.rooms;
}

export const mostSites = (): number =>
  typeof MAX_CONSTRUCTION_SITES === "number" ? MAX_CONSTRUCTION_SITES : USUAL_MOST_SITES;

/** How many more sites the player may place in these rooms. Asking twice gives the same answer. */
export function freePlaces(rooms: readonly LiveRoom[]): number {
  const everywhere = typeof Game === "undefined" ? undefined : Game.constructionSites;
  let here = 0;
  for (const room of rooms) here += sitesIn(room).filter((site) => site.my !== false).length;
  let used = Math.max(Object.keys(everywhere ?? {}).length, here);
  for (const [name, count] of handedOut()) {
    if (!rooms.some((room) => room.name === name)) used += count;
  }
  return mostSites() - used;
}

export function takePlaces({ name }: Pick<LiveRoom, "name">, count: number): void {
  const rooms = handedOut();
  rooms.set(name, Math.max(count, rooms.get(name) ?? 0));
}
