// What stood when a search began, as the room's record keeps it.

import type { Constraints } from "../construction/constraints";
import { ROOM_SIDE } from "../model/facts";
import { positionAt, ROOM_TILES, tileOf } from "../model/geometry";
import { isSavedState } from "../plan/saved-state";
import { packPlan } from "../stored/packed-plan";
import type { SearchRecord } from "./store";
import type { TendedRoom } from "./tended-room";

const barriersOf = ({ standing }: Constraints) => [
  ...standing.constructedWall,
  ...standing.rampart,
];

/** What a search must respect, as its record has it. */
export const demandsOf = ({ keep, avoid }: Constraints) => ({
  keep: packPlan({ buildings: keep }),
  avoid: avoid.map(tileOf),
});

export function beginSearch(constraints: Constraints): SearchRecord {
  return {
    ...demandsOf(constraints),
    standing: packPlan({ buildings: constraints.standing }),
    hits: barriersOf(constraints).map(({ hits = 0 }) => hits),
    saved: "",
    progress: 0,
    restarts: 0,
  };
}

/** Whether the search keeps and avoids the same as `constraints`. */
export function isSearchFor(
  search: Pick<SearchRecord, "keep" | "avoid">,
  constraints: Constraints,
): boolean {
  const { keep, avoid } = demandsOf(constraints);
  return search.keep === keep && (search.avoid ?? []).join() === avoid.join();
}

/** What the recorded search began with. A damaged one is discarded. */
export function constraintsIn(
  { room, store }: TendedRoom,
  search: SearchRecord,
): Constraints | undefined {
  const keep = store.unpack(room.name, "search", search.keep)?.buildings;
  const standing = keep && store.unpack(room.name, "search", search.standing)?.buildings;
  if (!keep || !standing) return undefined;
  const { hits, saved, avoid = [] } = search;
  const isCount = (each: number) => Number.isInteger(each) && each >= 0;
  const isSound =
    hits.every(isCount) &&
    avoid.every((tile) => isCount(tile) && tile < ROOM_TILES) &&
    (saved === "" || isSavedState(saved));
  if (!isSound) return void store.discard(room.name, "search");
  const constraints: Constraints = {
    keep,
    standing,
    avoid: avoid.map((tile) => positionAt(tile, ROOM_SIDE)),
  };
  barriersOf(constraints).forEach((barrier, index) => (barrier.hits = hits[index]));
  return constraints;
}
