// What takes longer as the colony grows. The game counts the player's sites by a walk over all of
// their objects, and makes those objects anew in each tick, for the garbage collector to copy.

import type { OwnRoom } from "../game/host";
import { structuresIn } from "../game/live-room";

/** The game's 0.2 ms and its checks of the tile; and that walk, for each structure. */
const [ORDER_MS, WALK_MS] = [0.3, 0.0004];
/** A pause of the collector for each structure, and the most that is worth keeping back for one. */
const [COPY_MS, MOST_PAUSE_MS] = [0.0012, 3];

export interface ColonyCosts {
  /** Placing one site. */
  orderMs: number;
  /** A usual pause of the garbage collector, which the game charges to the code that it interrupts. */
  pauseMs: number;
}

export function costsOf(colony: readonly OwnRoom[]): ColonyCosts {
  let structures = 0;
  for (const room of colony) structures += structuresIn(room).length;
  return {
    orderMs: ORDER_MS + WALK_MS * structures,
    pauseMs: Math.min(COPY_MS * structures, MOST_PAUSE_MS),
  };
}
