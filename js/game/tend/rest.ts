// Whether a room is as it was last examined. For a room in which all stands, the answer is kept in its
// record, so that after a global reset its plan need not even be unpacked.

import { type LiveStructure, nukesIn, sitesIn, structuresIn } from "../live-room";
import { isInUse } from "./clearing";
import type { OwnRoom } from "./host";
import { isFreshRampart } from "./ramparts";
import type { Demolish } from "./settings";
import type { RoomRecord } from "./store";

/** Ticks after which a room is examined though its counts are the same. */
export const RECHECK_TICKS = 250;
/** A packed plan ends in its checksum. */
const CHECKSUM_LENGTH = 6;

/** How many structures of the `watched` types are unrepaired or in use. */
function countPending(structures: readonly LiveStructure[], watched: readonly string[]): number {
  if (watched.length === 0) return 0;
  let count = 0;
  for (const each of structures) {
    if (watched.includes(each.structureType) && (isFreshRampart(each) || isInUse(each))) count++;
  }
  return count;
}

/** A few counts that change with nearly all that matters to building. */
export function countsOf(
  room: OwnRoom,
  { plan = "" }: RoomRecord,
  demolish: Demolish,
  watched: readonly string[],
): string {
  const structures = structuresIn(room);
  const counts = `${structures.length} ${sitesIn(room).length} ${countPending(structures, watched)} ${nukesIn(room).length}`;
  return `${plan.slice(-CHECKSUM_LENGTH)} ${plan.length} ${demolish} ${room.controller.level} ${counts}`;
}

/** The clock of a private server may be set back. */
export const isDue = (time: number, recheckAt: number) =>
  time >= recheckAt || time < recheckAt - RECHECK_TICKS;

export function isAtRest(
  room: OwnRoom,
  record: RoomRecord,
  demolish: Demolish,
  time: number,
): boolean {
  const { rest } = record;
  return (
    rest !== undefined &&
    !isDue(time, rest.until) &&
    rest.counts === countsOf(room, record, demolish, rest.watched)
  );
}
