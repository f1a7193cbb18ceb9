// Shares the construction sites of the mines among the homes.

import { ERR_FULL, OK } from "../../game/orders";
import { freePlaces, takePlaces } from "../../game/site-quota";
import type { Budget } from "../budget";
import { RESERVED_PLACES } from "../sharing";
import type { RemoteBuilder } from "./remote-builder";

/** All homes' remote sites together. The other places are the bases', which cannot take these back. */
const MOST_SITES = 30;
/** The most sites placed in a tick. */
const ORDERS_PER_TICK = 10;

/** The sites that each of so many homes may have for its mines. */
export const remoteShareOf = (homes: number): number => Math.max(Math.floor(MOST_SITES / homes), 1);

/**
 * Each next site goes to the home that has the fewest. One that has its `share` trades a lesser site for it.
 * Gives those that have more to place in the next tick.
 */
export function shareRemoteSites(
  builders: readonly RemoteBuilder[],
  share: number,
  budget: Budget,
): Set<RemoteBuilder> {
  const waiting = new Set(builders.filter((builder) => builder.next()));
  const placeUpTo = (mostOrders: number) => {
    for (let orders = 0, placed = 0; orders < mostOrders && waiting.size > 0;) {
      const [poorest] = Array.from(waiting).sort((one, other) => one.openCount - other.openCount);
      const job = poorest.next();
      const hasPlace = job && poorest.openCount < share && freePlaces([]) > RESERVED_PLACES;
      const lesser = job && !hasPlace ? poorest.lesserThan(job) : undefined;
      const answer = job && (hasPlace || lesser) ? poorest.place(job) : undefined;
      if (answer === ERR_FULL) break;
      if (answer === undefined) waiting.delete(poorest);
      else orders++;
      if (answer !== OK) continue;
      if (lesser) poorest.withdraw(lesser);
      takePlaces({ name: "remotes" }, ++placed);
    }
  };
  if (waiting.size > 0) budget.giveOrders((count) => placeUpTo(Math.min(count, ORDERS_PER_TICK)));
  return waiting;
}
