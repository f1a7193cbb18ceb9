// What it costs to place a site. The game counts the player's sites by a walk over all of their
// objects, so each order takes longer as the colony grows.

import type { OwnRoom } from "../game/host";
import { structuresIn } from "../game/live-room";

/** The game's 0.2 ms and its checks of the tile; and that walk, for each structure. */
const [ORDER_MS, STRUCTURE_MS] = [0.3, 0.0004];
/** Orders get this much time whatever the budget, if that is within the range of counts. */
const LEAST_MS = 5;
const [ONE_SWAP, ONE_QUOTA] = [2, 10];
const MOST_ORDERS = 30;

export function orderMsOf(colony: readonly OwnRoom[]): number {
  let structures = 0;
  for (const room of colony) structures += structuresIn(room).length;
  return ORDER_MS + STRUCTURE_MS * structures;
}

/** How many sites may be placed or withdrawn in a tick that has `cpuMs` left. */
export function ordersWithin(cpuMs: number, orderMs: number): number {
  const least = Math.min(Math.max(LEAST_MS / orderMs, ONE_SWAP), ONE_QUOTA);
  return Math.floor(Math.min(Math.max(cpuMs / orderMs, least), MOST_ORDERS));
}
